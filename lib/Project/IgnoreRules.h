// What Git ignores, by the patterns of .gitignore files.
//
//   With the lines `*.cu` and `!pool.cu`, a.cu is ignored unless it is tracked, and pool.cu is not.
#ifndef INFIMUM_PROJECT_IGNORERULES_H
#define INFIMUM_PROJECT_IGNORERULES_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace infimum {

/// The rules of the folders under one root, which are read as they are needed.
class IgnoreRules {
public:
  /// No rule from above the real path \p Root counts.
  explicit IgnoreRules(llvm::StringRef Root) : Root(Root) {}

  /// Whether Git ignores the entry at the absolute \p Path, given that it keeps the folder \p Kept
  /// above it. A tracked file is not ignored, and neither is a folder that holds one.
  bool ignores(llvm::StringRef Path, bool IsFolder, llvm::StringRef Kept);
  /// Whether Git could not tell what a repository tracks, so that the patterns alone decided.
  bool lacksTrackedFiles() const;

private:
  struct Rule {
    std::string Pattern; ///< Relative to the folder of the rule.
    bool Negated = false;
    bool FoldersOnly = false;
  };
  const std::vector<Rule> &rulesOf(llvm::StringRef Folder);
  bool matches(llvm::StringRef Path, bool IsFolder);
  bool isTracked(llvm::StringRef Path);

  std::string Root;
  llvm::StringMap<std::vector<Rule>> RulesByFolder;
  llvm::StringMap<bool> MatchedFolders;
  llvm::StringMap<std::optional<std::set<std::string>>> TrackedByRepository;
};

} // namespace infimum

#endif
