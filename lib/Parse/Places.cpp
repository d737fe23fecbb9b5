#include "Parse/Places.h"
#include "Support/ByteOrderMark.h"
#include "Support/Paths.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include <cassert>

using namespace clang;

namespace infimum {

std::string realPathOf(const SourceManager &SM, FileID File) {
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (!Entry)
    return {};
  SmallString<256> Named(Entry->getName());
  SM.getFileManager().makeAbsolutePath(Named);
  return realPath(Named);
}

Place placeOf(const SourceManager &SM, FileID File, unsigned Offset, unsigned Length,
              std::string Path) {
  const StringRef Text = SM.getBufferData(File);
  assert(Offset + Length <= Text.size() && "the bytes are in another file");
  const unsigned Line = SM.getLineNumber(File, Offset);
  const unsigned Mark = Line == 1 ? std::min(Offset, byteOrderMarkSize(Text)) : 0;
  return {std::move(Path), Offset, Length, Line, SM.getColumnNumber(File, Offset) - Mark};
}

} // namespace infimum
