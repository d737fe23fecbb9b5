#include "Pipeline/Only.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace infimum {

static bool covers(const Place &At, const std::string &File, unsigned Line, Sources &Files) {
  return At.File == File && At.Line <= Line &&
         Line <= Files.get(File).lineOf(At.Offset + std::max(At.Length, 1U) - 1);
}

bool isOnLine(const Finding &Found, const std::string &File, unsigned Line, Sources &Files) {
  const auto IsHere = [&](const Place &At) { return covers(At, File, Line, Files); };
  return IsHere(Found.At) || any_of(Found.MacroUses, IsHere);
}

/// What the user may not know about a line without a finding.
static std::string whyNone(const std::string &File, unsigned Line, const Report &Content,
                           Sources &Files) {
  if (!sys::fs::exists(File))
    return "there is no such file";
  for (const Kept &Each : Content.KeptPlaces)
    if (covers(Each.At, File, Line, Files))
      return "that code is kept: " + Each.Reason;
  for (const FileReport &Each : Content.Files)
    if (Each.File == File && Each.Status == FileStatus::Failed)
      return "the file failed: " + Each.Reason;
  const auto Distance = [&](unsigned Other) { return AbsoluteDifference(Other, Line); };
  std::optional<unsigned> Nearest;
  for (const Finding &Each : Content.Findings)
    if (Each.At.File == File && (!Nearest || Distance(Each.At.Line) < Distance(*Nearest)))
      Nearest = Each.At.Line;
  return (Nearest ? "the nearest is on line " + std::to_string(*Nearest)
                  : "this run has none in that file") +
         (Content.BelowLevel + Content.Suppressed == 0
              ? ""
              : ", leaving aside those that are suppressed or below the level");
}

std::vector<std::set<std::string>> choicesAmong(ArrayRef<Fix> Fixes, ArrayRef<Finding> Findings) {
  std::map<StringRef, unsigned> FixOf;
  for (const auto [Index, Each] : enumerate(Fixes))
    for (const std::string &Reduction : Each.Reductions)
      FixOf[Reduction] = Index;
  IntEqClasses Groups(Fixes.size());
  std::map<std::tuple<StringRef, StringRef, StringRef>, unsigned> FirstCall;
  for (const Finding &Each : Findings)
    if (const auto Own = FixOf.find(Each.Reduction);
        Each.Kind == Check::LibrarySeed && Own != FixOf.end())
      Groups.join(Own->second,
                  FirstCall.try_emplace({Each.At.File, Each.Function, Each.Message}, Own->second)
                      .first->second);
  Groups.compress();
  std::vector<std::set<std::string>> Choices(Groups.getNumClasses());
  for (const auto [Index, Each] : enumerate(Fixes))
    set_union(Choices[Groups[Index]], Each.Reductions);
  return Choices;
}

Expected<size_t> keepOnly(ArrayRef<SourceLine> Lines, Verdict Limit, Sources &Files,
                          Report &Content) {
  std::set<std::string> Wanted;
  for (const auto &[Named, Line] : Lines) {
    const std::string File = realPath(Named);
    bool IsFound = false;
    for (const Finding &Each : Content.Findings)
      if (isOnLine(Each, File, Line, Files)) {
        Wanted.insert(Each.Reduction);
        IsFound = true;
      }
    if (!IsFound)
      return createStringError("--only: there is no finding at " + Named + ":" + Twine(Line) +
                               "; " + whyNone(File, Line, Content, Files));
  }
  for (const std::set<std::string> &Choice :
       choicesAmong(groupFixes(Content.Findings, Limit), Content.Findings))
    if (set_intersects(Choice, Wanted))
      set_union(Wanted, Choice);
  const size_t Others = entriesOf(Content.Findings).size() - Wanted.size();
  erase_if(Content.Findings, [&](const Finding &Each) { return !Wanted.contains(Each.Reduction); });
  // The counts and the summary are about the chosen reductions.
  Content.KeptPlaces.clear();
  Content.Suppressed = Content.BelowLevel = 0;
  return Others;
}

} // namespace infimum
