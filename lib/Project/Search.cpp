#include "Project/Search.h"
#include "Project/FileKind.h"
#include "Project/Folders.h"
#include "Project/VendorFolders.h"
#include "Support/Paths.h"
#include "Support/ReproMark.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

/// A copy of our own runtime, as `fix --vendor` leaves it.
static bool isRuntime(StringRef Folder) {
  return sys::path::filename(Folder) == "infimum" && sys::fs::exists(joinPath(Folder, "minmax.h"));
}

/// Gives invalid_argument for what is no regular file, since opening a pipe could wait for ever.
static std::error_code tryOpening(const std::string &Path) {
  sys::fs::file_status Status;
  if (const std::error_code Why = sys::fs::status(Path, Status))
    return Why;
  if (!is_regular_file(Status))
    return std::make_error_code(std::errc::invalid_argument);
  int File = -1;
  const std::error_code Why = sys::fs::openFileForRead(Path, File);
  return Why ? Why : sys::fs::closeFile(File);
}

bool FolderSearch::takes(StringRef Path, bool IsFolder, StringRef Start) {
  const bool IsLeftOut = IsFolder
                             ? isVendorFolder(sys::path::filename(Path)) ||
                                   isGeneratedFolder(Path) || isRuntime(Path) || isSubmodule(Path)
                             : kindOf(Path) == FileKind::Other;
  return !IsLeftOut && !Ignored.ignores(Path, IsFolder, Start);
}

std::vector<std::string> FolderSearch::filesIn(StringRef Folder) {
  std::vector<std::string> Files;
  const auto Fail = [&](StringRef Path, std::error_code Why) {
    Unreadable[Path.str()] = "it cannot be read: " + Why.message();
  };
  const auto Visit = [&](const std::string &Path, bool IsFolder) {
    if (!takes(Path, IsFolder, Folder))
      return false;
    if (IsFolder)
      return true;
    const std::error_code Why = tryOpening(Path);
    if (!Why) {
      Files.push_back(realPath(Path));
    } else if (Why == std::errc::no_such_file_or_directory ||
               Why == std::errc::too_many_symbolic_link_levels) {
      // Emacs marks a file as being edited with such a link.
      if (!sys::path::filename(Path).starts_with("."))
        BrokenLinks.insert(Path);
    } else if (Why != std::errc::invalid_argument) {
      Fail(Path, Why);
    }
    return false;
  };
  visitTree(Folder, Visit, Fail);
  return Files;
}

bool FolderSearch::reaches(StringRef Path, StringRef Folder) {
  if (!isUnder(Path, Folder) || isRepro(Path))
    return false;
  for (StringRef Step = Path; Step.size() > Folder.size(); Step = sys::path::parent_path(Step))
    if (!takes(Step, sys::fs::is_directory(Step), Folder))
      return false;
  return true;
}

} // namespace infimum
