// Leaves out the findings below the level that the user asked for, without cutting a fix in half.
//
//   At the level of errors, the fix of a maximum's seed FLT_MIN takes along the -FLT_MAX that pads
//   its idle lanes. Its ternary step stays as it is.
#ifndef INFIMUM_PIPELINE_LEVELS_H
#define INFIMUM_PIPELINE_LEVELS_H

#include "Link/Reconcile.h"
#include "Report/Report.h"

namespace infimum {

/// Whether a finding is below the level that holds for its file.
using LevelTest = llvm::function_ref<bool(const Finding &)>;

/// Takes the findings below the level out of \p Content, except those that the fix of another
/// needs. \p Content has findings that reconcile() made of \p Assessments and \p Rules.
void dropLowerLevels(Report &Content, std::vector<Assessment> Assessments,
                     const ReconcileOptions &Rules, LevelTest IsBelow);

/// Turns each finding that dropLowerLevels() spared into edits and a related place of the finding
/// that needs it. Then none below the level is left to report.
void foldLowerLevels(Report &Content, LevelTest IsBelow);

} // namespace infimum

#endif
