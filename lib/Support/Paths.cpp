#include "Support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <filesystem>

using namespace llvm;

namespace infimum {

std::string joinPath(StringRef Directory, StringRef Path) {
  SmallString<256> Joined(sys::path::is_absolute(Path) ? "" : Directory);
  sys::path::append(Joined, Path);
  sys::path::remove_dots(Joined);
  return std::string(Joined);
}

std::string realPath(StringRef Path) {
  std::error_code Problem;
  std::filesystem::path Absolute = std::filesystem::absolute(Path.str(), Problem);
  std::filesystem::path Real = std::filesystem::weakly_canonical(Absolute, Problem);
  return Problem ? Absolute : Real;
}

bool isUnder(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) && (Path.empty() || Path.front() == '/');
}

StringRef commonAncestor(StringRef First, StringRef Second) {
  while (!First.empty() && !isUnder(Second, First))
    First = sys::path::parent_path(First);
  return First;
}

size_t closeness(StringRef First, StringRef Second) {
  return llvm::mismatch(First, Second).first - First.begin();
}

FileKind kindOf(StringRef Path) {
  return StringSwitch<FileKind>(sys::path::extension(Path))
      .Case(".c", FileKind::C)
      .Cases({".cpp", ".cc", ".cxx", ".c++", ".C"}, FileKind::Cxx)
      .Case(".cu", FileKind::Cuda)
      .Case(".hip", FileKind::Hip)
      .Cases({".h", ".hpp", ".hh", ".hxx", ".h++", ".inl", ".inc", ".ipp", ".tpp", ".tcc"},
             FileKind::Header)
      .Case(".cuh", FileKind::GpuHeader)
      .Default(FileKind::Other);
}

bool isSource(FileKind Kind) {
  return is_contained({FileKind::C, FileKind::Cxx, FileKind::Cuda, FileKind::Hip}, Kind);
}

bool isVendorFolder(StringRef Name) {
  static constexpr StringLiteral Names[] = {
      "third_party",  "third-party",   "thirdparty",   "3rdparty",   "3rd_party",
      "3rd-party",    "external",      "externals",    "extern",     "vendor",
      "vendored",     "deps",          "_deps",        "submodules", "subprojects",
      "node_modules", "site-packages", "dist-packages"};
  return any_of(Names, [&](StringRef Each) { return Name.equals_insensitive(Each); });
}

StringRef vendorFolderOf(StringRef File, StringRef Root) {
  for (StringRef Folder = sys::path::parent_path(File); !Folder.empty() && !isUnder(Root, Folder);
       Folder = sys::path::parent_path(Folder))
    if (isVendorFolder(sys::path::filename(Folder)))
      return Folder;
  return {};
}

std::string contentHash(StringRef Bytes) {
  const XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Bytes));
  return formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

} // namespace infimum
