// Finds where the code that this build leaves out names a declaration.
//
//   With DEBUG undefined, the AST has no trace of the `old` in `DEBUG(printf("%d", old))`.
#ifndef INFIMUM_FIXES_LEFTOUT_H
#define INFIMUM_FIXES_LEFTOUT_H

#include "Model/SourceMap.h"

namespace infimum {

/// Where \p Declared is named in an arm of an #if that is not taken, or in an argument that a macro
/// drops. Only the rest of its own function is searched, or else the rest of its own file.
std::vector<Span> leftOutMentions(const SourceMap &Code, const clang::NamedDecl *Declared);

} // namespace infimum

#endif
