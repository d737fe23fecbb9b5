#include "Project/Folders.h"
#include "Project/FileKind.h"
#include "Support/Paths.h"
#include "Support/ReproMark.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

static bool holds(StringRef Folder, StringRef Name) {
  return sys::fs::exists(joinPath(Folder, Name));
}

bool isGeneratedFolder(StringRef Folder) {
  const StringRef Name = sys::path::filename(Folder);
  if (Name.starts_with(".") || Name.starts_with("cmake-build-") ||
      is_contained({"build", "_build", "CMakeFiles"}, Name))
    return true;
  // A build in the source folder leaves a CMakeCache.txt beside the sources.
  return (holds(Folder, "CMakeCache.txt") && !holds(Folder, "CMakeLists.txt")) ||
         holds(Folder, "pyvenv.cfg") || holds(Folder, "conda-meta");
}

bool isRepository(StringRef Folder) { return holds(Folder, ".git"); }

bool isSubmodule(StringRef Folder) { return sys::fs::is_regular_file(joinPath(Folder, ".git")); }

StringRef repositoryOf(StringRef Path) {
  while (!Path.empty() && !isRepository(Path))
    Path = sys::path::parent_path(Path);
  return Path;
}

std::string projectRoot(ArrayRef<std::string> Paths) {
  const std::string Current = realPath(".");
  StringRef Start = Paths.empty() ? Current : Paths.front();
  for (const std::string &Path : Paths)
    Start = commonAncestor(Start, Path);
  if (!sys::fs::is_directory(Start))
    Start = sys::path::parent_path(Start);
  StringRef Root = Start;
  for (StringRef Folder = Start; Folder.size() > 1; Folder = sys::path::parent_path(Folder)) {
    if (isRepository(Folder))
      return Folder.str();
    if (Folder == Current)
      Root = Folder;
    if (isGeneratedFolder(Folder))
      break;
  }
  return Root.str();
}

void visitTree(StringRef Folder, function_ref<bool(const std::string &, bool)> Visit,
               function_ref<void(StringRef, std::error_code)> Fail) {
  std::vector<std::pair<std::string, bool>> Entries;
  std::error_code Failure;
  for (sys::fs::directory_iterator It(Folder, Failure, /*follow_symlinks=*/false), End;
       !Failure && It != End; It.increment(Failure))
    Entries.emplace_back(It->path(), It->type() == sys::fs::file_type::directory_file);
  if (Failure && Fail)
    Fail(Folder, Failure);
  llvm::sort(Entries);
  // A test of ours is no user of the code that it includes, and must not sway a verdict.
  erase_if(Entries,
           [](const auto &Each) { return isSource(kindOf(Each.first)) && isRepro(Each.first); });
  for (const auto &[Path, IsFolder] : Entries)
    if (Visit(Path, IsFolder) && IsFolder)
      visitTree(Path, Visit, Fail);
}

} // namespace infimum
