// finite-seed: a seed at the type's finite limit.
#include "Checks/CheckContext.h"

namespace infimum {

void checkFiniteSeed(CheckContext &Context) {
  // A search whose index starts at a real element gives the same index from any losing seed.
  const Reduction &TheReduction = Context.TheReduction;
  if (!TheReduction.Used.Any && TheReduction.IndexSentinels.empty())
    return;
  for (const Seed &Start : TheReduction.Seeds) {
    if (Start.Fault != SeedFault::Infinities)
      continue;
    Finding &Found = Context.reportSeed(Check::FiniteSeed, Start, "").Found;
    if (Start.Kind == SeedKind::HandPicked)
      Found.Severity = Level::Note;
  }
}

} // namespace infimum
