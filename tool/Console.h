// What the command says on standard error.
#ifndef INFIMUM_TOOL_CONSOLE_H
#define INFIMUM_TOOL_CONSOLE_H

#include "Report/Report.h"

namespace infimum {

/// The public exit statuses.
enum class ExitStatus : std::uint8_t { Clean = 0, Findings = 1, Trouble = 2 };

/// Prints one line. Control characters in \p Message are made visible.
void say(const llvm::Twine &Message);

/// Whether standard output is a terminal that wants colour.
bool wantsColor();

/// Keeps one line of progress up to date, on a terminal only.
void showProgress(unsigned Done, unsigned Total, llvm::StringRef File);

/// Names the files that were not fully read, and why.
void sayUnreadFiles(const Report &Content, const Sources &Files);

/// The closing line, with the counts. \p Lead, such as "fixed 2 findings", goes first if given.
void sayTotals(const Report &Content, llvm::StringRef Lead, bool ShowsKept);

/// Says how many of the fixes that were made had a trial, and why the others had none.
void sayTrials(const Report &Content, const Sources &Files);

} // namespace infimum

#endif
