// Reads a file whose offsets do not matter, such as a baseline or the result of a shard.
#ifndef INFIMUM_SUPPORT_READTEXT_H
#define INFIMUM_SUPPORT_READTEXT_H

#include "llvm/Support/Error.h"
#include <string>

namespace infimum {

/// The text of the file at \p Path, without any byte-order mark. An error names the file.
llvm::Expected<std::string> readText(llvm::StringRef Path);

} // namespace infimum

#endif
