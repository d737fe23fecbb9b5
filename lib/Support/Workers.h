// Runs each task in a process of its own, so that a crash or a hang costs only that task.
#ifndef INFIMUM_SUPPORT_WORKERS_H
#define INFIMUM_SUPPORT_WORKERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>

namespace infimum {

/// What one task may take. Zero means no limit.
struct TaskLimits {
  unsigned Seconds = 0;
  unsigned MemoryMegabytes = 0;
};

/// How a task ended.
struct TaskOutcome {
  std::string Output;
  std::string Failure;  ///< Why there is no output, for the user. Empty on success.
  bool Crashed = false; ///< As opposed to passing a limit.
};

/// Calls \p Task with each of \p Indices in a child process, and \p Done in this one as each ends.
/// At most \p Jobs run at once, where 0 means one for each core. Their time traces join this one's,
/// what they print goes to standard error as inert text, and they end when this process does.
void runIsolated(llvm::ArrayRef<size_t> Indices, unsigned Jobs, const TaskLimits &PerTask,
                 llvm::function_ref<std::string(size_t)> Task,
                 llvm::function_ref<void(size_t, TaskOutcome)> Done);

} // namespace infimum

#endif
