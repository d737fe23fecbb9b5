// Asks Git what it tracks, and what has changed.
//
//   If a branch has added a line at the top of pool.cu, line 12 has its origin in line 11.
#ifndef INFIMUM_PROJECT_GIT_H
#define INFIMUM_PROJECT_GIT_H

#include "Results/Sources.h"
#include "llvm/Support/Error.h"
#include <set>

namespace infimum {

/// The absolute paths of the files that the repository at \p Top tracks.
llvm::Expected<std::set<std::string>> trackedFiles(llvm::StringRef Top);

/// The line of \p File that holds \p Offset. To Git, only a line feed ends a line.
unsigned gitLineOf(const SourceFile &File, size_t Offset);

/// How the working tree differs from the commit at which it parted from some revision, its base.
class WorkingChanges {
public:
  /// Asks the repository around \p Folder. Fails if there is none, or if Git cannot relate
  /// \p Revision to HEAD.
  static llvm::Expected<WorkingChanges> since(llvm::StringRef Revision, llvm::StringRef Folder);

  /// The file and line of the base at which \p At started, or nothing if a line of it is new or
  /// changed. Every line of an untracked file is. Lines are those of gitLineOf().
  llvm::Expected<std::optional<std::pair<std::string, unsigned>>> originOf(const Place &At,
                                                                           Sources &Files);
  /// Each file that differs from the base, with its path there. That is empty for a new file.
  const std::map<std::string, std::string> &oldPaths() const { return OldPaths; }
  /// What the base has at \p OldPath, or nothing if that is no file.
  std::optional<std::string> oldText(llvm::StringRef OldPath) const;
  /// Whether \p Path is in a submodule that has changed, but whose old commit is not at hand.
  bool lacksOldText(llvm::StringRef Path) const;

private:
  /// Lines [Begin, End) of a file are changed, or next to a deletion. Those below moved by Shift.
  struct Hunk {
    unsigned Begin = 0;
    unsigned End = 0;
    int Shift = 0;
  };
  static std::vector<Hunk> hunksOf(llvm::StringRef Diff);

  llvm::Error addRepository(const std::string &Folder, const std::string &Base);
  const std::pair<const std::string, std::string> &baseOf(llvm::StringRef Path) const;

  std::map<std::string, std::string> Bases; ///< Of the repository and each changed submodule.
  std::vector<std::string> Opaque;          ///< The changed submodules that lack their base.
  std::map<std::string, std::string> OldPaths;
  std::map<std::string, std::vector<Hunk>> Hunks;
};

} // namespace infimum

#endif
