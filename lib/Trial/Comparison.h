// Tells the differences that a fix is meant to make from those that do harm.
//
//   On an empty row, -FLT_MAX may become -inf. A mean of 2.5 may not become NaN.
#ifndef INFIMUM_TRIAL_COMPARISON_H
#define INFIMUM_TRIAL_COMPARISON_H

#include "Results/Finding.h"
#include "Trial/Experiments.h"

namespace infimum::trial {

/// What a fix is meant to change.
struct Intent {
  std::vector<double> Seeds; ///< Each becomes the identity.
  bool ChangesSeed = false;
  bool MendsFiniteInput = false; ///< The old code is wrong on some finite input.
  bool MovesTies = false;        ///< Of equal elements, another may now be picked.
  bool SkipsNan = false;
};

/// One output that is not what it was. Both are null if the runs end in different ways. One is
/// null if only the other run has it.
struct Difference {
  const Datum *Before = nullptr;
  const Datum *After = nullptr;

  bool isOfEnding() const { return !Before && !After; }
};

/// In the order of the old run's outputs.
std::vector<Difference> differences(const Observation &Before, const Observation &After);

/// One of \p All that takes a right result away.
std::optional<Difference> findHarm(const Experiment &Old, const Observation &After,
                                   llvm::ArrayRef<Difference> All, const Intent &Meant);

/// Whether a fault of this \p Kind lies in a seed.
bool isOfSeed(Check Kind);
/// Whether \p Old brought the values that a fault of this \p Kind is about to its steps.
bool meetsFault(const Experiment &Old, Check Kind, bool IsMax);
/// The one of \p All that best shows a fault of this \p Kind being mended.
std::optional<Difference> findRepair(const Experiment &Old, const Observation &After,
                                     llvm::ArrayRef<Difference> All, Check Kind,
                                     const Intent &Meant);
/// An output of \p Seen that is still one of the old seeds, or null.
const Datum *findSeed(const Observation &Seen, const Intent &Meant);

} // namespace infimum::trial

#endif
