// Runs the walks that other units need: from each place that a fix may change, and from each way
// into the unit's functions. Link joins them up.
//
//   a.cu: "if the seed on line 3 changes, -inf leaves through the second parameter of row_max".
//   b.cu: "if -inf comes back from that parameter, line 9 gives NaN".
#ifndef INFIMUM_MODEL_SUMMARIES_H
#define INFIMUM_MODEL_SUMMARIES_H

#include "Model/Model.h"

namespace infimum {

/// The watches and summaries of a unit whose reductions gave \p Judged.
std::vector<Assessment> summarise(Model &Built, llvm::ArrayRef<Assessment> Judged);

} // namespace infimum

#endif
