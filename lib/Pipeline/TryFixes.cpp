// Has the fixes of a report tried, each unit's in a process of its own, and takes in what came of
// it. It is a file apart, so that the clang-tidy module links none of Clang's code generator.
//
//   A fix after which mean([1, 2]) is NaN becomes manual. A confirmed finding gets the failing call
//   as its example.
#include "Parse/Compiler.h"
#include "Parse/Parse.h"
#include "Parse/Preamble.h"
#include "Pipeline/Pipeline.h"
#include "Project/Shortcuts.h"
#include "Results/Fields.h"
#include "Results/PlaceFields.h"
#include "Rewrite/Fix.h"
#include "Support/Cache.h"
#include "Support/Packing.h"
#include "Support/Workers.h"
#include "Trial/Lowering.h"
#include "Trial/Program.h"
#include "Trial/Trials.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace infimum {
namespace trial {

void describe(Claim &Claimed, auto &&Field) {
  Field("check", Claimed.Kind);
  Field("skipsNan", Claimed.SkipsNan);
  Field("leads", Claimed.Leads);
}

void describe(Candidate &Fix, auto &&Field) {
  Field("claims", Fix.Claims);
  Field("edits", Fix.Edits);
}

void describe(ClaimOutcome &Outcome, auto &&Field) {
  Field("record", Outcome.Record);
  Field("exampleIsUntrue", Outcome.ExampleIsUntrue);
}

void describe(CandidateOutcome &Outcome, auto &&Field) {
  Field("objection", Outcome.Objection);
  Field("claims", Outcome.Claims);
}

} // namespace trial

/// What a worker sends back, and the cache keeps.
struct UnitTrials {
  std::vector<trial::CandidateOutcome> Outcomes;
  std::vector<std::string> Manifests;
};

void describe(UnitTrials &Stored, auto &&Field) {
  Field("outcomes", Stored.Outcomes);
  Field("manifests", Stored.Manifests);
}

namespace {

/// The fixes that are tried in one unit.
struct Task {
  Command Compile;
  bool IsForHost = false;
  std::vector<trial::Candidate> Candidates;
  /// The finding of each claim of each candidate. Null where another candidate speaks for it.
  std::vector<std::vector<Finding *>> Findings;
  std::string Key;
  UnitTrials Result;
};

Task taskFor(const Command &Compile, bool IsForHost) {
  Task Made;
  Made.Compile = forTrials(Compile);
  Made.IsForHost = IsForHost;
  // The target stays the GPU, whose code the interpreter knows, but the text is the host's.
  if (IsForHost)
    append_values(Made.Compile.Flags, "-U__CUDA_ARCH__", "-U__HIP_DEVICE_COMPILE__");
  return Made;
}

void addCandidate(Task &Own, const Fix &Together, ArrayRef<Finding *> Members, Verdict Limit) {
  trial::Candidate &Added = Own.Candidates.emplace_back();
  Added.Edits.assign(Together.Edits.begin(), Together.Edits.end());
  Own.Findings.emplace_back();
  for (Finding *Each : Members) {
    Added.Claims.push_back({Each->Kind, Each->NewNanRule == NanPolicy::Ignore, {}});
    copy_if(Each->Leads, std::back_inserter(Added.Claims.back().Leads), [&](const Lead &Toward) {
      return Toward.Unit == Own.Compile.File && Toward.IsForHost == Own.IsForHost;
    });
    Own.Findings.back().push_back(Each->Safety == Limit ? Each : nullptr);
  }
}

std::vector<Task> makeTasks(const Plan &Work, MutableArrayRef<Finding> Findings) {
  std::map<StringRef, const Command *> Commands;
  for (const Unit &Each : Work.Units)
    Commands.emplace(Each.Compile.File, &Each.Compile);
  std::map<StringRef, std::vector<Finding *>> ByReduction;
  for (Finding &Each : Findings)
    ByReduction[Each.Reduction].push_back(&Each);

  std::map<std::pair<StringRef, bool>, Task> ByUnit;
  auto Distribute = [&](const Fix &Together, ArrayRef<Finding *> Members, Verdict Limit) {
    std::set<std::pair<StringRef, bool>> Units;
    for (const Finding *Each : Members)
      for (const Lead &Toward : Each->Leads)
        if (Each->Safety == Limit && Commands.contains(Toward.Unit))
          Units.emplace(Toward.Unit, Toward.IsForHost);
    for (auto [File, IsForHost] : Units) {
      auto [Entry, IsNew] = ByUnit.try_emplace({File, IsForHost});
      if (IsNew)
        Entry->second = taskFor(*Commands[File], IsForHost);
      addCandidate(Entry->second, Together, Members, Limit);
    }
  };
  // A fix is tried as `fix` would apply it, and again if `fix --unsafe` would apply more of it.
  for (Verdict Limit : {Verdict::Safe, Verdict::Unsafe})
    for (const Fix &Together : groupFixes(Findings, Limit)) {
      std::vector<Finding *> Members;
      for (const std::string &Reduction : Together.Reductions)
        copy_if(ByReduction[Reduction], std::back_inserter(Members),
                [&](const Finding *Each) { return isFixable(*Each, Limit); });
      if (Together.Withdrawn.empty())
        Distribute(Together, Members, Limit);
    }
  for (std::vector<Finding *> &Members : make_second_range(ByReduction)) {
    erase_if(Members, [](const Finding *Each) { return Each->Safety != Verdict::Manual; });
    Distribute({}, Members, Verdict::Manual);
  }
  std::vector<Task> Tasks;
  llvm::move(make_second_range(ByUnit), std::back_inserter(Tasks));
  return Tasks;
}

/// One way to parse a unit.
struct Attempt {
  Command Compile;
  std::vector<size_t> Layers;
};

/// The ways to parse each of \p Commands, the quickest first. The last takes no shortcuts.
std::vector<std::vector<Attempt>> attemptsFor(ArrayRef<const Command *> Commands) {
  std::vector<std::vector<Attempt>> All(Commands.size());
  const auto Add = [&](function_ref<std::optional<Command>(const Command &)> Vary) {
    std::vector<Attempt *> Added;
    for (auto [Own, Compile] : zip(All, Commands))
      if (std::optional<Command> Varied = Vary(*Compile))
        Added.push_back(&Own.emplace_back(Attempt{std::move(*Varied), {}}));
    const auto Varied =
        map_to_vector(Added, [](const Attempt *Each) -> const Command * { return &Each->Compile; });
    // Each unit is parsed at least twice, so what it starts with is worth precompiling.
    for (auto [Each, Lengths] : zip(Added, chooseLayers(Varied, Foresight::CostlyPrefixes)))
      Each->Layers = Lengths;
  };
  Add(withoutContainers);
  Add([](const Command &Compile) { return Compile; });
  Add([](const Command &Compile) {
    return Compile.IsQuick ? std::optional(withoutBundles(Compile)) : std::nullopt;
  });
  return All;
}

/// Runs in a worker.
UnitTrials perform(const Task &Own, ArrayRef<Attempt> Attempts, Deferral Defers, Workspace &Space,
                   Cache &Store) {
  const TimeTraceScope Timed("Unit", Own.Compile.File);
  UnitTrials Made;
  Rewriter Editor(Space.files(), [](const std::string &) { return RuntimeLocation(); });
  bool IsMisled = false;
  Deferral Trusted = Defers;
  const auto Parse = [&](ArrayRef<Edit> Edits, auto Visit) -> Error {
    if (IsMisled || Trusted != Defers)
      return createStringError("a shortcut has failed");
    const Changes Edited = Editor.apply(Edits);
    ParseSetup Setup{.MaxFileSize = uint64_t{Space.options().Running.PerFile.FileMegabytes} << 20,
                     .Defers = Defers};
    for (const auto &[Path, Change] : Edited) {
      Setup.Overlay[Path] = Change.NewText;
      Store.assumeChanged(Path);
    }
    // Text that may never be written must not get into the cache.
    const auto &[Compile, Layers] = Attempts.front();
    bool WasStopped = true;
    Expected<Parsed> Outcome = parseForTrials(
        Compile, ArrayRef(Layers).take_front(Edits.empty() ? Layers.size() : 1), Setup, Store,
        [&](clang::CompilerInstance &Clang, const std::vector<clang::SourceLocation> &Errors) {
          trial::Program Whole(Clang, Errors);
          Visit(Whole, Edited);
          WasStopped = Whole.lowering().MetError;
        });
    if (!Outcome) {
      Made.Manifests.clear();
      return Outcome.takeError();
    }
    if (Edits.empty())
      append_range(Made.Manifests, Outcome->Manifests);
    // An error in code that no run has reached says nothing of the shortcuts.
    IsMisled = WasStopped && Outcome->Seen.isMisled();
    if (Outcome->Doubts.MisreadLibrary)
      Trusted = Deferral::None;
    else if (Outcome->Doubts.TookLaterName || (WasStopped && Outcome->Doubts.HadError))
      Trusted = Deferral::Libraries;
    return Error::success();
  };
  for (;; IsMisled = false, Trusted = Defers) {
    Made.Outcomes = trial::runTrials(Own.Candidates, Parse);
    if (IsMisled)
      Attempts = Attempts.drop_front();
    else if (Trusted != Defers)
      Defers = Trusted;
    else
      return Made;
  }
}

void performAll(MutableArrayRef<Task> Tasks, Workspace &Space) {
  const RunOptions &Options = Space.options().Running;
  Cache Store(Options.UseCache);
  const std::string Tool = Store.isPersistent() ? toolKey() : "";
  std::vector<size_t> Pending;
  for (auto [Index, Each] : enumerate(Tasks)) {
    if (Options.TakeShortcuts)
      Each.Compile = withShortcuts(std::move(Each.Compile));
    Each.Key = cacheKey({Tool, "trials", commandKey(Each.Compile), toText(Each.Candidates)});
    const std::optional<std::string> Text = Tool.empty() ? std::nullopt : Store.read(Each.Key);
    std::optional<UnitTrials> Stored = Text ? fromText<UnitTrials>(*Text) : std::nullopt;
    if (Stored && all_of(Stored->Manifests, [&](StringRef Key) { return Store.isCurrent(Key); }))
      Each.Result = std::move(*Stored);
    else
      Pending.push_back(Index);
  }
  const auto Commands = map_to_vector(
      Pending, [&](size_t Index) -> const Command * { return &Tasks[Index].Compile; });
  std::map<size_t, std::vector<Attempt>> Attempts;
  for (auto [Index, Ways] : zip(Pending, attemptsFor(Commands)))
    Attempts[Index] = std::move(Ways);

  unsigned Done = 0;
  const size_t Total = Pending.size();
  // Clang seldom parses a body late, so a crash earns a second attempt without that.
  for (Deferral Defers = Options.TakeShortcuts ? Deferral::All : Deferral::None; !Pending.empty();
       Defers = Deferral::None)
    runIsolated(
        std::exchange(Pending, {}), Options.Jobs,
        {Options.PerFile.Seconds, Options.PerFile.MemoryMegabytes},
        [&](size_t Index) {
          UnitTrials Made = perform(Tasks[Index], Attempts[Index], Defers, Space, Store);
          std::string Text = toText(Made);
          if (!Tool.empty() && !Made.Manifests.empty())
            Store.write(Tasks[Index].Key, Text);
          return Text;
        },
        [&](size_t Index, const TaskOutcome &Outcome) {
          if (Outcome.Crashed && Defers != Deferral::None)
            return Pending.push_back(Index);
          Task &Own = Tasks[Index];
          Own.Result = fromText<UnitTrials>(Outcome.Output).value_or(UnitTrials());
          for (const trial::Candidate &Each :
               drop_begin(Own.Candidates, Own.Result.Outcomes.size()))
            Own.Result.Outcomes.push_back(
                trial::untried(Each, "the trial failed: " + Outcome.Failure));
          Options.Progress(++Done, Total, Own.Compile.File);
        });
}

// A finding can be tried in several units. What any of them shows, holds.
void takeIn(TrialRecord &Known, const TrialRecord &Added) {
  if (Added.TriedFix || Known.WhyNotTried.empty())
    Known.WhyNotTried = Added.WhyNotTried;
  Known.TriedFix |= Added.TriedFix;
  if (Known.TriedFix)
    Known.WhyNotTried.clear();
  if (!Known.isConfirmed() &&
      (Added.isConfirmed() || Added.TriedFix || Known.WhyNoFailure.empty())) {
    Known.Failure = Added.Failure;
    Known.WhyNoFailure = Added.WhyNoFailure;
    Known.Test = Added.Test;
  }
}

} // namespace

void Pipeline::tryFixes(const Plan &Work, Report &Content) {
  const TimeTraceScope Timed("Trials");
  std::vector<Task> Tasks = makeTasks(Work, Content.Findings);
  if (!Tasks.empty())
    performAll(Tasks, *Space);
  std::set<const Finding *> Untrue;
  for (const Task &Each : Tasks)
    for (auto [Members, Outcome] : zip_equal(Each.Findings, Each.Result.Outcomes))
      for (auto [Found, Claimed] : zip_equal(Members, Outcome.Claims)) {
        if (!Found)
          continue;
        takeIn(Found->Trial, Claimed.Record);
        demote(*Found, Outcome.Objection);
        if (Claimed.ExampleIsUntrue)
          Untrue.insert(Found);
      }
  for (Finding &Each : Content.Findings) {
    TrialRecord &Record = Each.Trial;
    if (Record.isConfirmed())
      Each.Example = Record.Failure.Sentence;
    else if (Untrue.contains(&Each))
      Each.Example.clear();
    if (!Record.TriedFix && Record.WhyNotTried.empty())
      Record.WhyNotTried = Record.WhyNoFailure = Each.Safety == Verdict::Manual
                                                     ? "it is in no function that can be run"
                                                     : "its fix overlaps another";
  }
}

} // namespace infimum
