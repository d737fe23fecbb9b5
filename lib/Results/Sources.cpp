#include "Results/Sources.h"
#include "Support/ByteOrderMark.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace infimum {

SourceFile::SourceFile(std::string Path, std::string Text)
    : Path(std::move(Path)), Text(std::move(Text)) {
  LineStarts.push_back(byteOrderMarkSize(this->Text));
  // As in Clang, a carriage return on its own ends a line too.
  for (auto [Offset, Byte] : enumerate(this->Text))
    if (Byte == '\n' || (Byte == '\r' && this->Text[Offset + 1] != '\n'))
      LineStarts.push_back(Offset + 1);
}

StringRef SourceFile::lineEnd() const {
  if (LineStarts.size() > 1 && !StringRef(Text).contains('\n'))
    return "\r";
  return StringRef(Text).take_front(Text.find('\n') + 1).ends_with("\r\n") ? "\r\n" : "\n";
}

unsigned SourceFile::lineOf(size_t Offset) const {
  return std::max<unsigned>(1, upper_bound(LineStarts, Offset) - LineStarts.begin());
}

unsigned SourceFile::lineStart(unsigned Line) const {
  return Line - 1 < LineStarts.size() ? LineStarts[Line - 1] : Text.size();
}

StringRef SourceFile::line(unsigned Line) const {
  return StringRef(Text).slice(lineStart(Line), lineStart(Line + 1)).rtrim("\r\n");
}

Place SourceFile::place(unsigned Offset, unsigned Length) const {
  unsigned Line = lineOf(Offset);
  return {Path, Offset, Length, Line, Offset - lineStart(Line) + 1};
}

const SourceFile &Sources::get(const std::string &Path) {
  if (!Files.contains(Path)) {
    const auto Buffer = sys::fs::is_regular_file(Path)
                            ? MemoryBuffer::getFile(Path)
                            : std::make_error_code(std::errc::invalid_argument);
    replace(Path, Buffer ? (*Buffer)->getBuffer().str() : "");
  }
  return Files.at(Path);
}

void Sources::replace(const std::string &Path, std::string Text) {
  Files.insert_or_assign(Path, SourceFile(Path, std::move(Text)));
}

} // namespace infimum
