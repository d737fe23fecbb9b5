// The work of `infimum fix`.
#ifndef INFIMUM_TOOL_FIXER_H
#define INFIMUM_TOOL_FIXER_H

#include "Workspace.h"

namespace infimum {

/// Applies, prints or exports the fixes of \p Content, as the options say, and moves the findings
/// that they mend to Content.Fixed. A fix that cannot be made leaves its findings manual, with the
/// reason. Returns the words that the closing line starts with.
llvm::Expected<std::string> fixFindings(Workspace &Space, const Plan &Work, const RunResult &Before,
                                        Report &Content);

} // namespace infimum

#endif
