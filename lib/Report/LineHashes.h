// The names by which GitHub's code scanning follows a line from one commit to the next.
//
//   The only line of an empty file is "c129715d7a2bc9a3:1".
#ifndef INFIMUM_REPORT_LINEHASHES_H
#define INFIMUM_REPORT_LINEHASHES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace infimum {

/// The primaryLocationLineHash of each line of \p Text, as GitHub's upload action would compute it.
std::vector<std::string> lineHashes(llvm::StringRef Text);

} // namespace infimum

#endif
