// The work of `infimum fix`.
#ifndef INFIMUM_TOOL_FIXER_H
#define INFIMUM_TOOL_FIXER_H

#include "Workspace.h"

namespace infimum {

struct FixAccount {
  std::vector<std::string> Advice; ///< What the build needs now. It goes after the report.
  std::string Headline;            ///< Such as "fixed 2 findings in 1 file".
};

/// Applies, prints or exports the fixes of \p Content, as the options say, and moves the findings
/// that they mend to Content.Fixed. A fix that cannot be made leaves its findings manual, with the
/// reason.
llvm::Expected<FixAccount> fixFindings(Workspace &Space, const Plan &Work, const RunResult &Before,
                                       Report &Content);

} // namespace infimum

#endif
