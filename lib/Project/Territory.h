// The one rule for where Infimum may write: inside the project, or where the user has said.
//
//   `infimum fix .` may edit include/a.cuh, but nothing in a submodule, nothing that Git ignores,
//   and nothing that an -I flag or a link leads to outside the repository.
#ifndef INFIMUM_PROJECT_TERRITORY_H
#define INFIMUM_PROJECT_TERRITORY_H

#include "Project/IgnoreRules.h"
#include "Project/Plan.h"
#include <map>

namespace infimum {

/// The files that the paths of one command put at its disposal.
class Territory {
public:
  /// Each path of \p Input stands for itself and for the project around it. With no path, that is
  /// the project of the current folder, and the repository of a named database.
  explicit Territory(const PlanOptions &Input);

  /// What bars an edit of the file at the real path \p File, as in "is in a submodule", or empty.
  llvm::StringRef barrierTo(llvm::StringRef File);

private:
  struct Claim {
    std::string Folder; ///< The named one, or that of a named file.
    std::string Root;
  };

  std::set<std::string> NamedFiles;
  std::vector<Claim> Claims;
  std::map<std::string, IgnoreRules> IgnoredByRoot;
};

/// What lies between the project at \p Root and the real path \p Path, as in "is in a submodule",
/// or empty. It makes no difference what Git ignores.
llvm::StringRef borderBetween(llvm::StringRef Root, llvm::StringRef Path);

/// Whether \p Path, as the user wrote it, seems to be in a project, but a link that came with that
/// project leads out of it. The user has then not named the place that it leads to.
bool isDiverted(llvm::StringRef Path);

} // namespace infimum

#endif
