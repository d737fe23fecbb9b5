#include "Support/ReadText.h"
#include "Support/ByteOrderMark.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include <array>

using namespace llvm;

namespace infimum {

namespace fs = sys::fs;

static Expected<std::string> readUpTo(StringRef Path, size_t Megabytes, bool AllowsPipe) {
  const auto Refusal = [&](const Twine &Why) {
    return createFileError(Path, createStringError(Why));
  };
  const auto TooLarge = [&] { return Refusal("it is larger than " + Twine(Megabytes) + " MB"); };
  fs::file_status Status;
  if (const std::error_code Problem = fs::status(Path, Status))
    return createFileError(Path, Problem);
  if (!is_regular_file(Status) &&
      !(AllowsPipe &&
        is_contained({fs::file_type::fifo_file, fs::file_type::socket_file}, Status.type())))
    return Refusal("it is not a regular file");
  if (Status.getSize() > Megabytes << 20)
    return TooLarge();

  Expected<fs::file_t> File = fs::openNativeFileForRead(Path);
  if (!File)
    return createFileError(Path, File.takeError());
  const scope_exit Close([&] { std::ignore = fs::closeFile(*File); });
  std::string Text;
  Text.reserve(Status.getSize());
  for (std::array<char, 65536> Chunk;;) {
    Expected<size_t> Size = fs::readNativeFile(*File, Chunk);
    if (!Size)
      return createFileError(Path, Size.takeError());
    if (*Size == 0)
      break;
    if (Text.size() + *Size > Megabytes << 20)
      return TooLarge();
    Text.append(Chunk.data(), *Size);
  }
  Text.erase(0, byteOrderMarkSize(Text));
  return Text;
}

Expected<std::string> readText(StringRef Path) { return readUpTo(Path, 1024, /*AllowsPipe=*/true); }

Expected<std::string> readSettings(StringRef Path) {
  return readUpTo(Path, 16, /*AllowsPipe=*/false);
}

Error checkNesting(StringRef Text) {
  constexpr int MaxDepth = 100;
  int Depth = 0;
  bool InString = false;
  for (size_t At = 0; At < Text.size(); ++At) {
    const char Byte = Text[At];
    if (Byte == '"')
      InString = !InString;
    else if (InString)
      At += Byte == '\\';
    else if (Byte == ']' || Byte == '}')
      --Depth;
    else if ((Byte == '[' || Byte == '{') && ++Depth > MaxDepth)
      return createStringError("it is nested more than " + Twine(MaxDepth) + " levels deep");
  }
  return Error::success();
}

} // namespace infimum
