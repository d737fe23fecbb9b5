// The parts of CUB that reductions use. hipCUB has the same ones, in the namespace __CUB.

#include "toolkit.h"

#include "collectives.h"
#include "iterators.h"
#include "number_limits.h"
#include "ranges.h"

namespace __CUB {
#include "cub/values.inc"

#include "cub/block.inc"
#include "cub/device.inc"
} // namespace __CUB
