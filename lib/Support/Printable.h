// Makes users' text harmless on a terminal and in the log of a CI job.
//
//   A file called "::error::x.cu" would start a line that GitHub's runner takes for a command.
#ifndef INFIMUM_SUPPORT_PRINTABLE_H
#define INFIMUM_SUPPORT_PRINTABLE_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace infimum {

/// \p Text with control characters as <U+001B> and bytes that are not UTF-8 as <E9>.
std::string printable(llvm::StringRef Text);

/// \p Lines, each of which is printable, with one character spelled as a code wherever a CI runner
/// would see a command.
std::string inertInLog(llvm::StringRef Lines);

/// The JSON \p Document, with the same meaning but no command to a CI runner.
std::string inertJson(llvm::StringRef Document);

/// \p Patch, whose bytes cannot change. If it holds a command, lines that Git passes over tell
/// GitHub's runner to obey none.
std::string inertPatch(llvm::StringRef Patch);

} // namespace infimum

#endif
