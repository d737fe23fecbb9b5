// The three bytes that some editors put at the start of a UTF-8 file.
#ifndef INFIMUM_SUPPORT_BYTEORDERMARK_H
#define INFIMUM_SUPPORT_BYTEORDERMARK_H

#include "llvm/ADT/StringRef.h"

namespace infimum {

/// \p Text without the byte-order mark that it may start with.
inline llvm::StringRef withoutByteOrderMark(llvm::StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  return Text;
}

/// The offset at which the first line of \p Text starts: 3 after a byte-order mark, or else 0.
inline unsigned byteOrderMarkSize(llvm::StringRef Text) {
  return Text.size() - withoutByteOrderMark(Text).size();
}

} // namespace infimum

#endif
