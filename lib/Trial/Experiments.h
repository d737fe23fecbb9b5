// The inputs on which old and new code are compared: ordinary ones, and those that should show a
// fault.
//
//   For a maximum that starts from -FLT_MAX: positive, mixed, zero and tied data, an empty row, and
//   a row that is all -inf.
#ifndef INFIMUM_TRIAL_EXPERIMENTS_H
#define INFIMUM_TRIAL_EXPERIMENTS_H

#include "Results/Finding.h"
#include "Trial/Bench.h"

namespace infimum::trial {

/// A run of the old code, to be repeated on the new.
struct Experiment : Run {
  bool IsOrdinary = false; ///< All its input is finite.
  bool HasOwnData = false; ///< The function takes no floats from us, on any path.
};

/// Runs the old code on variations of \p Paths, which are from steer(), for faults of these
/// \p Kinds. Sets \p IsThorough if every series of floats got its turn.
std::vector<Experiment> runExperiments(Probe &Runs, llvm::ArrayRef<Run> Paths,
                                       llvm::ArrayRef<Check> Kinds, const Lead &Toward,
                                       bool &IsThorough);

} // namespace infimum::trial

#endif
