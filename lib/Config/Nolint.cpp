#include "Config/Nolint.h"
#include "Support/Glob.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {
namespace {

constexpr StringLiteral Keyword = "NOLINT";

struct Marker {
  StringRef Suffix; ///< What follows the keyword, such as "NEXTLINE".
  unsigned Line;
  CheckSet Checks;
};

/// The checks that a marker covers. \p Rest is the line after the marker's name.
CheckSet coveredChecks(StringRef Rest) {
  StringRef List = Rest.consume_front("(") && Rest.contains(')') ? Rest.split(')').first : "*";
  CheckSet Covered;
  for (StringRef Pattern : split(List, ','))
    for (const CheckInfo &Info : allChecks())
      if (matchesGlob(Pattern.trim(), ("infimum-" + Info.Name).str()))
        Covered.insert(Info.Kind);
  return Covered;
}

/// Like clang-tidy, this does not ask whether a marker is in a comment.
std::vector<Marker> findMarkers(const SourceFile &File) {
  std::vector<Marker> Markers;
  for (unsigned Number = 1; File.lineStart(Number) < File.text().size(); ++Number) {
    StringRef Line = File.line(Number);
    while (Line.contains(Keyword)) {
      Line = Line.split(Keyword).second;
      StringRef Suffix = Line.take_while(isAlpha);
      CheckSet Checks = coveredChecks(Line.drop_front(Suffix.size()));
      if (!Checks.empty())
        Markers.push_back({Suffix, Number, std::move(Checks)});
    }
  }
  return Markers;
}

} // namespace

Expected<Nolints> Nolints::parse(const SourceFile &File, StringRef FileName) {
  Nolints Result;
  auto SwitchOff = [&](const Marker &Each, unsigned First, unsigned Last) {
    for (Check Kind : Each.Checks)
      Result.Off[Kind].emplace_back(First, Last);
  };
  auto Unmatched = [&](const Marker &Each, StringRef Missing) {
    return createStringError(FileName + ":" + Twine(Each.Line) + ": " + Keyword + Each.Suffix +
                             " has no " + Keyword + Missing + " with the same checks");
  };

  std::vector<Marker> Open;
  for (const Marker &Each : findMarkers(File)) {
    if (Each.Suffix.empty()) {
      SwitchOff(Each, Each.Line, Each.Line);
    } else if (Each.Suffix == "NEXTLINE") {
      SwitchOff(Each, Each.Line + 1, Each.Line + 1);
    } else if (Each.Suffix == "BEGIN") {
      Open.push_back(Each);
    } else if (Each.Suffix == "END") {
      if (Open.empty() || Open.back().Checks != Each.Checks)
        return Unmatched(Each, "BEGIN");
      SwitchOff(Each, Open.back().Line, Each.Line);
      Open.pop_back();
    }
  }
  if (!Open.empty())
    return Unmatched(Open.back(), "END");
  return Result;
}

bool Nolints::suppresses(Check Kind, unsigned Line) const {
  const auto Ranges = Off.find(Kind);
  return Ranges != Off.end() && any_of(Ranges->second, [&](const auto &Range) {
           return Range.first <= Line && Line <= Range.second;
         });
}

/// The first of \p Places at which \p Kind is switched off, or null.
static Expected<const Place *> firstCommented(ArrayRef<Place> Places, Check Kind, Sources &Files,
                                              std::map<std::string, Nolints> &ByFile) {
  for (const Place &At : Places) {
    if (!ByFile.contains(At.File))
      if (Error Problem =
              Nolints::parse(Files.get(At.File), Files.name(At.File)).moveInto(ByFile[At.File]))
        return Problem;
    if (ByFile[At.File].suppresses(Kind, At.Line))
      return &At;
  }
  return nullptr;
}

Expected<std::set<FindingKey>> applyComments(MutableArrayRef<Assessment> Assessments,
                                             Sources &Files) {
  std::set<FindingKey> Hidden, WithBareUse;
  std::map<FindingKey, std::vector<std::pair<Assessment *, Place>>> CommentedUses;
  std::map<std::string, Nolints> ByFile;
  for (Assessment &Reduction : Assessments)
    for (const Finding &Each : Reduction.Findings) {
      const FindingKey Key = {Each.Kind, Each.At};
      std::vector<Place> Places = {Each.At};
      for (const Edit &Change : Each.Edits)
        Places.push_back(Change.At);
      const Place *Own = nullptr, *Use = nullptr;
      if (Error Problem = firstCommented(Places, Each.Kind, Files, ByFile).moveInto(Own))
        return Problem;
      if (Error Problem = firstCommented(Each.MacroUses, Each.Kind, Files, ByFile).moveInto(Use))
        return Problem;
      if (Own)
        Hidden.insert(Key);
      else if (Use)
        CommentedUses[Key].emplace_back(&Reduction, *Use);
      else
        WithBareUse.insert(Key);
    }

  for (const auto &[Key, Uses] : CommentedUses) {
    if (!WithBareUse.contains(Key)) {
      Hidden.insert(Key);
      continue;
    }
    // A fix of the macro would change the commented uses too.
    for (const auto &[Reduction, At] : Uses)
      for (Finding &Each : Reduction->Findings)
        demote(Each, because(RuleId::SuppressedPart, describePlace(At)));
  }
  return Hidden;
}

} // namespace infimum
