// Records where the time goes, in this process and in its workers, with LLVM's time profiler.
//
//   A pass that opens with `llvm::TimeTraceScope Timed("Plan");` shows as a bar called "Plan".
#ifndef INFIMUM_SUPPORT_TIMETRACE_H
#define INFIMUM_SUPPORT_TIMETRACE_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace infimum {

/// Starts to record. Without this, the functions below do nothing.
void startTimeTrace();

/// Stops recording, and returns the trace in the JSON of Chrome's trace viewer, or nothing if none
/// was started. Every TimeTraceScope must have ended.
std::string finishTimeTrace();

/// Drops what a new worker has inherited from its parent, and records afresh.
void restartTimeTraceInWorker();

/// Takes in \p Trace, which a worker's finishTimeTrace() returned.
void addWorkerTimeTrace(llvm::StringRef Trace);

} // namespace infimum

#endif
