// Finds the declarations that edits would leave unused, which breaks a build with -Wall -Werror.
//
//   Rewriting `greater(m, x) ? m : x` may remove the only call of `static bool greater(...)`.
#ifndef INFIMUM_FIXES_UNUSED_H
#define INFIMUM_FIXES_UNUSED_H

#include "Model/SourceMap.h"

namespace infimum {

/// A declaration that loses its last use, and one of the edits that remove a use.
struct LostUse {
  const clang::NamedDecl *Declared;
  Edit By;
};

/// Whether \p Declared has no use outside \p Places in any build, and a compiler would warn if it
/// had none.
bool livesOnlyIn(const SourceMap &Code, const clang::NamedDecl *Declared,
                 llvm::ArrayRef<Span> Places);

/// Whether, without its uses in \p Places, some build would warn of \p Declared or of its capture.
bool needsUsesIn(const SourceMap &Code, const clang::NamedDecl *Declared,
                 llvm::ArrayRef<Span> Places);

/// What \p Edits leave unused.
std::vector<LostUse> leftUnused(const SourceMap &Code, llvm::ArrayRef<Edit> Edits);

/// Makes unsafe those of a unit's safe fixes that remove a declaration's uses between them.
void doubtLastUses(const SourceMap &Code, llvm::MutableArrayRef<Assessment> Judged);

} // namespace infimum

#endif
