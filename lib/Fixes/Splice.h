// Edits that rewrite code around the parts of it that stay.
//
//   `a > b ? a : b`, with the first a and b kept, becomes `infimum::maximum(a, b)`.
#ifndef INFIMUM_FIXES_SPLICE_H
#define INFIMUM_FIXES_SPLICE_H

#include "Model/SourceMap.h"

namespace infimum {

/// Puts \p Text, which needs the runtime's \p Header, in place of \p Bytes.
Edit replace(const SourceMap &Code, const Span &Bytes, const llvm::Twine &Text,
             llvm::StringRef Header = "");

/// New text, and then a part of the old that stays.
struct Piece {
  std::string Before;
  Span Kept;
};

/// Rewrites \p Outer around the parts that stay, which must be in order, and keeps its comments.
/// Gives nothing if a preprocessor directive would be lost.
std::optional<std::vector<Edit>> splice(const SourceMap &Code, const Span &Outer,
                                        llvm::ArrayRef<Piece> Pieces, llvm::StringRef After,
                                        llvm::StringRef Header);

/// \p Bytes and the semicolon after it, if it does not end in one or in a brace.
Span throughSemicolon(Span Bytes, const SourceMap &Code);

} // namespace infimum

#endif
