// Keeps the statements that use a name from a missing header.
//
//   In `m = fmaxf(m, x[i * STRIDE]);` an undeclared STRIDE becomes some integer, and the step
//   stays.
#ifndef INFIMUM_PARSE_UNKNOWNNAMES_H
#define INFIMUM_PARSE_UNKNOWNNAMES_H

namespace clang {
class CompilerInstance;
class Decl;
} // namespace clang

namespace infimum {

/// Clang drops a whole statement for one undeclared variable. This has it report the error, and
/// go on with an integer of unknown value. Call it before \p Clang starts to parse.
void tolerateUnknownNames(clang::CompilerInstance &Clang);

/// Whether \p Declared is such an integer. The real name may stand for any value, of any type.
bool isStandInVariable(const clang::Decl *Declared);

} // namespace infimum

#endif
