// Asks Git what has changed.
//
//   If a branch has edited line 12 of pool.cu since it left main, a place on that line is touched.
#ifndef INFIMUM_PROJECT_GIT_H
#define INFIMUM_PROJECT_GIT_H

#include "Results/Sources.h"
#include "llvm/Support/Error.h"
#include <set>

namespace infimum {

/// How the working tree differs from the commit at which it parted from some revision.
class WorkingChanges {
public:
  /// Fails outside a repository, or if Git cannot relate \p Revision to HEAD.
  static llvm::Expected<WorkingChanges> since(llvm::StringRef Revision);

  /// Whether a line of \p At is new or changed. Every line of an untracked file is.
  llvm::Expected<bool> touches(const Place &At, Sources &Files);

private:
  std::string Top;
  std::string Base;
  std::set<std::string> Untracked;                       ///< Real paths.
  std::map<std::string, std::vector<std::string>> Names; ///< Of each changed file, old and new.
  std::map<std::string, std::set<unsigned>> Lines;
};

} // namespace infimum

#endif
