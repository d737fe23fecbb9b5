// The verdict "kept": code that looks faulty, but that a change would harm.
//
//   `m = -FLT_MAX; ...; expf(x - m)` must not start from -inf.
#ifndef INFIMUM_CHECKS_KEPT_H
#define INFIMUM_CHECKS_KEPT_H

#include "Checks/CheckContext.h"

namespace infimum {

struct KeptVerdict {
  Reason Why;
  bool SeedsOnly = false; ///< Its steps are still judged.
};

/// Why a change to the reduction would do harm, if it would.
std::optional<KeptVerdict> reasonToKeep(const CheckContext &Context);
/// Whether \p Start is wrong even in a reduction that is kept.
bool isFaultEvenIfKept(const Reduction &TheReduction, const Seed &Start);

} // namespace infimum

#endif
