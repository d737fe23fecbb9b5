// Carries the walks of each unit on through the summaries of all.
//
//   a.cu says that -inf leaves through a parameter of row_max. b.cu says that it subtracts what
//   comes back from there. So the watch in a.cu gets b.cu's objection.
#ifndef INFIMUM_LINK_FOLLOW_H
#define INFIMUM_LINK_FOLLOW_H

#include "Results/Result.h"
#include <set>

namespace infimum {

/// The assessments of all units and neighbours. Each watch on a place that a fix changes has every
/// objection that it leads to.
std::vector<Assessment> followWatches(const RunResult &Result);

/// The ports that those watches lead through and that other files can name, each with its unit.
/// It leaves out the fixes that are already more doubtful than \p Limit, and a neighbour's own.
std::set<std::pair<std::string, Port>> portsInUse(const RunResult &Result, Verdict Limit);

} // namespace infimum

#endif
