#include "Project/Territory.h"
#include "Project/Folders.h"
#include "Project/VendorFolders.h"
#include "Support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

static constexpr StringLiteral Outside = "is outside the project";

StringRef borderBetween(StringRef Root, StringRef Path) {
  if (!isUnder(Path, Root))
    return Outside;
  for (StringRef Step = Path; Step.size() > Root.size(); Step = sys::path::parent_path(Step)) {
    if (sys::path::filename(Step).equals_insensitive(".git"))
      return "is in Git's own folder";
    if (isSubmodule(Step))
      return "is in a submodule";
    // A plain folder of several clones is one project.
    if (isRepository(Step) && !repositoryOf(Root).empty())
      return "is in another repository";
  }
  return "";
}

bool isDiverted(StringRef Path) {
  const std::string Current = realPath(".");
  const std::string Written = joinPath(Current, Path);
  std::string Folder = "/";
  for (const StringRef Name : make_range(sys::path::begin(Written), sys::path::end(Written))) {
    const std::string Entry = joinPath(Folder, Name);
    const std::string Target = realPath(Entry);
    if (sys::fs::is_symlink_file(Entry)) {
      const std::string Root = projectRoot(Folder);
      // A link that Git ignores is the user's own, such as `build` on another disk.
      if ((isRepository(Root) || (Root == Current && !sys::path::is_absolute(Path))) &&
          !borderBetween(Root, Target).empty() &&
          !IgnoreRules(Root).ignores(Entry, sys::fs::is_directory(Target), Root))
        return true;
    }
    Folder = Target;
  }
  return false;
}

/// The closest folder, from \p Folder up, that no build has made.
static std::string outsideBuild(StringRef Folder) {
  while (Folder.size() > 1 && isGeneratedFolder(Folder) && !isRepository(Folder))
    Folder = sys::path::parent_path(Folder);
  return Folder.str();
}

Territory::Territory(const PlanOptions &Input) {
  std::set<std::string> Folders;
  if (Input.Paths.empty() || Input.FiltersPaths) {
    const std::string Current = realPath(".");
    // A database is often named from within its build folder.
    Folders.insert(Input.BuildPath.empty() ? Current : outsideBuild(Current));
    if (!Input.BuildPath.empty() && !isDiverted(Input.BuildPath)) {
      std::string Build = realPath(Input.BuildPath);
      if (!sys::fs::is_directory(Build))
        Build = sys::path::parent_path(Build).str();
      if (std::string Root = projectRoot(outsideBuild(Build)); isRepository(Root))
        Folders.insert(std::move(Root));
    }
  } else {
    for (const std::string &Path : Input.Paths) {
      if (isDiverted(Path))
        continue;
      const std::string Real = realPath(Path);
      const bool IsFolder = sys::fs::is_directory(Real);
      if (!IsFolder)
        NamedFiles.insert(Real);
      Folders.insert(IsFolder ? Real : sys::path::parent_path(Real).str());
    }
  }
  for (const std::string &Folder : Folders)
    Claims.push_back({Folder, projectRoot(Folder)});
}

StringRef Territory::barrierTo(StringRef File) {
  if (NamedFiles.contains(File.str()))
    return "";
  StringRef Barrier = Outside;
  for (const auto &[Folder, Root] : Claims) {
    if (!isUnder(File, Root))
      continue;
    // What the user has already gone into is no barrier.
    const StringRef Shared = commonAncestor(Folder, File);
    Barrier = borderBetween(Shared, File);
    if (Barrier.empty() && !vendorFolderOf(File, Shared).empty())
      Barrier = "is in a vendor folder";
    if (Barrier.empty() &&
        IgnoredByRoot.try_emplace(Root, Root).first->second.ignores(File, false, Shared))
      Barrier = "is ignored by Git";
    if (Barrier.empty())
      break;
  }
  return Barrier;
}

} // namespace infimum
