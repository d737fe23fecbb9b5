// Finds what the code that this build leaves out does with a name.
//
//   With DEBUG undefined, the AST has no trace of `#ifdef DEBUG`, `if (m == -FLT_MAX) ...`.
#ifndef INFIMUM_FIXES_LEFTOUT_H
#define INFIMUM_FIXES_LEFTOUT_H

#include "Fixes/Fixer.h"

namespace infimum {

/// Where \p Declared is named in an arm of an #if that is not taken, or in an argument that a macro
/// drops. Only the rest of its own function is searched, or else the rest of its own file.
std::vector<Span> leftOutMentions(const SourceMap &Code, const clang::NamedDecl *Declared);

/// The name of a local variable that holds the reduction's result, and that such code reads in a
/// way that \p Edits could upset. Empty if there is none.
llvm::StringRef resultReadElsewhere(const FixContext &Fix, llvm::ArrayRef<Edit> Edits);

} // namespace infimum

#endif
