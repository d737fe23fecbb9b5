// nan-order: a result that depends on where a NaN sits.
#include "Checks/Examples.h"

namespace infimum {

void checkNanOrder(CheckContext &Context) {
  if (Context.TheReduction.Kind == ReductionKind::Clamp || Context.TheReduction.isErrorCheck())
    return;
  for (const Step *TheStep : Context.TheReduction.Steps) {
    if (Context.behaviour(*TheStep) != NanBehaviour::ByOrder ||
        !Context.TheReduction.meetsNan(*TheStep) || belongsToOtherCheck(*TheStep))
      continue;
    Finding &Found = Context
                         .reportStep(Check::NanOrder, *TheStep,
                                     Context.TheReduction.noun() + " depends on where a NaN sits")
                         .Found;
    Found.Example = nanExample(Context, *TheStep);
  }
}

} // namespace infimum
