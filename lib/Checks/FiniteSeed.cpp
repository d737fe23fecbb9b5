// finite-seed: a seed at the type's finite limit.
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

void checkFiniteSeed(Case &This) {
  // A search whose index starts at a real element gives the same index from any losing seed.
  const Reduction &Whole = This.Whole;
  if (!Whole.Used.Any && Whole.IndexSentinels.empty())
    return;
  for (const Seed &Start : Whole.Seeds)
    if (faultOf(Start, Whole) == Check::FiniteSeed)
      This.reportSeed(Check::FiniteSeed, Start, "");
}

} // namespace infimum
