// Reads the files that users supply, any of which may be endless or nested without bound.
//
//   A baseline that is a link to /dev/zero is an error, and so is one of 100,000 opening brackets.
#ifndef INFIMUM_SUPPORT_READTEXT_H
#define INFIMUM_SUPPORT_READTEXT_H

#include "llvm/Support/Error.h"
#include <string>

namespace infimum {

/// The text of a file that the user named, without any byte-order mark. It may be a pipe, but no
/// device. An error names the file.
llvm::Expected<std::string> readText(llvm::StringRef Path);

/// The same for a file of settings that was found in the project. It must be a regular file of a
/// modest size.
llvm::Expected<std::string> readSettings(llvm::StringRef Path);

/// Fails if the JSON in \p Text nests too deeply for LLVM's parsers, which recurse.
llvm::Error checkNesting(llvm::StringRef Text);

} // namespace infimum

#endif
