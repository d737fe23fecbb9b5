#include "Checks/NanPolicy.h"

namespace infimum {

// Behaviour that is defined today stays. A stage behind one that skips sees no NaN, so only a
// step that can meet one has a say, unless it is written to skip.
static bool skipsToday(const Reduction &TheReduction) {
  return llvm::any_of(TheReduction.Steps, [&](const Step *Each) {
    // std::min skips as the standard defines it, even where some compiler's does not.
    bool SkipsByStandard = Each->Form == StepForm::Call && Each->Rule == NanRule::Compares &&
                           TheReduction.Kind == ReductionKind::Fold &&
                           !mayKeepNan(*Each, TheReduction);
    return (behaviourOf(*Each, TheReduction) == NanBehaviour::Skips || SkipsByStandard) &&
           !Each->isLibraryCall() &&
           (Each->Rule == NanRule::Skips || Each->Result->input(1)->Can.Any.MayBeNan);
  });
}

static bool shouldSkip(const Reduction &TheReduction) {
  // cuDNN's caller chooses the rule.
  bool HasChoice = TheReduction.Steps.front()->Rule != NanRule::Propagates;
  return skipsToday(TheReduction) || (HasChoice && TheReduction.originOfNan());
}

bool shouldPropagate(const Reduction &TheReduction, NanPolicy Policy) {
  if (TheReduction.mustShowNan() || Policy != NanPolicy::Auto)
    return TheReduction.mustShowNan() || Policy == NanPolicy::Propagate;
  return !shouldSkip(TheReduction) &&
         llvm::none_of(llvm::make_pointee_range(TheReduction.Siblings), shouldSkip);
}

} // namespace infimum
