// Tells cheaply whether some code may hold a step, so that the rest can be passed over. A step is a
// comparison of floating-point numbers, or a call of a row of the table of known calls that
// compares. The less is known of the code, the more often the answer is yes.
//
//   `m = fmaxf(m, x[i])` and `x[i] > best` may be steps. `i < n` and `min(i, n)` on integers are
//   not.
#ifndef INFIMUM_FLOW_MAYHOLDSTEP_H
#define INFIMUM_FLOW_MAYHOLDSTEP_H

#include "llvm/ADT/StringRef.h"

namespace clang {
class Decl;
class Expr;
} // namespace clang

namespace infimum {

/// For resolved code: whether to call the function with the libraryName() \p Name may be a step.
bool callMayBeStep(llvm::StringRef Name);

/// For resolved code: whether a comparison whose left operand is \p Operand may be a step, or a
/// test of a reduction's result.
bool comparisonMayBeStep(const clang::Expr &Operand);

/// Whether inline assembly with this text may take a minimum or a maximum.
bool assemblyMayBeStep(llvm::StringRef Text);

/// For a template that has not been instantiated: whether \p Pattern, or any of the user's code
/// that it names, may hold a step.
bool templateMayHoldStep(clang::Decl &Pattern);

/// For text that has not been parsed: whether the token \p Word may be part of a step or a seed.
bool tokenMayBeInReduction(llvm::StringRef Word);

} // namespace infimum

#endif
