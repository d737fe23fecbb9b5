// zero-order: a comparing step that always skips NaN, but gives -0 or +0 by order.
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

void checkZeroOrder(Case &This) {
  const Reduction &Whole = This.Whole;
  if (Whole.Is != Reduction::Kind::Fold || This.Propagates || !Whole.Indices.empty() ||
      !Whole.mayBeNegative() || !Whole.mayBeSpecial())
    return;
  for (const Step *Combine : Whole.Steps) {
    if (Combine->Rule != NanRule::Compares || This.behaviour(*Combine) != NanBehaviour::Skips ||
        isAtomic(*Combine) || isLibraryCall(*Combine) || Combine->Shape == Step::Form::Search)
      continue;
    // The sign of a zero is not worth a person's time where no plain fix settles it.
    if (Patch Remedy = fixStep(This, *Combine);
        Remedy.Safety == Verdict::Manual || !Remedy.OrdersZeros)
      continue;
    Finding &Found = This.reportStep(Check::ZeroOrder, *Combine,
                                     This.noun() + " gives -0 or +0 depending on order");
    Found.Example = zeroExample(This, *Combine);
  }
}

} // namespace infimum
