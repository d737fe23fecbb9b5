// Has the fixes of a report tried, each unit's in a process of its own, and takes in what came of
// it.
//
//   A fix after which mean([1, 2]) is NaN becomes manual. A confirmed finding gets the failing call
//   as its example.
#ifndef INFIMUM_PIPELINE_TRYFIXES_H
#define INFIMUM_PIPELINE_TRYFIXES_H

#include "Pipeline/Workspace.h"
#include "Report/Report.h"

namespace infimum {

/// This forks, so call it while the program has one thread.
void tryFixes(Workspace &Space, const Plan &Work, Report &Content);

} // namespace infimum

#endif
