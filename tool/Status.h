// The one rule for the exit status. It is 0 only if there was something to read, all of it could be
// read, and nothing is left to report.
#ifndef INFIMUM_TOOL_STATUS_H
#define INFIMUM_TOOL_STATUS_H

#include "Options.h"
#include "Report/Report.h"

namespace infimum {

/// The public exit statuses.
enum class ExitStatus : std::uint8_t { Clean = 0, Findings = 1, Trouble = 2 };

/// Says so, or fails, if a run that was to find files for itself has none in \p Content.
llvm::Error checkAnythingWasRead(const Report &Content, const Options &Given);

/// The status of a run that has done \p Work, and reported \p Content.
ExitStatus statusOf(const Report &Content, const Plan &Work, const Options &Given);

/// Makes a lack of memory or of stack end the command with one line and the status for trouble.
void refuseWhenExhausted();

} // namespace infimum

#endif
