#include "Checks/NanPolicy.h"

namespace infimum {

bool shouldPropagate(const Reduction &TheReduction, NanPolicy Policy) {
  if (TheReduction.isErrorCheck() || Policy != NanPolicy::Auto)
    return TheReduction.isErrorCheck() || Policy == NanPolicy::Propagate;
  // Behaviour that is defined today stays. A stage behind one that skips sees no NaN, so only a
  // step that can meet one has a say, unless it is written to skip.
  return llvm::none_of(TheReduction.Steps, [&](const Step *Each) {
    // std::min skips as the standard defines it, even where some compiler's does not.
    bool SkipsByStandard = Each->Form == StepForm::Call && Each->Rule == NanRule::Compares &&
                           TheReduction.Kind == ReductionKind::Fold &&
                           !Each->Result->input(0)->MayBeNan;
    return (behaviourOf(*Each, TheReduction) == NanBehaviour::Skips || SkipsByStandard) &&
           !Each->isLibraryCall() &&
           (Each->Rule == NanRule::Skips || Each->Result->input(1)->MayBeNan);
  });
}

} // namespace infimum
