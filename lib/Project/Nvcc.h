// Translates nvcc's command line, which Clang misreads without a word of warning.
//
//   nvcc's `-DA=1,B=2` is Clang's `-DA=1 -DB=2`.
#ifndef INFIMUM_PROJECT_NVCC_H
#define INFIMUM_PROJECT_NVCC_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace infimum {

/// Whether \p Word is an option of nvcc that Clang lacks or takes for something else.
bool isNvccOnly(llvm::StringRef Word);

/// Rewrites nvcc's \p Words, without the program, as Clang's. Options that do not affect parsing
/// are dropped with their values. Words that nvcc does not know stay, since it forwards them to the
/// host compiler. Option files must have been expanded.
std::vector<std::string> translateNvcc(llvm::ArrayRef<std::string> Words);

/// Rewrites each --options-file in \p Words as the @file that other compilers use.
std::vector<std::string> optionFilesAsResponseFiles(llvm::ArrayRef<std::string> Words);

} // namespace infimum

#endif
