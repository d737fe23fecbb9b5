#include "Pipeline/OtherLanguages.h"
#include "Project/FileKind.h"
#include "Project/Project.h"
#include "Support/Languages.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

// Whether a compiler of Language gets from the graph's main file to Header.
static bool reaches(const IncludeGraph &Graph, const std::string &Header,
                    const ForeignLanguage &Language) {
  std::set<std::string> Seen = {Graph.Main};
  for (std::vector<std::string> Pending = {Graph.Main}; !Pending.empty();) {
    const Outline &Text = *Graph.Files.at(Pending.back()).Text;
    Pending.pop_back();
    for (const Directive &Each : Text.Directives)
      if (const std::string Target = Graph.Targets.lookup(&Each);
          !Target.empty() && !isHiddenFrom(Language, Text.Groups, Each.Offset) &&
          Seen.insert(Target).second)
        Pending.push_back(Target);
  }
  return Seen.contains(Header);
}

namespace {

/// The languages that may compile one file, and why each stands against an edit.
struct Readers {
  Conditionals Groups;
  std::vector<std::pair<const ForeignLanguage *, Reason>> Languages;
};

} // namespace

static Readers readersOf(const std::string &File, Project &Sources, const RunResult &Result) {
  Readers Found;
  const auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer)
    return Found;
  const RawText Text((*Buffer)->getBuffer());
  Found.Groups = Text.Groups;
  const StringRef Name = sys::path::filename(File);
  const auto Add = [&](const ForeignLanguage *Language) {
    Found.Languages.emplace_back(Language, because(RuleId::OtherLanguage, Name, Language->Name));
  };
  // A .c file that was analysed is one that the build compiles as CUDA.
  const auto LanguageOf = [&](const std::string &Path) {
    const bool IsAnalysed = any_of(Result.Units, [&](const UnitResult &Each) {
      return Each.File == Path && !Each.Inputs.empty();
    });
    return IsAnalysed ? nullptr : foreignLanguageOf(Path);
  };

  if (const ForeignLanguage *Own = LanguageOf(File))
    Add(Own);
  const bool IsHeader = !isSource(kindOf(File));
  for (const ForeignLanguage *Language : languagesProvidedFor(Text))
    if (!Language->isC())
      Add(Language);
    else if (IsHeader && kindOf(File) != FileKind::GpuHeader)
      Found.Languages.emplace_back(Language, because(RuleId::PerhapsC, Name));
  if (IsHeader)
    for (const std::string &Includer : Sources.tree().possibleIncluders(File))
      if (const ForeignLanguage *Language = LanguageOf(Includer);
          Language && reaches(Sources.includesOf(Includer), File, *Language))
        Add(Language);
  return Found;
}

void spareOtherLanguages(Project &Sources, RunResult &Result) {
  std::map<std::string, Readers> ByFile;
  const auto ObjectionTo = [&](const Edit &Change) {
    const auto [Entry, IsNew] = ByFile.try_emplace(Change.At.File);
    if (IsNew)
      Entry->second = readersOf(Change.At.File, Sources, Result);
    Reason Worst;
    for (const auto &[Language, Why] : Entry->second.Languages)
      if (Why.verdict() > Worst.verdict() &&
          !isHiddenFrom(*Language, Entry->second.Groups, Change.At.Offset))
        Worst = Why;
    return Worst;
  };
  for (UnitResult &Unit : Result.Units)
    for (Assessment &Judged : Unit.Assessments)
      for (Finding &Found : Judged.Findings)
        // A copy, since a finding that turns manual loses its edits.
        for (const Edit &Change : std::vector(Found.Edits))
          if (!Change.Header.empty())
            demote(Found, ObjectionTo(Change));
}

} // namespace infimum
