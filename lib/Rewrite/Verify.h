// Withdraws the fixes that would add a compile error.
//
//   If the new text has an error on line 12 and the old had none, the fix that edits line 12 goes.
#ifndef INFIMUM_REWRITE_VERIFY_H
#define INFIMUM_REWRITE_VERIFY_H

#include "Results/Changes.h"
#include "Results/Result.h"
#include "Results/Sources.h"
#include "Rewrite/Fix.h"

namespace infimum {

/// What the compiler makes of the project with some edits applied.
struct Reparse {
  Changes Changed;
  std::vector<UnitResult> Units;
};

/// Withdraws \p Fixes until \p Try shows no error beyond those of \p Before. An error is old if
/// there was one on the same line: a drop-in fails where the call did, but in other words.
void withdrawBreakingFixes(llvm::MutableArrayRef<Fix> Fixes, const RunResult &Before,
                           Sources &Files, llvm::function_ref<Reparse(llvm::ArrayRef<Edit>)> Try);

} // namespace infimum

#endif
