#include "Console.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace infimum {

/// A fresh clone can have hundreds of partly read files, which must not bury the findings.
static constexpr size_t MaxPartialCauses = 6;
static constexpr size_t MaxUnjudgedFiles = 4;
static constexpr size_t MaxFailedFiles = 50;

void say(const Twine &Message) {
  outs().flush();
  errs() << inertInLog("infimum: " + printable(Message.str())) + "\n";
}

Error flushOutput() {
  outs().flush();
  const std::error_code Problem = outs().error();
  outs().clear_error();
  return Problem ? createStringError("cannot write to standard output: " + Problem.message())
                 : Error::success();
}

bool wantsColor() {
  return outs().has_colors() && sys::Process::GetEnv("NO_COLOR").value_or("").empty();
}

/// "a.cu was", or "a.cu and 2 other files were".
static std::string subject(ArrayRef<const FileReport *> Group, const Sources &Files) {
  return Files.name(Group.front()->File) +
         (Group.size() == 1 ? " was" : " and " + counted(Group.size() - 1, "other file") + " were");
}

/// First come the causes that may have cost the most reductions, then those of the most files.
static void sayCauses(ArrayRef<const FileReport *> Partial, const Sources &Files) {
  using Group = SmallVector<const FileReport *>;
  std::map<StringRef, Group> ByCause;
  for (const FileReport *Each : Partial) {
    // A shard of an earlier release has only the reason.
    if (Each->Unread.Causes.empty())
      ByCause[Each->Reason].push_back(Each);
    for (const Cause &Why : Each->Unread.Causes)
      ByCause[Why.Text].push_back(Each);
  }
  const auto Weight = [](const Group &All) {
    return std::pair(count_if(All, [](auto *Each) { return !Each->Unread.Unjudged.empty(); }),
                     All.size());
  };
  auto Causes = to_vector_of<std::pair<StringRef, Group>, 0>(ByCause);
  sort(Causes, [&](const auto &A, const auto &B) {
    return std::pair(Weight(B.second), A.first) < std::pair(Weight(A.second), B.first);
  });
  for (const auto &[Text, All] : ArrayRef(Causes).take_front(MaxPartialCauses))
    say(subject(All, Files) + " partly read: " + Text);
  if (Causes.size() > MaxPartialCauses)
    say("--format=json gives " + counted(Causes.size() - MaxPartialCauses, "more cause") +
        " of partly read files");
}

static void sayUnjudged(ArrayRef<const FileReport *> Partial, const Sources &Files) {
  std::map<StringRef, std::set<Note>> ByFile;
  size_t Untouched = 0;
  for (const FileReport *Each : Partial) {
    for (const Note &Function : Each->Unread.Unjudged)
      ByFile[Function.At.File].insert(Function);
    const ArrayRef<Cause> Causes = Each->Unread.Causes;
    // The other kinds are no errors, or say nothing of what was lost.
    Untouched +=
        Each->Unread.Unjudged.empty() &&
        none_of(Causes, [](const Cause &Why) { return Why.Kind == CauseKind::CutShort; }) &&
        any_of(Causes, [](const Cause &Why) { return Why.Kind != CauseKind::AssumedMacro; });
  }
  for (const auto &[File, Functions] : make_range(
           ByFile.begin(), std::next(ByFile.begin(), std::min(ByFile.size(), MaxUnjudgedFiles))))
    say(Files.name(File) + ":" + Twine(Functions.begin()->At.Line) + ": reductions in '" +
        Functions.begin()->Message + "'" +
        (Functions.size() == 1 ? "" : " and " + counted(Functions.size() - 1, "other function")) +
        " could not be judged in full");
  if (ByFile.size() > MaxUnjudgedFiles)
    say("--format=json gives such functions in " +
        counted(ByFile.size() - MaxUnjudgedFiles, "more file"));
  if (Untouched)
    say("in " + counted(Untouched, "partly read file") +
        ", nothing that was lost looks like a reduction");
}

void sayUnreadFiles(const Report &Content, const Sources &Files) {
  SmallVector<const FileReport *> Partial;
  size_t Failed = 0;
  for (const FileReport &Each : Content.Files)
    if (Each.Status == FileStatus::Failed && ++Failed <= MaxFailedFiles)
      say("error: " + Files.name(Each.File) + " failed: " + Each.Reason);
    else if (Each.Status == FileStatus::Partial)
      Partial.push_back(&Each);
  if (Failed > MaxFailedFiles)
    say("error: --format=json gives " + counted(Failed - MaxFailedFiles, "more failed file"));
  sayCauses(Partial, Files);
  sayUnjudged(Partial, Files);
}

void sayTrials(const Report &Content, const Sources &Files) {
  constexpr size_t MostListed = 8;
  std::set<StringRef> Tried, Untried;
  for (const Finding &Each : Content.Fixed)
    if (Each.Trial.TriedFix)
      Tried.insert(Each.Reduction);
  std::vector<std::string> Lines;
  for (const Finding &Each : Content.Fixed)
    if (!Tried.contains(Each.Reduction) && Untried.insert(Each.Reduction).second)
      Lines.push_back(Files.name(Each.At.File) + ":" + utostr(Each.At.Line) +
                      ": fix not tried: " + Each.Trial.WhyNotTried);
  for_each(ArrayRef(Lines).take_front(MostListed), say);
  if (!Content.Fixed.empty())
    say("ran the code before and after the fix for " + Twine(Tried.size()) + " of " +
        counted(Tried.size() + Untried.size(), "reduction") +
        (Lines.size() > MostListed ? "; --summary=FILE lists them all" : ""));
}

void sayTotals(const Report &Content, StringRef Lead, bool ShowsKept) {
  std::map<Verdict, size_t> Verdicts;
  std::map<Level, size_t> Levels;
  for (const ReportEntry &Each : entriesOf(Content.Findings)) {
    ++Verdicts[Each.front()->Safety];
    ++Levels[Each.front()->Severity];
  }
  std::map<FileStatus, size_t> Statuses;
  for (const FileReport &Each : Content.Files)
    ++Statuses[Each.Status];

  auto Listed = [](std::initializer_list<std::pair<size_t, StringRef>> Counts) {
    std::vector<std::string> Parts;
    for (const auto &[Count, Label] : Counts)
      if (Count != 0)
        Parts.push_back(std::to_string(Count) + " " + Label.str());
    return join(Parts, ", ");
  };
  auto Wrapped = [](StringRef Before, const std::string &Text, StringRef After) {
    return Text.empty() ? "" : (Before + Text + After).str();
  };
  std::vector<std::string> PerLevel;
  for (const auto &[Severity, Count] : reverse(Levels))
    PerLevel.push_back(counted(Count, levelName(Severity)));
  std::string Findings = PerLevel.empty() ? "no findings" : join(PerLevel, ", ");
  bool AllRead = Statuses[FileStatus::Partial] + Statuses[FileStatus::Failed] == 0;
  say(Wrapped("", Lead.str(), "; ") + Findings + (Lead.empty() ? "" : " left") +
      Wrapped(" (",
              Listed({{Verdicts[Verdict::Safe], "for 'fix'"},
                      {Verdicts[Verdict::Unsafe], "for 'fix --unsafe'"},
                      {Verdicts[Verdict::Manual], "to fix by hand"}}),
              ")") +
      (AllRead ? " in " : " in what was read of ") +
      counted(Content.Files.size() - Statuses[FileStatus::Skipped], "file") +
      Wrapped(" (",
              Listed({{Statuses[FileStatus::Partial], "partial"},
                      {Statuses[FileStatus::Failed], "failed"}}),
              ")") +
      Wrapped("; ",
              Listed({{Statuses[FileStatus::Skipped], "excluded"},
                      {Content.Suppressed, "suppressed"},
                      {Content.BelowLevel, "below the level"},
                      {Content.KeptPlaces.size(), ShowsKept ? "kept" : "kept (--show-kept)"}}),
              ""));
}

} // namespace infimum
