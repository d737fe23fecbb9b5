// Names the CPU version of a GPU operator where it has the same fault. A fix of one side alone
// would make the two disagree.
//
//   A finding in cuda/pool_cuda.cu gets a note at the same seed in cpu/pool_cpu.cpp.
#ifndef INFIMUM_PIPELINE_TWINS_H
#define INFIMUM_PIPELINE_TWINS_H

#include "Results/Result.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace infimum {

class Project;

/// Analyses the source files at the given real paths.
using ReadFiles = llvm::function_ref<std::vector<UnitResult>(llvm::ArrayRef<std::string>)>;

/// Adds related places to the findings of \p Result. Names only pair the two sides, and change no
/// verdict. A CPU file that was not asked about is read with \p Read, and is not reported itself.
void nameTwins(Project &Sources, RunResult &Result, ReadFiles Read);

} // namespace infimum

#endif
