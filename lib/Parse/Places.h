// Turns Clang's positions into places, which are plain data and outlive the parse.
//
//   The file of `a.cu`, offset 120, length 7  gives  {"/src/a.cu", 120, 7, line 5, column 13}.
#ifndef INFIMUM_PARSE_PLACES_H
#define INFIMUM_PARSE_PLACES_H

#include "Results/Finding.h"
#include "clang/Basic/SourceLocation.h"

namespace infimum {

/// The real path of \p File, or empty if no file stands behind it. This asks the disk.
std::string realPathOf(const clang::SourceManager &SM, clang::FileID File);

/// The place of \p Length bytes at \p Offset in \p File. \p Path is its realPathOf(), which a
/// caller with many places to make keeps. A byte-order mark does not count as a column.
Place placeOf(const clang::SourceManager &SM, clang::FileID File, unsigned Offset, unsigned Length,
              std::string Path);

} // namespace infimum

#endif
