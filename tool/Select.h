// Decides which findings the user gets to see.
#ifndef INFIMUM_TOOL_SELECT_H
#define INFIMUM_TOOL_SELECT_H

#include "Git.h"
#include "Report/Baseline.h"
#include "Workspace.h"

namespace infimum {

/// Applies the choice of checks, NOLINT comments, exclusions, the baseline and --changed-since.
class Selector {
public:
  /// Reads the baseline and asks Git, so that a mistake shows before anything is parsed.
  static llvm::Expected<Selector> create(Workspace &Space);

  llvm::Expected<Report> select(const RunResult &Result);

private:
  explicit Selector(Workspace &Space) : Space(&Space) {}

  llvm::Error keepTouched(Report &Content, WorkingChanges &Changed);

  Workspace *Space;
  Baseline Accepted;
  std::optional<WorkingChanges> SinceRevision;
};

/// Saves the findings of \p Content as the baseline that --write-baseline names.
llvm::Error writeBaseline(Workspace &Space, const Report &Content);

} // namespace infimum

#endif
