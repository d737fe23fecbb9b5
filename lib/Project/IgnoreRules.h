// The patterns of .gitignore files.
//
//   With the lines `*.cu` and `!pool.cu`, a.cu is ignored and pool.cu is not.
#ifndef INFIMUM_PROJECT_IGNORERULES_H
#define INFIMUM_PROJECT_IGNORERULES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace infimum {

/// The rules of the folders that have been added. A later rule outranks an earlier one.
class IgnoreRules {
public:
  /// Adds the .gitignore of \p Directory, if it has one. Add parents before their children.
  void addFolder(llvm::StringRef Directory);
  /// Whether git ignores the entry at the absolute \p Path, given that it keeps its folder.
  bool ignores(llvm::StringRef Path, bool IsFolder) const;

private:
  struct Rule {
    std::string Base;               ///< The folder that the pattern is relative to.
    std::vector<std::string> Parts; ///< One for each component of a path, or "**".
    bool Negated = false;
    bool FoldersOnly = false;
  };
  void addFile(const std::string &File, llvm::StringRef Base);

  std::vector<Rule> Rules;
};

} // namespace infimum

#endif
