// nan-order: a result that depends on where a NaN sits.
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

void checkNanOrder(Case &This) {
  if (This.Whole.Is == Reduction::Kind::Clamp || This.Whole.isErrorCheck())
    return;
  for (const Step *Combine : This.Whole.Steps) {
    if (This.behaviour(*Combine) != NanBehaviour::ByOrder || !This.meetsNan(*Combine) ||
        belongsToOtherCheck(*Combine))
      continue;
    Finding &Found =
        This.reportStep(Check::NanOrder, *Combine, This.noun() + " depends on where a NaN sits");
    Found.Example = nanExample(This, *Combine);
  }
}

} // namespace infimum
