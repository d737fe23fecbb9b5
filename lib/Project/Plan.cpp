#include "Project/Plan.h"
#include "Project/ChooseUnits.h"
#include "Project/Project.h"
#include "Project/Sharding.h"
#include "Support/Paths.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace infimum {
Expected<Plan> makePlan(const PlanOptions &Options) {
  if (Options.Part.Index < 1 || Options.Part.Index > Options.Part.Count)
    return createStringError("a shard is I/N, with I from 1 to N");
  std::vector<std::string> Paths;
  for (const std::string &Path : Options.Paths) {
    if (const std::error_code Failure = sys::fs::access(Path, sys::fs::AccessMode::Exist))
      return createStringError("cannot read '" + Path + "': " + Failure.message());
    Paths.push_back(realPath(Path));
  }
  Plan Result;
  if (Error Failure = Project::open(Options, Paths).moveInto(Result.Sources))
    return Failure;
  Project &Sources = *Result.Sources;
  Result.Database = Sources.database().path();

  if (Paths.empty() && Options.BuildPath.empty())
    Paths.push_back(realPath("."));
  Expected<UnitsByFile> ByFile = chooseUnits(Sources, Paths);
  if (!ByFile)
    return ByFile.takeError();
  Result.Units = takeShard(std::move(*ByFile), Options.Part);
  return Result;
}

} // namespace infimum
