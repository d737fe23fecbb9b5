// Runs each task in a process of its own, so that a crash or a hang costs only that task.
#ifndef INFIMUM_SUPPORT_WORKERS_H
#define INFIMUM_SUPPORT_WORKERS_H

#include "Pipeline/Run.h"

namespace infimum {

struct TaskOutcome {
  std::string Output;
  std::string Failure;  ///< Why there is no output, for the user. Empty on success.
  bool Crashed = false; ///< As opposed to passing a limit.
};

/// Calls \p Task with each of \p Indices in a child process, and \p Done in this one as each ends.
void runIsolated(llvm::ArrayRef<size_t> Indices, unsigned Jobs, const Limits &PerTask,
                 llvm::function_ref<std::string(size_t)> Task,
                 llvm::function_ref<void(size_t, TaskOutcome)> Done);

} // namespace infimum

#endif
