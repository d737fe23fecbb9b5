// What parsing needs to know of reductions, to pass over code that holds none.
#ifndef INFIMUM_PARSE_STEPTESTS_H
#define INFIMUM_PARSE_STEPTESTS_H

#include "llvm/ADT/StringRef.h"

namespace clang {
class Decl;
} // namespace clang

namespace infimum {

/// The caller supplies these, since only the layers above know what a step is. The defaults pass
/// over nothing.
struct StepTests {
  /// Whether a template that has not been instantiated, or code that it names, may hold a step.
  bool (*InTemplate)(clang::Decl &Pattern) = [](clang::Decl &) { return true; };
  /// Whether a token that has not been parsed may be part of a step or a seed.
  bool (*InToken)(llvm::StringRef Word) = [](llvm::StringRef) { return true; };
};

} // namespace infimum

#endif
