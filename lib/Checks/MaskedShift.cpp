// masked-shift: a running softmax that takes -inf from -inf when a whole tile is masked.
#include "Checks/CheckContext.h"

namespace infimum {

void checkMaskedShift(CheckContext &Context) {
  const Reduction &TheReduction = Context.TheReduction;
  if (!TheReduction.Used.Masked || Context.Unit.FiniteMath)
    return;
  const MaskedShift &Masked = *TheReduction.Used.Masked;
  Fault &Added = Context.report(
      Check::MaskedShift, Context.Code.place(*Masked.Difference), Masked.Difference->In,
      "a tile of masked scores makes this -inf - -inf, and the sum stays NaN", {});
  Added.Found.Severity = Masked.CanCoverAll ? Level::Warning : Level::Note;
  Added.Doubt = because(RuleId::GuardShift);
  Added.Found.Example = "a first tile of [-inf, -inf] would give nan instead of adding 0";
  if (Masked.Mask)
    relate(Added.Found, Context.Code.place(*Masked.Mask), "masked here");
  for (const Seed &Start : TheReduction.Seeds)
    relate(Added.Found, Context.Code.place(Start.site()), "the shift starts here");
}

} // namespace infimum
