// Finds the files that the user means by naming a folder.
//
//   A search of the root finds src/a.cu, and passes over build/, third_party/ and what Git ignores.
#ifndef INFIMUM_PROJECT_SEARCH_H
#define INFIMUM_PROJECT_SEARCH_H

#include "Project/IgnoreRules.h"
#include <map>

namespace infimum {

/// Searches folders of one project.
class FolderSearch {
public:
  /// \p Root is the top folder of the project.
  explicit FolderSearch(llvm::StringRef Root) : Ignored(Root) {}

  /// The real paths of the C, C++ and GPU files in \p Folder, less what is ignored, vendored or
  /// built.
  std::vector<std::string> filesIn(llvm::StringRef Folder);
  /// Whether a search of \p Folder would come to the file or folder at the real path \p Path.
  bool reaches(llvm::StringRef Path, llvm::StringRef Folder);

  /// The files and folders that the searches should have read but could not, each with the reason.
  const std::map<std::string, std::string> &unreadable() const { return Unreadable; }
  /// The links with the name of a source file that lead to none.
  const std::set<std::string> &brokenLinks() const { return BrokenLinks; }
  /// Whether tracked files may have been taken for ignored ones.
  bool lacksTrackedFiles() const { return Ignored.lacksTrackedFiles(); }

private:
  bool takes(llvm::StringRef Path, bool IsFolder, llvm::StringRef Start);

  IgnoreRules Ignored;
  std::map<std::string, std::string> Unreadable;
  std::set<std::string> BrokenLinks;
};

} // namespace infimum

#endif
