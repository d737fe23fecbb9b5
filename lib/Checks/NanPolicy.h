// Decides what NaN should do in a reduction.
//
//   Under `auto`, a ternary beside a stage that calls fmaxf should skip NaN too.
#ifndef INFIMUM_CHECKS_NANPOLICY_H
#define INFIMUM_CHECKS_NANPOLICY_H

#include "Model/Reduction.h"

namespace infimum {

/// Whether NaN should win in \p TheReduction, as opposed to being skipped.
bool shouldPropagate(const Reduction &TheReduction, NanPolicy Policy);

} // namespace infimum

#endif
