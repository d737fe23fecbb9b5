#include "Support/Hash.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace infimum {

std::string contentHash(StringRef Bytes) {
  const XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Bytes));
  return formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

} // namespace infimum
