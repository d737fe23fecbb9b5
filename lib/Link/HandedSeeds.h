// Joins a seed in one unit to the reduction in another that starts from it.
#ifndef INFIMUM_LINK_HANDEDSEEDS_H
#define INFIMUM_LINK_HANDEDSEEDS_H

#include "Results/Result.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace infimum {

/// Whether a port, as the first unit names it, can be the one of that name in the second.
using MeanTheSame = llvm::function_ref<bool(const UnitResult *, const Port &, const UnitResult *)>;

/// A finding for each faulty fill of a requested unit that another unit reduces into. None has a
/// fix.
Assessment joinHandedSeeds(const RunResult &Result, MeanTheSame Connects);

} // namespace infimum

#endif
