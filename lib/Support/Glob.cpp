#include "Support/Glob.h"
#include "llvm/ADT/StringExtras.h"
#include <fnmatch.h>

using namespace llvm;

namespace infimum {

bool matchesGlob(StringRef Pattern, StringRef Text) {
  const int Flags = Pattern.contains("**") ? 0 : FNM_PATHNAME;
  return fnmatch(Pattern.str().c_str(), Text.str().c_str(), Flags) == 0;
}

bool matchesGitGlob(StringRef Pattern, StringRef Path) {
  // Going back only to the last `**` is enough, and keeps the time from growing exponentially.
  std::optional<std::pair<StringRef, StringRef>> Retry;
  while (!Path.empty()) {
    const auto [Part, MoreParts] = Pattern.split('/');
    const auto [Name, MoreNames] = Path.split('/');
    if (Part == "**") {
      if (MoreParts.empty())
        return true;
      Pattern = MoreParts;
      Retry.emplace(Pattern, MoreNames);
    } else if (!Pattern.empty() && matchesGlob(Part, Name)) {
      Pattern = MoreParts;
      Path = MoreNames;
    } else if (Retry) {
      std::tie(Pattern, Path) = *Retry;
      Retry->second = Path.split('/').second;
    } else {
      return false;
    }
  }
  return Pattern.empty();
}

} // namespace infimum
