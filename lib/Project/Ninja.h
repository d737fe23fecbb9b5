// Reads the compile commands in the build.ninja of a PyTorch extension. Nothing is run.
//
//   `build a.o: cuda_compile /src/a.cu` gives /src/a.cu the command of the rule cuda_compile.
#ifndef INFIMUM_PROJECT_NINJA_H
#define INFIMUM_PROJECT_NINJA_H

#include "clang/Tooling/CompilationDatabase.h"

namespace infimum {

/// The command of each build statement in \p Text whose input is a source file. Their Directory is
/// empty. Files that \p Text includes are not read.
std::vector<clang::tooling::CompileCommand> readNinja(llvm::StringRef Text);

} // namespace infimum

#endif
