// The one kind of pattern that users write, for the names of checks and for paths.
//
//   "*-seed" matches "finite-seed". "src/*.cu" matches "src/a.cu", and "src/**.cu" also
//   "src/x/a.cu".
#ifndef INFIMUM_SUPPORT_GLOB_H
#define INFIMUM_SUPPORT_GLOB_H

#include "llvm/ADT/StringRef.h"

namespace infimum {

/// Whether all of \p Text matches \p Pattern, which is a shell's: `*`, `?`, `[a-z]`, and a
/// backslash to escape them. None of these matches a slash, unless the pattern has `**`.
bool matchesGlob(llvm::StringRef Pattern, llvm::StringRef Text);

/// Whether the relative path \p Path matches \p Pattern as Git sees it: one name at a time, where a
/// name `**` stands for any number of folders, or at the end for everything inside.
bool matchesGitGlob(llvm::StringRef Pattern, llvm::StringRef Path);

} // namespace infimum

#endif
