// Decides which findings the user gets to see.
//
//   Of three findings, one under NOLINT and one in the baseline, the report has the third, and
//   counts two as suppressed.
#ifndef INFIMUM_PIPELINE_SELECT_H
#define INFIMUM_PIPELINE_SELECT_H

#include "Pipeline/Workspace.h"
#include "Project/Git.h"
#include "Report/Baseline.h"
#include "Report/Report.h"

namespace infimum {

/// Applies the choice of checks, NOLINT comments, exclusions, the baseline, --changed-since and the
/// level.
class Selector {
public:
  /// Reads the baseline and asks Git, so that a mistake shows before anything is parsed.
  static llvm::Expected<Selector> create(Workspace &Space);

  /// Joins the findings of the units in \p Result, and keeps those that are wanted. For
  /// --changed-since this forks, to analyse the old text of \p Work.
  llvm::Expected<Report> select(const RunResult &Result, const Plan &Work);

private:
  explicit Selector(Workspace &Space) : Space(&Space) {}

  Workspace *Space;
  Baseline Accepted;
  std::optional<WorkingChanges> SinceRevision;
};

/// The text of a baseline, to be saved at \p Path, that accepts the findings of \p Content.
std::string baselineOf(const Report &Content, Sources &Files, llvm::StringRef Path);

} // namespace infimum

#endif
