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
  if (anyStep(Context, [&](const Step &Each) { return Context.letsNanWinAnew(Each); })) {
    if (const Node *Origin = TheReduction.originOfNan())
      return because(RuleId::MadeNan, Context.at(*Origin));
    if (const Node *Source = TheReduction.MeasuresError ? nullptr : TheReduction.opaqueSource())
      return because(RuleId::UnseenElements, Context.at(*Source));
  }
  if (TheReduction.MeasuresError && TheReduction.Used.Unseen &&
      TheReduction.Used.Thresholds.empty())
    return because(RuleId::ErrorOutOfSight);
  if (TheReduction.hasUncertainStart() && Context.Policy == NanPolicy::Auto &&
      Found.Kind == Check::NanOrder)
    return because(RuleId::StartOutOfSight);
  return {};
}

Reason reasonForCare(const CheckContext &Context, const Finding &Found) {
  const Reduction &TheReduction = Context.TheReduction;
  if (TheReduction.NanBits && Found.NewNanRule == NanPolicy::Propagate)
    return because(RuleId::NanBits, Context.at(*TheReduction.NanBits));
  if (const Node *Origin = Context.Propagates && TheReduction.Kind == ReductionKind::Fold &&
                                   !TheReduction.MeasuresError &&
                                   Found.NewNanRule != NanPolicy::Auto
                               ? TheReduction.originOfNan()
                               : nullptr;
      Origin && !anyStep(Context, [&](const Step &Each) {
        return ruleFollowedBy(Each, TheReduction) != NanPolicy::Ignore;
      }))
    return because(RuleId::SkipsMadeNan, Context.at(*Origin));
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
    return because(RuleId::HiddenCode, atPlace(TheReduction.Hidden->At));
  if (const Node *Start = Found.Kind == Check::ZeroOrder ? TheReduction.opaqueSource() : nullptr)
    return because(RuleId::UnseenElements, Context.at(*Start));
  if (Context.Land.CutShort)
    return because(RuleId::OverBudget, atPlace(*Context.Land.CutShort));
  bool IsSeed = Found.NewNanRule == NanPolicy::Auto || Found.Kind == Check::LibrarySeed;
  Reason Why = IsSeed ? careForSeed(Context) : Reason();
  return !Why && Found.NewNanRule != NanPolicy::Auto ? careForStep(Context, Found) : Why;
}

} // namespace infimum
