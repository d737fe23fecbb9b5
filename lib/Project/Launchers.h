// Finds the compiler in a command that other programs start.
//
//   `cmake -E env LANG=C ccache nvcc -c a.cu` is `nvcc -c a.cu`.
#ifndef INFIMUM_PROJECT_LAUNCHERS_H
#define INFIMUM_PROJECT_LAUNCHERS_H

#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

namespace infimum {

/// \p Command from its compiler on. If a launcher changes the folder, so does \p Directory.
std::vector<std::string> withoutLaunchers(llvm::ArrayRef<std::string> Command,
                                          std::string &Directory);

} // namespace infimum

#endif
