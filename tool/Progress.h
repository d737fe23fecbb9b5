// Shows that a long run is alive.
#ifndef INFIMUM_TOOL_PROGRESS_H
#define INFIMUM_TOOL_PROGRESS_H

#include "llvm/ADT/StringRef.h"

namespace infimum {

/// If standard error is no terminal, starts to print a line there now and then.
void startProgress();
/// Notes that a file is done. On a terminal, this keeps one line up to date.
void showProgress(unsigned Done, unsigned Total, llvm::StringRef File);
/// Prints no more lines, so that none can land within a report.
void stopProgress();

} // namespace infimum

#endif
