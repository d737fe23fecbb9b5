// Makes up the headers that configuring the project would write, with every option off.
//
//   `#cmakedefine HAVE_MPI` in config.h.in leaves HAVE_MPI undefined in config.h.
#ifndef INFIMUM_PROJECT_GENERATED_H
#define INFIMUM_PROJECT_GENERATED_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace infimum {

/// The name of the header that the file \p Name is a template for, or nothing.
llvm::StringRef headerMadeFrom(llvm::StringRef Name);

/// The header that comes of the text \p Template. A line that needs a value from the build is left
/// out, since a made-up number could pass for a seed.
std::string fillTemplate(llvm::StringRef Template);

/// Whether \p Name is what CMake calls a header that holds only a library's export macros.
bool isExportHeader(llvm::StringRef Name);

} // namespace infimum

#endif
