#include "Support/ReadText.h"
#include "Support/ByteOrderMark.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace infimum {

Expected<std::string> readText(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return withoutByteOrderMark((*Buffer)->getBuffer()).str();
}

} // namespace infimum
