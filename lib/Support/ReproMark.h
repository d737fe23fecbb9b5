// Tells the tests that `infimum repro` wrote from the user's own files.
#ifndef INFIMUM_SUPPORT_REPROMARK_H
#define INFIMUM_SUPPORT_REPROMARK_H

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace infimum {

/// What such a test starts with.
inline constexpr llvm::StringLiteral ReproMark = "// A regression test from `infimum repro`.";

inline bool isRepro(const llvm::Twine &Path) {
  if (!llvm::sys::fs::is_regular_file(Path))
    return false;
  const auto Start = llvm::MemoryBuffer::getFileSlice(Path, ReproMark.size(), 0);
  return Start && (*Start)->getBuffer() == ReproMark;
}

} // namespace infimum

#endif
