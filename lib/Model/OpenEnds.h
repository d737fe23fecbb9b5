// The two halves of a reduction whose seed and steps are in different units.
//
//   cudaMemset(out, 0, bytes); pool(x, out);      a seed that is handed to pool()
//   out[j] = fmaxf(out[j], x[i]);                 in pool(), an accumulator that is left open
#ifndef INFIMUM_MODEL_OPENENDS_H
#define INFIMUM_MODEL_OPENENDS_H

#include "Model/Model.h"

namespace infimum {

/// The constants that fill memory which \p Entry hands, untouched, to a function out of sight.
std::vector<HandedSeed> handedSeeds(const EntryModel &Entry);
/// The parameters of \p Entry into whose memory it reduces with no seed of its own.
std::vector<OpenAccumulator> openAccumulators(const EntryModel &Entry);

} // namespace infimum

#endif
