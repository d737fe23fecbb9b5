#include "Trial/Dossier.h"
#include "Model/Leads.h"
#include "Trial/Instances.h"
#include "Trial/Steering.h"
#include "Trial/Symptoms.h"
#include "Trial/TestWriter.h"

using namespace llvm;

namespace infimum::trial {

static constexpr StringLiteral NoFailingInput = "no input was found that makes it fail";

static bool failsOnFiniteInput(Check Kind) {
  return Kind == Check::WrongSeed || Kind == Check::FloatAtomic;
}

static Intent intentOf(const Candidate &Fix) {
  Intent Meant;
  for (const Claim &Each : Fix.Claims) {
    Meant.ChangesSeed |= isOfSeed(Each.Kind);
    Meant.MendsFiniteInput |= failsOnFiniteInput(Each.Kind);
    Meant.SkipsNan |= Each.SkipsNan;
    for (const Lead &Toward : Each.Leads) {
      Meant.MovesTies |= Toward.HasIndex && Each.Kind != Check::FiniteSeed;
      for (std::uint64_t Bits : Toward.Seeds)
        Meant.Seeds.push_back(std::bit_cast<double>(Bits));
    }
  }
  return Meant;
}

Dossier::Dossier(const Candidate &Fix, Finder &Functions, Bench &Old, FixesReached Reached)
    : Fix(Fix), Meant(intentOf(Fix)), Symptoms(Fix.Claims.size()) {
  constexpr size_t NearestCallers = 2, MostLeads = 4;
  std::vector<const Lead *> Leads;
  for (size_t Rank = 0; Rank < MostLeads; ++Rank)
    for (const Claim &Each : Fix.Claims)
      if (Rank < Each.Leads.size() && Leads.size() < MostLeads &&
          none_of(Leads, [&](const Lead *Known) { return *Known == Each.Leads[Rank]; }))
        Leads.push_back(&Each.Leads[Rank]);
  auto Study = [&](const Lead *Toward, ArrayRef<Note> Calls, bool IsInner) {
    Subject Planned;
    Planned.Calls = Calls;
    Planned.Toward = Toward;
    Planned.IsInner = IsInner;
    // A block of 1,024 threads costs 32 times as much as a warp, and seldom shows more.
    Subject Smaller = Planned;
    Smaller.Calls.back().Message = withSmallBlock(Calls.back().Message, Old.Whole.warpSize());
    if (Smaller.Calls == Planned.Calls || !study(std::move(Smaller), Functions, Old, Reached))
      study(std::move(Planned), Functions, Old, Reached);
  };
  // With no fix to try, one witness for each claim is all that there is to find.
  auto IsSettled = [&] {
    return Fix.Edits.empty() && all_of(Symptoms, std::mem_fn(&TrialRecord::isConfirmed));
  };
  for (const Lead *Toward : Leads)
    for (ArrayRef<Note> Calls = Toward->Calls; !Calls.empty() && !IsSettled();
         Calls = Calls.drop_back()) {
      const size_t Distance = Toward->Calls.size() - Calls.size();
      const unsigned Before = RunsTooLong;
      if (Distance <= NearestCallers || Calls.size() == 1)
        Study(Toward, Calls, /*IsInner=*/false);
      // The first caller may pick small sizes. If even that takes too long, so do its callers.
      if (Distance > 0 && RunsTooLong > Before && Subjects.empty())
        break;
    }
  if (Obstacle.empty() && Subjects.empty())
    Obstacle = "it is in no function that can be run";
  for (const Lead *Toward : Leads) {
    std::vector<Note> Calls = Toward->Calls;
    for (const Note &Next : Toward->InnerCalls) {
      Calls.push_back(Next);
      if (!IsSettled())
        Study(Toward, Calls, /*IsInner=*/true);
    }
  }
  if (Subjects.empty() || !Meant.ChangesSeed)
    return;
  // A seed may come from a function that others call for another purpose.
  for (const Edit &Change : Fix.Edits)
    for (const Note &Caller : Functions.callersOfSeed(Change.At, *Leads.front())) {
      Lead &Toward = Bystanders.emplace_back();
      Toward.Steps = {{Change.At.File, Change.At.Line, Change.At.Line}};
      Study(&Toward, Caller, /*IsInner=*/false);
    }
}

Expected<Root> Dossier::rootOf(const Subject &Studied, Finder &Functions) {
  Expected<Root> Start = Functions.find(Studied.Calls, *Studied.Toward);
  if (!Start || !Studied.Reader)
    return Start;
  Expected<Root> Reader = Functions.find(*Studied.Reader, *Studied.Toward);
  if (!Reader)
    return Reader.takeError();
  Start->Reader = std::make_shared<Root>(std::move(*Reader));
  return Start;
}

bool Dossier::study(Subject Planned, Finder &Functions, Bench &Old, FixesReached Reached) {
  const Lead &Toward = *Planned.Toward;
  if (any_of(Subjects, [&](const Subject &Each) {
        return Each.Calls.back() == Planned.Calls.back() && Each.Reader == Planned.Reader &&
               Each.Toward->Steps == Toward.Steps;
      }))
    return true;
  auto GiveUp = [&](std::string Why) {
    if (Obstacle.empty() && (!Planned.IsInner || Subjects.empty()))
      Obstacle = std::move(Why);
    return false;
  };
  Expected<Root> Start = rootOf(Planned, Functions);
  if (!Start)
    return GiveUp(toString(Start.takeError()));
  if (Planned.IsInner && !Start->IsKernel && !Subjects.empty())
    return true;
  Probe Runs(Old, *Start, Toward.Steps);
  std::vector<Run> Paths = steer(Runs);
  RunsTooLong += Paths.front().Seen->End == Ending::OverBudget;
  if (!Paths.front().isUsable())
    return GiveUp(whyUnusable(Paths.front()));

  Subject &Added = Subjects.emplace_back(Planned);
  Added.Name = instanceName(Start->Function);
  std::vector<Check> Kinds;
  // The smallest input comes first, since it makes the best example.
  Recipe Single = Paths.front().Inputs;
  Single.Size = 1;
  std::vector<Run> Smallest = {Runs.run(Single)};
  erase_if(Smallest, [](const Run &Each) { return !Each.isUsable(); });
  for (auto [Index, Each] : enumerate(Fix.Claims)) {
    if (none_of(Each.Leads, [&](const Lead &Own) {
          return Own.Steps == Toward.Steps && (!isOfSeed(Each.Kind) || Own.Seeds == Toward.Seeds);
        }))
      continue;
    Kinds.push_back(Each.Kind);
    if (Planned.Reader)
      continue;
    Added.Claims.push_back(Index);
    // A helper that is handed the seed would fail for any seed, which shows nothing.
    const bool TakesSeed = Planned.IsInner && Start->IsKernel;
    Probe Own(Old, *Start, Toward.Steps);
    for (const Run &Path : concat<const Run>(Smallest, Paths))
      if (!Symptoms[Index].isConfirmed())
        Symptoms[Index] = findSymptom(Own, Path, Each, Toward, TakesSeed);
  }
  if (Fix.Edits.empty())
    return true;
  Added.Experiments = runExperiments(Runs, Paths, Kinds, Toward, Added.IsThorough);
  Added.WhyCut = Runs.WhyCut;
  Added.IsThorough &= Runs.WhyCut.empty();
  for (const Experiment &Each : Added.Experiments)
    Added.Reached.merge(Reached(*Each.Seen));
  if (Planned.Reader || Planned.IsInner)
    return true;
  for (const Note &Reader : Functions.readersOf(*Start, *Paths.front().Seen)) {
    Planned.Reader = Reader;
    study(Planned, Functions, Old, Reached);
  }
  return true;
}

CandidateOutcome Dossier::concludeAlone(StringRef Why) const {
  CandidateOutcome Outcome;
  for (const TrialRecord &Each : Symptoms) {
    TrialRecord &Record = Outcome.Claims.emplace_back(ClaimOutcome{Each}).Record;
    Record.WhyNotTried = Why;
    if (!Record.isConfirmed())
      Record.WhyNoFailure = Subjects.empty() || Subjects.front().IsInner ? Obstacle
                            : Fix.Edits.empty()                          ? NoFailingInput.str()
                                                                         : Why.str();
  }
  return Outcome;
}

/// What the comparisons have shown so far.
struct Dossier::Findings {
  struct OfClaim {
    TrialRecord Record;
    /// Of the witness so far. The lowest is the best.
    std::tuple<bool, bool, size_t> Rank;
    unsigned Agreements = 0; ///< Failing inputs that met the steps, and whose outputs stayed.
    bool MayDiffer = false;
    std::string StillFails;
  };
  std::vector<OfClaim> Claims;
  bool Compared = false;
  std::string Harm;
  bool HarmMayBeOthers = false;
  std::string Obstacle;
};

void Dossier::repeat(const Subject &Studied, const Root &Start, Bench &New, bool IsAlone,
                     Findings &Found) const {
  const bool HoldsFix =
      Studied.WhyCut.empty() && (!Studied.IsInner || (Start.IsKernel && !Meant.ChangesSeed));
  if (!Studied.WhyCut.empty())
    Found.Obstacle = Studied.WhyCut;
  const std::int64_t Usual = Studied.Experiments.front().Seen->Cost;
  for (const Experiment &Old : Studied.Experiments) {
    bool OldFinished = Old.Seen->End == Ending::Finished;
    if (Old.IsOrdinary && !OldFinished)
      continue;
    // The runtime's functions are deep in calls, and none is inlined here.
    constexpr std::int64_t Slowdown = 40, Slack = 2'000'000;
    std::shared_ptr<const Observation> After =
        New.run(Start, Old.Inputs, Slowdown * (OldFinished ? Old.Seen->Cost : Usual) + Slack);
    if (After->End == Ending::Unsupported) {
      Found.Obstacle = "after the fix, " + After->Why;
      return;
    }
    const Pair Runs{Start, Old, *After};
    std::vector<Difference> All = differences(*Old.Seen, *After);
    Found.Compared |=
        HoldsFix && Old.IsOrdinary && Old.isUsable() && After->End == Ending::Finished;
    if (std::optional<Difference> Harm = findHarm(Old, *After, All, Meant)) {
      Found.Harm = describe(Runs, *Harm).Sentence;
      Found.HarmMayBeOthers = !IsAlone;
      return;
    }
    for (size_t Index : Studied.Claims) {
      Findings::OfClaim &Own = Found.Claims[Index];
      Check Kind = Fix.Claims[Index].Kind;
      if (!IsAlone || !meetsFault(Old, Kind, Studied.Toward->IsMax))
        continue;
      Own.MayDiffer |= !All.empty() || !Studied.IsThorough;
      Own.Agreements += !Studied.IsInner && All.empty() && Old.isUsable();
      if (const Datum *Seed = All.empty() && !Studied.IsInner ? findSeed(*After, Meant) : nullptr;
          Seed && Kind == Check::FiniteSeed && !Old.IsOrdinary && Own.StillFails.empty())
        Own.StillFails = describe(Runs, {Seed, Seed}).Sentence;
      std::optional<Difference> Repair = findRepair(Old, *After, All, Kind, Meant);
      if (!Repair)
        continue;
      // Ordinary data make the stronger case, and then a call that a test can repeat.
      TestBody Test = writeTest(Runs, *Repair, New.Whole.isHip());
      std::tuple Rank(failsOnFiniteInput(Kind) && !Old.IsOrdinary, Test.Text.empty(),
                      Runs.inputs().size());
      if (Own.Record.isConfirmed() && Rank >= Own.Rank)
        continue;
      Own.Rank = Rank;
      Own.Record.Failure = describe(Runs, *Repair);
      Own.Record.Test = std::move(Test);
      Own.Record.Test.Unit = Studied.Toward->Unit;
    }
  }
}

std::optional<CandidateOutcome> Dossier::conclude(Finder &Functions, Bench &New,
                                                  const std::set<size_t> &Others) const {
  Findings Found;
  Found.Claims.resize(Fix.Claims.size());
  for (const Subject &Each : Subjects) {
    Expected<Root> Start = rootOf(Each, Functions);
    if (!Start)
      Found.Obstacle = "after the fix, " + toString(Start.takeError());
    else if (instanceName(Start->Function) == Each.Name && Found.Harm.empty())
      repeat(Each, *Start, New,
             none_of(Each.Reached, [&](size_t Other) { return Others.contains(Other); }), Found);
  }
  if (Found.HarmMayBeOthers)
    return std::nullopt;

  CandidateOutcome Outcome;
  if (!Found.Harm.empty())
    Outcome.Objection = because(RuleId::TrialDiffers, Found.Harm);
  std::string Why = Found.Obstacle.empty() ? Obstacle : Found.Obstacle;
  if (Why.empty())
    Why = "no ordinary input was found to compare on";
  for (auto [Own, Claimed, Symptom] : zip_equal(Found.Claims, Fix.Claims, Symptoms)) {
    ClaimOutcome &Added = Outcome.Claims.emplace_back();
    bool ChangesNothing = Own.Agreements > 0 && !Own.MayDiffer;
    if (Found.Harm.empty() && Own.Record.isConfirmed())
      Added.Record = std::move(Own.Record);
    // If the fix changes nothing, what the old code shows has another cause.
    else if (!ChangesNothing || !Own.StillFails.empty() || !Found.Harm.empty())
      Added.Record = Symptom;
    Added.Record.TriedFix = Found.Compared || !Found.Harm.empty();
    Added.Record.WhyNotTried = Added.Record.TriedFix ? "" : Why;
    // A NaN or a zero must have been in both places, since it is their order that matters.
    Added.ExampleIsUntrue = ChangesNothing && Own.StillFails.empty() && Found.Harm.empty() &&
                            (isOfSeed(Claimed.Kind) || Own.Agreements > 1);
    if (ChangesNothing && !Own.StillFails.empty() && !Outcome.Objection &&
        Subjects.front().Reached.size() == 1)
      Outcome.Objection = because(RuleId::StillFails, Own.StillFails);
    if (!Added.Record.isConfirmed())
      Added.Record.WhyNoFailure = !Found.Harm.empty() ? "its fix does harm"
                                  : !Found.Compared   ? Why
                                  : Own.Agreements > 0
                                      ? "the fix changed no output on the inputs that were tried"
                                      : NoFailingInput.str();
  }
  return Outcome;
}

} // namespace infimum::trial
