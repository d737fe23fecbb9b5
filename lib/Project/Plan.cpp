#include "Project/Plan.h"
#include "Project/ChooseUnits.h"
#include "Project/FileKind.h"
#include "Project/Folders.h"
#include "Project/Project.h"
#include "Project/Search.h"
#include "Project/Sharding.h"
#include "Project/VendorFolders.h"
#include "Support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace infimum {

/// "a.cu", or "a.cu and 2 more".
static std::string firstOf(const std::set<std::string> &Paths) {
  const std::string Current = realPath(".");
  const std::string &First = *Paths.begin();
  return (isUnder(First, Current) ? relativePath(First, Current) : First) +
         (Paths.size() > 1 ? " and " + utostr(Paths.size() - 1) + " more" : "");
}

static Expected<std::vector<std::string>> namedPaths(const PlanOptions &Options) {
  const std::string Current = realPath(".");
  FolderSearch Search(projectRoot({}));
  std::vector<std::string> Paths;
  for (const std::string &Path : Options.Paths) {
    if (const std::error_code Failure = sys::fs::access(Path, sys::fs::AccessMode::Exist))
      return createStringError("cannot read '" + Path + "': " + Failure.message());
    if (std::string Real = realPath(Path); !Options.FiltersPaths || Search.reaches(Real, Current))
      Paths.push_back(std::move(Real));
  }
  return Paths;
}

/// A database from a container, or from a tree that has moved, lists files that are not here.
static Error noteMissingFiles(const PlanOptions &Options, Plan &Result) {
  const Database &Commands = Result.Sources->database();
  if (Commands.empty() && !Commands.missing().empty()) {
    const std::string Why = "none of the files in " + firstOf({realPath(Commands.path())}) +
                            " exists (" + firstOf(Commands.missing()) +
                            "); it was made in another place, so configure the build again";
    if (!Options.BuildPath.empty())
      return createStringError(Why);
    Result.Omissions.push_back(Why);
  } else if (Options.Paths.empty() && !Options.BuildPath.empty()) {
    std::set<std::string> Missing = Commands.missing();
    std::erase_if(Missing, [&](const std::string &File) {
      return !is_contained({FileKind::Cuda, FileKind::Hip}, kindOf(File)) ||
             !vendorFolderOf(File, Result.Sources->tree().root()).empty();
    });
    if (!Missing.empty())
      Result.Omissions.push_back("the database lists files that do not exist: " + firstOf(Missing));
  }
  return Error::success();
}

Expected<Plan> makePlan(const PlanOptions &Options) {
  if (Options.Part.Index < 1 || Options.Part.Index > Options.Part.Count)
    return createStringError("a shard is I/N, with I from 1 to N");
  std::vector<std::string> Paths;
  if (Error Failure = namedPaths(Options).moveInto(Paths))
    return Failure;
  Plan Result;
  if (Error Failure = Project::open(Options, Paths).moveInto(Result.Sources))
    return Failure;
  Project &Sources = *Result.Sources;
  Result.Database = Sources.database().path();
  if (Paths.empty() && !Options.Paths.empty())
    return Result;
  if (Error Failure = noteMissingFiles(Options, Result))
    return Failure;

  if (Paths.empty() && Options.BuildPath.empty())
    Paths.push_back(realPath("."));
  FolderSearch Search(Sources.tree().root());
  Expected<UnitsByFile> ByFile = chooseUnits(Sources, Search, Paths, Options);
  if (!ByFile)
    return ByFile.takeError();
  if (!Search.brokenLinks().empty())
    Result.Omissions.push_back("these links lead to no file: " + firstOf(Search.brokenLinks()));
  if (Search.lacksTrackedFiles())
    Result.Omissions.push_back(
        "'git ls-files' failed, so all that .gitignore matches was left out, tracked or not");
  if (Options.Part.Count > 1)
    Result.Digest = digestOf(*ByFile, Options);
  Result.Units = takeShard(std::move(*ByFile), Options.Part);
  return Result;
}

} // namespace infimum
