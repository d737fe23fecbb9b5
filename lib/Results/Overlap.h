// Tells whether two edits can both be applied.
//
//   Edits of bytes 4-9 and 8-12 overlap. Edits of bytes 4-8 and 8-12 only touch.
#ifndef INFIMUM_RESULTS_OVERLAP_H
#define INFIMUM_RESULTS_OVERLAP_H

#include "Results/Finding.h"

namespace infimum {

/// Whether the result of editing both \p A and \p B would be unclear: one starts inside the other,
/// or both insert at one offset. An insertion at either end of a range does not overlap it. Among
/// sorted places, those that overlap one place and come after it follow it directly.
bool overlaps(const Place &A, const Place &B);

} // namespace infimum

#endif
