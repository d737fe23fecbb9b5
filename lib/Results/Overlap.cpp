#include "Results/Overlap.h"

namespace infimum {

bool overlaps(const Place &A, const Place &B) {
  if (A.File != B.File)
    return false;
  if (A.Length == 0 && B.Length == 0)
    return A.Offset == B.Offset;
  return A.Offset < B.Offset + B.Length && B.Offset < A.Offset + A.Length;
}

} // namespace infimum
