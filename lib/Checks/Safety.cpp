#include "Checks/Safety.h"
#include "Flow/KnownCalls.h"

namespace infimum {

static bool anyStep(const CheckContext &Context, llvm::function_ref<bool(const Step &)> Test) {
  return llvm::any_of(llvm::make_pointee_range(Context.TheReduction.Steps), Test);
}

static Reason careForSeed(const CheckContext &Context) {
  const Uses &Used = Context.TheReduction.Used;
  if (Used.Unseen && Context.TheReduction.Filter)
    return because(RuleId::FilteredSeed, Context.at(*Context.TheReduction.Filter));
  const auto &Tests = Context.Unit.InputSentinelTests;
  for (const Seed &Start : Context.TheReduction.Seeds)
    if (Used.Unseen && standsForIdentity(Start.Kind) && Tests.contains(Start.constant().Value))
      return because(RuleId::SentinelElsewhere, describePlace(Tests.at(Start.constant().Value)));
  if (Used.Subtracted)
    return because(RuleId::Subtracted, Context.at(*Used.Subtracted));
  if (Used.Scaled && Context.TheReduction.Filter)
    return because(RuleId::Scaled, Context.at(*Used.Scaled));
  if (Used.Truncated)
    return because(RuleId::Truncated, Context.at(*Used.Truncated));
  if (Used.InfinityTest)
    return because(RuleId::InfinityTest, Context.at(*Used.InfinityTest));
  return {};
}

static Reason careForStep(const CheckContext &Context, const Finding &Found) {
  const Reduction &TheReduction = Context.TheReduction;
  if (Found.Kind == Check::ZeroOrder)
    return {};
  NanBehaviour Contrary = Context.Propagates ? NanBehaviour::Tested : NanBehaviour::Propagates;
  if (anyStep(Context, [&](const Step &Each) {
        NanBehaviour Now = Context.behaviour(Each);
        bool IsCudnn = Each.Known && Each.Known->Kind == CallKind::DescribedReduction;
        return !IsCudnn && (Now == NanBehaviour::Tested || Now == Contrary);
      }))
    return because(RuleId::MixedStages);
  if (!Context.Propagates)
    return {};
  if (TheReduction.Used.Lookup)
    return because(RuleId::Lookup, Context.at(*TheReduction.Used.Lookup));
  if (TheReduction.MeasuresError && TheReduction.Used.Unseen &&
      TheReduction.Used.Thresholds.empty())
    return because(RuleId::ErrorOutOfSight);
  if (TheReduction.StartsUnseen && Context.Policy == NanPolicy::Auto &&
      Found.Kind == Check::NanOrder)
    return because(RuleId::StartOutOfSight);
  return {};
}

Reason reasonForCare(const CheckContext &Context, const Finding &Found) {
  const Reduction &TheReduction = Context.TheReduction;
  if (TheReduction.Kind == ReductionKind::Lone)
    return because(RuleId::LoneStep);
  if (!TheReduction.Indices.empty() ||
      anyStep(Context, [](const Step &Each) { return Each.Form == StepForm::Search; }))
    return because(RuleId::IndexTies);
  if (anyStep(Context, std::mem_fn(&Step::isAtomic)))
    return because(RuleId::AtomicSlot);
  if (anyStep(Context, [](const Step &Each) { return Each.OnWrapper; }))
    return because(RuleId::NumberClass);
  if (Found.Kind != Check::LibrarySeed && TheReduction.Hidden)
    return because(RuleId::HiddenCode, describePlace(TheReduction.Hidden->At));
  bool IsSeed = Found.NewNanRule == NanPolicy::Auto || Found.Kind == Check::LibrarySeed;
  Reason Why = IsSeed ? careForSeed(Context) : Reason();
  return !Why && Found.NewNanRule != NanPolicy::Auto ? careForStep(Context, Found) : Why;
}

} // namespace infimum
