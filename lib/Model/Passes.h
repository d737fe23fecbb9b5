// The passes that build a model, in order.
#ifndef INFIMUM_MODEL_PASSES_H
#define INFIMUM_MODEL_PASSES_H

#include "Flow/Inventory.h"
#include "Model/Model.h"

namespace infimum {

/// Joins the steps of \p Flow into reductions, with their seeds and indices.
///
///   A loop's fmaxf feeds a shuffle's fmaxf: one reduction, with two steps.
std::vector<Reduction> groupSteps(const Graph &Flow);

/// Finds what the results of \p Reductions, which are all those of \p Flow, are there for.
///
///   `expf(x - m)` makes m a softmax shift.
void findUses(const Graph &Flow, llvm::MutableArrayRef<Reduction> Reductions);

/// Finds the reductions that are other paths to the same output.
///
///   `if (aligned) wide<<<...>>>(out); else scalar<<<...>>>(out);`
void findSiblings(llvm::MutableArrayRef<Reduction> Reductions);

/// Finds the steps that an `else` keeps from the elements which the opposite reduction takes.
///
///   `if (x < low) low = x; else if (x > high) high = x;`
void findPreemptedSteps(llvm::MutableArrayRef<Reduction> Reductions);

/// Finds an accumulator or index whose first value is no constant, and is of no use as a result.
///
///   `float m;`, or `int at = n;`
void findLooseStarts(Reduction &TheReduction, const SourceMap &Code, DroppedCode &Dropped);

/// Finds the limits that do not have the value which their name says, whatever their use.
///
///   `std::numeric_limits<__half>::lowest()` is 0, and `long m = -INFINITY` is undefined.
std::vector<MisreadLimit> findMisreadLimits(const Inventory &Contents, const SourceMap &Code);

/// What can wrongly lose to \p Start.
///
///   Only -inf loses to -FLT_MAX, but every negative number loses to FLT_MIN.
SeedFault faultOf(const Seed &Start, const Reduction &TheReduction);

/// Picks the spelling that stands for each seed, and notes the constants that have other uses.
///
///   `const float Low = -FLT_MAX; m = Low;` is spelled at -FLT_MAX if Low serves nothing else.
void chooseSeedSpellings(Model &Built, const Inventory &Contents, SourceMap &Code);

/// Whether a compile-time condition picks an infinite seed instead of \p Start in other builds.
///
///   `float m = HasInfinity ? -INFINITY : -FLT_MAX;`
bool hasInfiniteAlternative(const Seed &Start, const SourceMap &Code);

} // namespace infimum

#endif
