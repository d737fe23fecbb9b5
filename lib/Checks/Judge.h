// Runs the checks on one reduction, gives each fault its fix, and gives each fix its verdict.
//
//   `m = -FLT_MAX; ...; *out = m;` gives one finite-seed finding with a safe fix.
#ifndef INFIMUM_CHECKS_JUDGE_H
#define INFIMUM_CHECKS_JUDGE_H

#include "Model/Terrain.h"
#include "Model/UnitFacts.h"

namespace infimum {

/// What this unit alone can say of \p TheReduction. Unless it \p Objects, it keeps and pins
/// nothing.
Assessment judge(const Reduction &TheReduction, const UnitFacts &Unit, const Terrain &Land,
                 NanPolicy Policy, bool Objects);

/// The limits of \p Unit that are wrong whatever their use, less those that a reduction reports.
Assessment judgeLimits(const UnitFacts &Unit, const SourceMap &Code,
                       llvm::ArrayRef<Assessment> OfReductions);

} // namespace infimum

#endif
