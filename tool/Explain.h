// The checks' pages, which are built into the command.
#ifndef INFIMUM_TOOL_EXPLAIN_H
#define INFIMUM_TOOL_EXPLAIN_H

#include "llvm/Support/Error.h"

namespace infimum {

/// The page of the check called \p Name, or a list of the checks if \p Name is empty.
llvm::Expected<std::string> explain(llvm::StringRef Name);

} // namespace infimum

#endif
