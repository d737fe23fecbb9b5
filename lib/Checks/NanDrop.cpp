// nan-drop: a step that loses a NaN which ought to reach the result.
#include "Checks/Examples.h"

namespace infimum {

void checkNanDrop(CheckContext &Context) {
  const Reduction &TheReduction = Context.TheReduction;
  bool IsErrorCheck = TheReduction.isErrorCheck();
  if (!IsErrorCheck && Context.Policy != NanPolicy::Propagate)
    return;
  for (const Step *TheStep : TheReduction.Steps) {
    NanBehaviour Now = Context.behaviour(*TheStep);
    // nan-order leaves clamps and largest-error checks to this check.
    bool Drops =
        Now == NanBehaviour::Skips || (Now == NanBehaviour::ByOrder &&
                                       (IsErrorCheck || TheReduction.Kind == ReductionKind::Clamp));
    if (!Drops || !Context.TheReduction.meetsNan(*TheStep) || belongsToOtherCheck(*TheStep))
      continue;
    Finding &Found =
        Context
            .reportStep(Check::NanDrop, *TheStep,
                        IsErrorCheck ? "largest error drops NaN, so NaN output passes the check"
                                     : Context.TheReduction.noun() + " drops NaN")
            .Found;
    Found.Example = nanExample(Context, *TheStep);
    if (IsErrorCheck)
      for (const Node *Test : llvm::make_first_range(TheReduction.Used.Thresholds))
        relate(Found, Context.Code.place(*Test), "compared with a tolerance here");
  }
}

} // namespace infimum
