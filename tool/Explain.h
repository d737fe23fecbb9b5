// The pages of the checks and of the levels, which are built into the command.
#ifndef INFIMUM_TOOL_EXPLAIN_H
#define INFIMUM_TOOL_EXPLAIN_H

#include "llvm/Support/Error.h"

namespace infimum {

/// The page called \p Name, which is a check or "levels". A list of the checks if \p Name is empty.
llvm::Expected<std::string> explain(llvm::StringRef Name);

/// The opening paragraph of the page of the check \p Name, on one line.
std::string describeCheck(llvm::StringRef Name);

} // namespace infimum

#endif
