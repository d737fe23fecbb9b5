// Tells the errors that may have hidden a reduction from those that touch none.
//
//   An error in a function with `m = max(m, x[i])` may have. One in a function that prints has not.
#ifndef INFIMUM_PARSE_UNJUDGED_H
#define INFIMUM_PARSE_UNJUDGED_H

#include "Parse/Observer.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace infimum {

/// Adds to \p Seen the places in the traversal scope of \p Context that an error elsewhere has
/// spoilt, such as each use of a type that did not compile.
void observeDamage(clang::ASTContext &Context, Observations &Seen);

/// The functions of \p File whose text reads like a step, and that have an error, have been spoilt
/// by one or, if \p WithSkipped, are compiled out.
std::vector<Note> unjudgedFunctions(const std::string &File, const Observations &Seen,
                                    bool WithSkipped);

} // namespace infimum

#endif
