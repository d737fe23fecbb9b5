#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

std::string executablePath() {
  static char Anchor;
  return sys::fs::getMainExecutable("infimum", &Anchor);
}

static std::string installed(StringRef Path) {
  static const std::string Prefix =
      sys::path::parent_path(sys::path::parent_path(executablePath())).str();
  return joinPath(Prefix, Path);
}

std::string runtimeIncludeDir() { return installed("include"); }
std::string clangResourceDir() { return installed("share/infimum/clang"); }
std::string shippedHeadersDir() { return installed("share/infimum/headers"); }

} // namespace infimum
