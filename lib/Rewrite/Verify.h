// Withdraws the fixes that would add a compile error.
#ifndef INFIMUM_REWRITE_VERIFY_H
#define INFIMUM_REWRITE_VERIFY_H

#include "Rewrite/Fix.h"
#include "Rewrite/Rewriter.h"
#include "Results/Result.h"

namespace infimum {

/// What the compiler makes of the project with some edits applied.
struct Trial {
  Changes Changed;
  std::vector<UnitResult> Units;
};

/// Withdraws \p Fixes until \p Try shows no error beyond those of \p Before. An error is old if
/// there was one on the same line: a drop-in fails where the call did, but in other words.
void withdrawBreakingFixes(llvm::MutableArrayRef<Fix> Fixes, const RunResult &Before,
                           Sources &Files, llvm::function_ref<Trial(llvm::ArrayRef<Edit>)> Try);

} // namespace infimum

#endif
