#include "Project/FileKind.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

FileKind kindOf(StringRef Path) {
  // Only this extension has a meaning of its own in upper case.
  if (Path.ends_with(".C"))
    return FileKind::Cxx;
  const std::string Extension = sys::path::extension(Path).lower();
  return StringSwitch<FileKind>(Extension)
      .Case(".c", FileKind::C)
      .Cases({".cpp", ".cc", ".cxx", ".c++"}, FileKind::Cxx)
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

} // namespace infimum
