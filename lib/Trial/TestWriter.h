// Writes the main() of a regression test, which makes the call of a witness for real.
//
//   It sets x[0] = -INFINITY, starts peak<<<1, 32>>>(x, 1, out), and exits with 0 only if out[0]
//   is -INFINITY.
#ifndef INFIMUM_TRIAL_TESTWRITER_H
#define INFIMUM_TRIAL_TESTWRITER_H

#include "Trial/Wording.h"

namespace infimum::trial {

/// Its Unit is left empty.
TestBody writeTest(const Pair &Runs, const Difference &Change, bool IsHip);

} // namespace infimum::trial

#endif
