// Finds where finite data can give NaN, and how that NaN leaves the entry point.
//
//   In `void ratios(float *r, ...) { r[i] = a[i] / b[i]; }`, the NaN of 0 / 0 leaves through r.
#ifndef INFIMUM_MODEL_MADENAN_H
#define INFIMUM_MODEL_MADENAN_H

#include "Model/Terrain.h"

namespace infimum {

/// Whether \p Operation can give NaN when its own operands are finite.
bool makesNan(const Node *Operation);
/// One exit for each port. Its place is the operation that makes the NaN.
std::vector<Exit> exitsOfMadeNan(const Graph &Flow, const Terrain &Land);

} // namespace infimum

#endif
