// nan-drop: a step that loses a NaN which ought to reach the result.
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

void checkNanDrop(Case &This) {
  const Reduction &Whole = This.Whole;
  bool IsErrorCheck = Whole.isErrorCheck();
  if (!IsErrorCheck && This.In.Policy != NanPolicy::Propagate)
    return;
  for (const Step *Combine : Whole.Steps) {
    NanBehaviour Now = This.behaviour(*Combine);
    // nan-order leaves clamps and largest-error checks to this check.
    bool Drops =
        Now == NanBehaviour::Skips ||
        (Now == NanBehaviour::ByOrder && (IsErrorCheck || Whole.Is == Reduction::Kind::Clamp));
    if (!Drops || !This.meetsNan(*Combine) || belongsToOtherCheck(*Combine))
      continue;
    Finding &Found =
        This.reportStep(Check::NanDrop, *Combine,
                        IsErrorCheck ? "largest error drops NaN, so NaN output passes the check"
                                     : This.noun() + " drops NaN");
    Found.Example = nanExample(This, *Combine);
    if (IsErrorCheck)
      for (const Node *Test : llvm::make_first_range(Whole.Used.Thresholds))
        This.relate(Found, This.Code.place(*Test), "compared with a tolerance here");
  }
}

} // namespace infimum
