// The files of the user's project. Folders and files are read once, and only if needed.
//
//   For `#include <pool.h>`, it knows that the folder src/include has a file of that name.
#ifndef INFIMUM_PROJECT_SOURCETREE_H
#define INFIMUM_PROJECT_SOURCETREE_H

#include "Project/Outline.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <optional>
#include <set>

namespace infimum {

/// The folders under one root.
class SourceTree {
public:
  /// The tree around the real paths \p Paths: their repository, or else the current folder if it
  /// holds them. Files over \p MaxFileSize bytes are never read.
  SourceTree(llvm::ArrayRef<std::string> Paths, uint64_t MaxFileSize);

  /// The top folder.
  const std::string &root() const { return Root; }
  /// The C, C++ and GPU files that can be read, ignored ones too, in order of path.
  std::vector<std::string> files();
  /// The outline of \p File, which is empty if it cannot be read.
  const Outline &outlineOf(const std::string &File);
  /// The real path of \p Path if it is a file, or else nothing.
  const std::string &resolve(const std::string &Path);
  /// The folder from which `#include <Name>` finds the project's file closest to \p Includer.
  std::optional<std::string> folderProviding(llvm::StringRef Name, llvm::StringRef Includer);
  /// The text of the template, such as config.h.in, for a header with the file name of \p Name. Of
  /// several, it is the closest to \p Includer.
  std::optional<std::string> templateFor(llvm::StringRef Name, llvm::StringRef Includer);
  /// The files that include something with the file name of \p Header, directly or not.
  std::set<std::string> possibleIncluders(llvm::StringRef Header);
  /// Whether possibleIncluders() looks at \p File.
  bool contains(const std::string &File);
  /// Whether a file in the same folder includes something with the file name of \p File.
  bool isIncludedBySibling(llvm::StringRef File);

private:
  const llvm::StringMap<std::vector<std::string>> &filesByName();

  std::string Root;
  uint64_t MaxFileSize;
  llvm::StringMap<Outline> Outlines;
  llvm::StringMap<std::string> RealPaths;
  llvm::StringMap<llvm::StringSet<>> IncludedByFolder;
  std::optional<llvm::StringMap<std::vector<std::string>>> FilesByName;
  llvm::StringMap<std::vector<std::string>> TemplatesByHeader; ///< Filled with FilesByName.
  std::optional<llvm::StringMap<std::vector<llvm::StringRef>>> IncludersByName;
};

} // namespace infimum

#endif
