// Groups the edits that must be applied together or not at all.
//
//   A reduction's seed and step are one fix. So are two reductions that edit one helper.
#ifndef INFIMUM_REWRITE_FIX_H
#define INFIMUM_REWRITE_FIX_H

#include "Results/Finding.h"
#include <set>

namespace infimum {

/// The edits of one reduction, or of several that share an edit.
struct Fix {
  std::set<std::string> Reductions;
  std::set<Edit> Edits;
  /// Why it must not be applied after all, or empty.
  std::string Withdrawn;

  /// The real paths that it edits.
  std::set<std::string> files() const;
};

/// Whether \p Each has a fix that is at most as doubtful as \p Limit.
bool isFixable(const Finding &Each, Verdict Limit);

/// The fixes of the fixable \p Findings, in their order. A fix whose edits overlap each other, or
/// those of an earlier fix, is withdrawn.
std::vector<Fix> groupFixes(llvm::ArrayRef<Finding> Findings, Verdict Limit);

/// The edits of those \p Fixes that are not withdrawn.
std::vector<Edit> standingEdits(llvm::ArrayRef<Fix> Fixes);

} // namespace infimum

#endif
