// Finds the tests and differences that show what a reduction's author expects of its result.
//
//   `if (!isfinite(m))` expects a NaN among the elements to reach m.
#ifndef INFIMUM_MODEL_TESTS_H
#define INFIMUM_MODEL_TESTS_H

#include "Flow/Graph.h"
#include "Model/Reduction.h"

namespace infimum {

/// Sets the stray test, the NaN test, the alarm and the sign test of a fold whose thresholds are
/// known. \p StepTests are the tests that are part of some step.
void findTests(const Graph &Flow, const NodeSet &StepTests, Reduction &TheReduction);

/// The one of \p Differences that takes a partial result of \p TheReduction from a masked score.
std::optional<MaskedShift> findMaskedShift(const Reduction &TheReduction,
                                           llvm::ArrayRef<const Node *> Differences,
                                           const NodeSet &StepTests);

} // namespace infimum

#endif
