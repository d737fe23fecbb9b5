// What the command says on standard error.
#ifndef INFIMUM_TOOL_CONSOLE_H
#define INFIMUM_TOOL_CONSOLE_H

#include "Report/Report.h"

namespace infimum {

/// Prints one line. Control characters in \p Message are made visible.
void say(const llvm::Twine &Message);

/// Fails if something that was printed to standard output could not be written.
llvm::Error flushOutput();

/// Whether standard output is a terminal that wants colour.
bool wantsColor();

/// Names the files that were not fully read, and why.
void sayUnreadFiles(const Report &Content, const Sources &Files);

/// The closing line, with the counts. \p Lead, such as "fixed 2 findings", goes first if given.
void sayTotals(const Report &Content, llvm::StringRef Lead, bool ShowsKept);

/// Says how many of the fixes that were made had a trial, and why the others had none.
void sayTrials(const Report &Content, const Sources &Files);

} // namespace infimum

#endif
