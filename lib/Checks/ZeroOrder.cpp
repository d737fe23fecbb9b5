// zero-order: a comparing step that always skips NaN, but gives -0 or +0 by order.
#include "Checks/Examples.h"

namespace infimum {

void checkZeroOrder(CheckContext &Context) {
  const Reduction &TheReduction = Context.TheReduction;
  if (TheReduction.Kind != ReductionKind::Fold || Context.Propagates ||
      !TheReduction.Indices.empty() || !TheReduction.isLikelyNegative() ||
      !TheReduction.mayBeSpecial())
    return;
  for (const Step *TheStep : TheReduction.Steps) {
    if (TheStep->Rule != NanRule::Compares || Context.behaviour(*TheStep) != NanBehaviour::Skips ||
        TheStep->isAtomic() || TheStep->isLibraryCall() || TheStep->Form == StepForm::Search)
      continue;

    Finding &Found =
        Context
            .reportStep(Check::ZeroOrder, *TheStep,
                        Context.TheReduction.noun() + " gives -0 or +0 depending on order")
            .Found;
    Found.Severity = Level::Note;
    Found.Example = zeroExample(Context, *TheStep);
  }
}

} // namespace infimum
