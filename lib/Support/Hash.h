// A short name for any bytes.
#ifndef INFIMUM_SUPPORT_HASH_H
#define INFIMUM_SUPPORT_HASH_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace infimum {

/// The hash by which a file is known to be unchanged.
std::string contentHash(llvm::StringRef Bytes);

} // namespace infimum

#endif
