// Writes a plan as compile commands for other Clang tools.
//
//   `nvcc -arch=sm_90 a.cu` comes out as `clang++ -xcuda --offload-arch=sm_90 ... -c /src/a.cu`.
#ifndef INFIMUM_PROJECT_EXPORTDATABASE_H
#define INFIMUM_PROJECT_EXPORTDATABASE_H

#include "Project/Plan.h"
#include "llvm/Support/JSON.h"

namespace infimum {

/// The plan as a compile_commands.json that clang-tidy and clangd accept.
llvm::json::Array compilationDatabase(const Plan &Work);

} // namespace infimum

#endif
