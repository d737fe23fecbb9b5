// Keeps the findings that a change has touched or brought about.
//
//   If `#define LOWEST -INFINITY` has become `-FLT_MAX`, the seeds that use it are reported,
//   although none of their lines has changed: the old text is analysed too, and did not have them.
#ifndef INFIMUM_PIPELINE_CHANGEDSINCE_H
#define INFIMUM_PIPELINE_CHANGEDSINCE_H

#include "Pipeline/Workspace.h"
#include "Project/Git.h"
#include "Report/Report.h"

namespace infimum {

/// Asks Git what has changed in the repository of the paths in \p Given, since its ChangedSince.
llvm::Expected<WorkingChanges> askWhatChanged(const PipelineOptions &Given);

/// Drops each reduction of \p Content that \p Changed has not touched, and whose faults were all
/// there before. \p Result is what came of \p Work. This forks.
llvm::Error keepChanged(Report &Content, WorkingChanges &Changed, const Plan &Work,
                        const RunResult &Result, Workspace &Space);

} // namespace infimum

#endif
