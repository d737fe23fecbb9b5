// The lines that a change touches.
#ifndef INFIMUM_REPORT_CHANGEDLINES_H
#define INFIMUM_REPORT_CHANGEDLINES_H

#include "Results/Finding.h"
#include <set>

namespace infimum {

/// The lines of the new file that \p Diff, a unified diff of one file with no context, adds or
/// changes, and those on both sides of a deletion.
std::set<unsigned> changedLines(llvm::StringRef Diff);

/// Every place of \p Each: its own, its related ones and those of its edits.
std::vector<Place> placesOf(const Finding &Each);

} // namespace infimum

#endif
