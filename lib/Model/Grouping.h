// What the files that join steps into reductions share.
#ifndef INFIMUM_MODEL_GROUPING_H
#define INFIMUM_MODEL_GROUPING_H

#include "Flow/Graph.h"
#include "Model/Reduction.h"
#include "llvm/ADT/DenseSet.h"

namespace infimum {

/// Whether \p Load reads scratch memory of a kernel, as opposed to its input.
bool isStaging(const Node &Load);

// Starts.cpp
/// The kind of seed that \p Value, which reaches \p TheStep, is. Nothing if it is a datum.
std::optional<SeedKind> seedKindAt(const Node &Value, const Step &TheStep);
/// Whether a condition picks \p Value in place of what a step left in shared memory.
bool padsPartialResults(const Node &Value);
/// What the variable that \p Value is read from held before the loops that carry it.
const Node *valueBeforeLoops(const Node *Value);
/// Whether the first element replaces the accumulator of \p TheStep, whatever that holds.
bool takesFirst(const Step &TheStep);
/// The constants that a function returns in place of \p TheStep, if that takes in the result of a
/// recursive call. Nothing if it does not.
std::optional<NodeSet> baseCasesOf(const Step &TheStep);
/// The finite limits that an exclusive scan gives its first lane, in place of the result of
/// \p TheStep that the other lanes get from their neighbours.
NodeSet firstLaneValuesOf(const Step &TheStep);

// Indices.cpp
/// Adds the indices that \p TheStep picks, and the sentinels that they start from.
void addIndices(Reduction &TheReduction, const Step &TheStep);
/// Whether \p TheStep lets an element replace an empty accumulator, but also lets an empty
/// partial result replace an element.
bool testsOneSideForEmpty(const Reduction &TheReduction, const Step &TheStep);

// Exchanges.cpp
/// The steps that lose neither operand, as in a sort.
llvm::DenseSet<const Step *> findExchanges(const Graph &Flow);

// Distances.cpp
/// Whether \p Value is the size of a difference between values, or of a sum of such differences.
bool isDistance(const Node *Value);

/// Whether \p TheStep meets its own result only because all of an array is one cell.
///
///   `x[i] = max(x[i], y[i])`, or `x[k] = max(x[k], floor)` in a loop over k.
bool isElementwise(const Step &TheStep);

} // namespace infimum

#endif
