// Shows a fault with the old code alone, where there is no new code to compare with. A second run
// on nearby input is the control.
//
//   peak([-1e38]) returns -1e38, so that output is the maximum. peak([-inf]) must then return -inf.
#ifndef INFIMUM_TRIAL_SYMPTOMS_H
#define INFIMUM_TRIAL_SYMPTOMS_H

#include "Trial/Bench.h"
#include "Trial/Trials.h"

namespace infimum::trial {

/// Looks near \p Path, which is from steer(), for a call that shows the fault \p Claimed. With
/// \p TakesSeed the function is a kernel that may get the seed from its launcher. The record has at
/// most a Failure and a Test.
TrialRecord findSymptom(Probe &Runs, const Run &Path, const Claim &Claimed, const Lead &Toward,
                        bool TakesSeed);

} // namespace infimum::trial

#endif
