// arg-index: an argmax or argmin that can return its sentinel index.
#include "Checks/Examples.h"
#include "Flow/KnownCalls.h"

namespace infimum {

static void checkLibrarySearch(CheckContext &Context, const Step &Call) {
  if (!Call.Seeded)
    return;
  Finding &Found =
      Context
          .reportStep(Check::ArgIndex, Call,
                      Context.TheReduction.noun() + " can return its seed, with index 1")
          .Found;
  Found.Severity = Level::Warning;
  double Limit = largest(Call.Result->Type);
  Found.Example = seedExample(Context, Call.Result->Type,
                              Context.TheReduction.Dir == Direction::Max ? -Limit : Limit);
}

static bool ordersIndices(const Step &TheStep) {
  return TheStep.Known && TheStep.Known->isRuntime() && TheStep.Known->Kind != CallKind::Order;
}

// An index that is only stored may be tested by whoever reads it.
static void weighByUse(CheckContext &Context, Fault &Added) {
  const Node *Access = Context.TheReduction.Used.Subscript;
  // Zero may be a threshold, under which the sentinel says that nothing matched.
  bool MayMeanNone = llvm::any_of(Context.TheReduction.Seeds,
                                  [](const Seed &Start) { return Start.Kind == SeedKind::Zero; });
  if (!Access && (Context.TheReduction.Used.IndexTest || MayMeanNone))
    Added.Found.Severity = Level::Note;
  // A ray that misses gives NaN from finite data, and the sentinel is then the right answer.
  if (const Node *Origin = Access ? nullptr : Context.TheReduction.originOfNan()) {
    Added.Found.Severity = Level::Note;
    if (!Added.Doubt)
      Added.Doubt = because(RuleId::SkipsMadeNan, Context.at(*Origin));
  }
  if (!Access)
    return;
  Added.Found.Severity = Level::Error;
  Added.AdviceIfKept = "test the index, or start it at the first element";
  if (Access->Source)
    relate(Added.Found, Context.Code.place(*Access), "used as a subscript here");
}

static void checkLooseIndex(CheckContext &Context, const LooseStart &Start) {
  Fault &Added = Context.report(Check::ArgIndex, Start.At, Start.In,
                                Context.TheReduction.noun() +
                                    (Start.IsUnset ? " can return an index that was never set"
                                                   : " can return the index past its last element"),
                                {});
  Added.Doubt = because(RuleId::IndexStart);
  Added.Found.Example = "[nan, nan] would leave the index as it was instead of giving 0";
  relate(Added.Found, Context.Code.place(*Context.TheReduction.Indices.front().On),
         "the index is only replaced here");
  weighByUse(Context, Added);
}

void checkArgIndex(CheckContext &Context) {
  const Reduction &TheReduction = Context.TheReduction;
  for (const Step *TheStep : TheReduction.Steps)
    if (TheStep->Form == StepForm::Search)
      checkLibrarySearch(Context, *TheStep);
  if (TheReduction.Kind != ReductionKind::Fold ||
      (TheReduction.IndexSentinels.empty() && !TheReduction.IndexStart) ||
      !TheReduction.mayBeSpecial())
    return;
  // Under a seed that is a threshold, the sentinel says that nothing passed it.
  bool MeansNone =
      TheReduction.Seeds.empty() || llvm::any_of(TheReduction.Seeds, [&](const Seed &Start) {
        return Start.Kind == SeedKind::Bound || (Start.Kind == SeedKind::Zero && !Start.isFaulty());
      });
  const Step &First = *TheReduction.Indices.front().On;
  if (MeansNone || Context.behaviour(First) == NanBehaviour::Tested || ordersIndices(First))
    return;
  if (TheReduction.IndexSentinels.empty())
    return checkLooseIndex(Context, *TheReduction.IndexStart);

  // A row of NaN now yields one, so a later stage that only compares values has to change too.
  std::vector<const Step *> Steps;
  for (const Step *TheStep : TheReduction.Steps) {
    bool HasIndex =
        llvm::any_of(TheReduction.Indices, [&](const Index &Each) { return Each.On == TheStep; });
    if (HasIndex ? !ordersIndices(*TheStep)
                 : TheStep->Rule == NanRule::Compares && !belongsToOtherCheck(*TheStep) &&
                       Context.behaviour(*TheStep) != NanBehaviour::Tested)
      Steps.push_back(TheStep);
  }

  for (const Node *Sentinel : TheReduction.IndexSentinels) {
    Fault &Added =
        Context.report(Check::ArgIndex, Context.Code.place(*Sentinel), Sentinel->In,
                       Context.TheReduction.noun() + " can return its sentinel index", Steps);
    relate(Added.Found, Context.Code.place(First), "the index is only replaced here");
    Added.Found.Example = indexExample(Context, *Sentinel);
    weighByUse(Context, Added);
  }
}

} // namespace infimum
