// Splits text into C++ tokens, without preprocessing it.
//
//   `m = max(m, x); // why`  gives  m = max ( m , x ) ;  and, if asked for, the comment.
#ifndef INFIMUM_SUPPORT_TOKENS_H
#define INFIMUM_SUPPORT_TOKENS_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace infimum {

/// Whether comments count as tokens.
enum class CommentTokens : std::uint8_t { Skip, Keep };

/// Calls \p Visit with each token of \p Text from offset \p From and its spelling, until it returns
/// false. The spelling points into \p Text, which gives its offset; the token's own location means
/// nothing. \p Text must be followed by a null byte, as a whole file's buffer or a std::string is.
void forEachToken(llvm::StringRef Text, size_t From,
                  llvm::function_ref<bool(const clang::Token &, llvm::StringRef)> Visit,
                  CommentTokens Comments = CommentTokens::Skip);

} // namespace infimum

#endif
