// Narrows a report to the reductions that the user has pointed at.
//
//   With `--only=pool.cu:4`, the seed on line 4 stays, and so does its step on line 6.
#ifndef INFIMUM_PIPELINE_ONLY_H
#define INFIMUM_PIPELINE_ONLY_H

#include "Report/Report.h"
#include "Rewrite/Fix.h"

namespace infimum {

/// Whether \p Line of \p File, which is a real path, holds a part of \p Found or a use of its
/// macro.
bool isOnLine(const Finding &Found, const std::string &File, unsigned Line, Sources &Files);

/// A line of a file.
struct SourceLine {
  std::string File; ///< As the user wrote it.
  unsigned Line = 0;
};

/// The reductions of \p Fixes, in the sets that a user takes or leaves together. Those are the ones
/// of one fix, and a function's calls of one library routine, since the first sizes the scratch of
/// the next. \p Findings are those that the fixes were made of.
std::vector<std::set<std::string>> choicesAmong(llvm::ArrayRef<Fix> Fixes,
                                                llvm::ArrayRef<Finding> Findings);

/// Keeps in \p Content the reductions that have a finding on one of \p Lines, and those that are
/// one choice with them, among the fixes up to \p Limit. Returns how many others there were. Fails
/// if one of the lines has no finding.
llvm::Expected<size_t> keepOnly(llvm::ArrayRef<SourceLine> Lines, Verdict Limit, Sources &Files,
                                Report &Content);

} // namespace infimum

#endif
