#include "Trial/Dossier.h"
#include "Model/Leads.h"
#include "Trial/Steering.h"
#include "Trial/TestWriter.h"

using namespace llvm;

namespace infimum::trial {

static Intent intentOf(const Candidate &Fix) {
  Intent Meant;
  for (const Claim &Each : Fix.Claims) {
    Meant.ChangesSeed |=
        is_contained({Check::FiniteSeed, Check::WrongSeed, Check::LibrarySeed}, Each.Kind);
    Meant.MendsFiniteInput |= Each.Kind == Check::WrongSeed || Each.Kind == Check::FloatAtomic;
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
    : Fix(Fix), Meant(intentOf(Fix)) {
  constexpr size_t NearestCallers = 2, MostLeads = 4;
  std::vector<const Lead *> Leads;
  for (size_t Rank = 0; Rank < MostLeads; ++Rank)
    for (const Claim &Each : Fix.Claims)
      if (Rank < Each.Leads.size() && Leads.size() < MostLeads &&
          none_of(Leads, [&](const Lead *Known) { return *Known == Each.Leads[Rank]; }))
        Leads.push_back(&Each.Leads[Rank]);
  for (const Lead *Toward : Leads)
    for (ArrayRef<Note> Calls = Toward->Calls; !Calls.empty(); Calls = Calls.drop_back())
      if (Toward->Calls.size() - Calls.size() <= NearestCallers || Calls.size() == 1)
        study(*Toward, Calls, Functions, Old, Reached);
  if (Obstacle.empty())
    Obstacle = "it is in no function that can be run";
}

void Dossier::study(const Lead &Toward, ArrayRef<Note> Calls, Finder &Functions, Bench &Old,
                    FixesReached Reached) {
  if (any_of(Subjects, [&](const Subject &Each) {
        return Each.Calls.back() == Calls.back() && Each.Toward->Steps == Toward.Steps;
      }))
    return;
  auto GiveUp = [&](std::string Why) {
    if (Obstacle.empty())
      Obstacle = std::move(Why);
  };
  Expected<Root> Start = Functions.find(Calls);
  if (!Start)
    return GiveUp(toString(Start.takeError()));
  Probe Runs(Old, *Start, Toward.Steps);
  std::vector<Run> Paths = steer(Runs);

  if (!Paths.front().isUsable())
    return GiveUp(whyUnusable(Paths.front()));

  Subject &Added = Subjects.emplace_back();
  Added.Calls = Calls;
  Added.Name = instanceName(Start->Function);
  Added.Toward = &Toward;
  std::vector<Check> Kinds;
  for (auto [Index, Each] : enumerate(Fix.Claims))
    if (any_of(Each.Leads, [&](const Lead &Own) { return Own.Steps == Toward.Steps; })) {
      Added.Claims.push_back(Index);
      Kinds.push_back(Each.Kind);
    }
  Added.Experiments = runExperiments(Runs, Paths, Kinds, Toward, Added.IsThorough);
  for (const Experiment &Each : Added.Experiments)
    Added.Reached.merge(Reached(*Each.Seen));
}

/// What the comparisons have shown so far.
struct Dossier::Findings {
  struct OfClaim {
    TrialRecord Record;
    /// Of the witness so far. The lowest is the best.
    std::tuple<bool, bool, size_t> Rank;
    bool Agreed = false, MayDiffer = false;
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
    Found.Compared |= Old.IsOrdinary && Old.isUsable() && After->End == Ending::Finished;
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
      Own.Agreed |= All.empty() && Old.isUsable();
      if (const Datum *Seed = All.empty() ? findSeed(*After, Meant) : nullptr;
          Seed && Kind == Check::FiniteSeed && !Old.IsOrdinary && Own.StillFails.empty())
        Own.StillFails = describe(Runs, {Seed, Seed}).Sentence;
      std::optional<Difference> Repair = findRepair(Old, *After, All, Kind, Meant);
      if (!Repair)
        continue;
      // Ordinary data make the stronger case, and then a call that a test can repeat.
      TestBody Test = writeTest(Runs, *Repair, New.Whole.isHip());
      std::tuple Rank(Kind == Check::WrongSeed && !Old.IsOrdinary, Test.Text.empty(),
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
    Expected<Root> Start = Functions.find(Each.Calls);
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
  for (auto [Own, Claimed] : zip_equal(Found.Claims, Fix.Claims)) {
    ClaimOutcome &Added = Outcome.Claims.emplace_back();
    bool ChangesNothing = Own.Agreed && !Own.MayDiffer;
    if (Found.Harm.empty())
      Added.Record = std::move(Own.Record);
    Added.Record.TriedFix = Found.Compared || !Found.Harm.empty();
    Added.Record.WhyNotTried = Added.Record.TriedFix ? "" : Why;
    // A NaN on the step's line need not be in the place where the model's example has it.
    Added.ExampleIsUntrue = ChangesNothing && Own.StillFails.empty() && Found.Harm.empty() &&
                            is_contained({Check::FiniteSeed, Check::LibrarySeed}, Claimed.Kind);
    if (ChangesNothing && !Own.StillFails.empty() && !Outcome.Objection &&
        Subjects.front().Reached.size() == 1)
      Outcome.Objection = because(RuleId::StillFails, Own.StillFails);
    if (!Added.Record.isConfirmed())
      Added.Record.WhyNoFailure = !Found.Harm.empty() ? "its fix does harm"
                                  : !Found.Compared   ? Why
                                  : Own.Agreed
                                      ? "the fix changed no output on the inputs that were tried"
                                      : "no input was found that makes it fail";
  }
  return Outcome;
}

} // namespace infimum::trial
