#include "Reporter.h"
#include "Report/Report.h"
#include "Rewrite/Fix.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;

namespace infimum {
namespace {

/// The edits that are attached to one finding.
struct AttachedEdits {
  std::vector<Edit> Edits;
  bool IsSafe = true;
};

using EditsByFinding = std::map<const Finding *, AttachedEdits>;

/// Whether clang-tidy's own command line has \p Option.
bool wasGiven(StringRef Option) {
  const llvm::cl::Option *Found = llvm::cl::getRegisteredOptions().lookup(Option);
  return Found && Found->getNumOccurrences() > 0;
}

/// Puts each fix of at most \p Limit on its first finding.
EditsByFinding attachFixes(ArrayRef<Finding> Findings, Verdict Limit) {
  std::map<StringRef, const Finding *> FirstOfReduction;
  for (const Finding &Each : Findings)
    if (isFixable(Each, Limit))
      FirstOfReduction.try_emplace(Each.Reduction, &Each);
  EditsByFinding Result;
  for (const Fix &Each : groupFixes(Findings, Limit)) {
    if (!Each.Withdrawn.empty())
      continue;
    std::set<const Finding *> Members;
    for (const std::string &Reduction : Each.Reductions)
      Members.insert(FirstOfReduction.at(Reduction));
    Result[*Members.begin()] = {
        {Each.Edits.begin(), Each.Edits.end()},
        llvm::all_of(Members, [](const Finding *Found) { return Found->Safety == Verdict::Safe; })};
  }
  return Result;
}

/// clang-tidy repeats an insertion for each diagnostic that has it, so only the first fix in a file
/// brings the includes, unless \p EachAlone says that any fix may be applied without the others.
void addIncludes(EditsByFinding &Fixes, Rewriter &Includer, bool EachAlone) {
  std::vector<Edit> All;
  std::map<std::string, AttachedEdits *> FirstInFile;
  for (AttachedEdits &Each : llvm::make_second_range(Fixes)) {
    if (EachAlone) {
      llvm::append_range(Each.Edits, Includer.includesFor(Each.Edits));
      continue;
    }
    llvm::append_range(All, Each.Edits);
    for (const Edit &Change : Each.Edits)
      FirstInFile.try_emplace(Change.At.File, &Each);
  }
  for (const Edit &Include : Includer.includesFor(All))
    FirstInFile.at(Include.At.File)->Edits.push_back(Include);
}

/// To clang-tidy an error stops all fixes and a note belongs to the warning before it. So every
/// finding is a warning, and names its level if that is another.
std::string messageOf(const Finding &Each) {
  if (Each.Severity == Level::Warning)
    return Each.Message;
  return Each.Message + " (level: " + levelName(Each.Severity).str() + ")";
}

CharSourceRange rangeOf(const Place &At, SourceManager &SM) {
  OptionalFileEntryRef File = SM.getFileManager().getOptionalFileRef(At.File);
  if (!File)
    return {};
  SourceLocation Begin = SM.getComposedLoc(SM.getOrCreateFileID(*File, SrcMgr::C_User), At.Offset);
  return CharSourceRange::getCharRange(Begin, Begin.getLocWithOffset(At.Length));
}

} // namespace

std::string tidyName(Check Kind) { return ("infimum-" + checkName(Kind)).str(); }

void reportFindings(ArrayRef<Finding> Findings, Rewriter &Includer, SourceManager &SM,
                    tidy::ClangTidyContext &Tidy) {
  bool AppliesNotes = wasGiven("fix-notes");
  EditsByFinding Fixes = attachFixes(Findings, AppliesNotes ? Verdict::Unsafe : Verdict::Safe);
  addIncludes(Fixes, Includer,
              Tidy.areDiagsSelfContained() || !Tidy.getGlobalOptions().LineFilter.empty());
  // clang-apply-replacements, and so `run-clang-tidy -fix`, applies the edits of notes unasked.
  if (!AppliesNotes && !wasGiven("export-fixes"))
    Fixes.merge(attachFixes(Findings, Verdict::Unsafe));

  for (const Finding &Each : Findings) {
    const AttachedEdits &Carried = Fixes[&Each];
    std::vector<FixItHint> Hints;
    for (const Edit &Change : Carried.Edits)
      Hints.push_back(FixItHint::CreateReplacement(rangeOf(Change.At, SM), Change.Text));
    auto Say = [&](DiagnosticIDs::Level Level, const Place &At, StringRef Text,
                   ArrayRef<FixItHint> With = {}) {
      CharSourceRange Range = rangeOf(At, SM);
      Tidy.diag(tidyName(Each.Kind), Range.getBegin(), "%0", Level) << Text << Range << With;
    };
    Say(DiagnosticIDs::Warning, Each.At, messageOf(Each),
        Carried.IsSafe ? ArrayRef(Hints) : ArrayRef<FixItHint>());
    for (const Note &Related : Each.Related)
      Say(DiagnosticIDs::Note, Related.At, Related.Message);
    for (const std::string &Remark : remarks(Each))
      Say(DiagnosticIDs::Note, Each.At, Remark);
    if (!Carried.IsSafe)
      Say(DiagnosticIDs::Note, Each.At, "--fix-notes rewrites the whole reduction", Hints);
  }
}

} // namespace infimum
