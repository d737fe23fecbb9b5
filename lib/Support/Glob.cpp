#include "Support/Glob.h"
#include <fnmatch.h>

using namespace llvm;

namespace infimum {

bool matchesGlob(StringRef Pattern, StringRef Text) {
  const int Flags = Pattern.contains("**") ? 0 : FNM_PATHNAME;
  return fnmatch(Pattern.str().c_str(), Text.str().c_str(), Flags) == 0;
}

} // namespace infimum
