#include "Repro.h"
#include "Console.h"
#include "Disk.h"
#include "Pipeline/Only.h"
#include "Progress.h"
#include "Project/Project.h"
#include "Project/Toolkit.h"
#include "Project/Torch.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "Support/ReproMark.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

/// The compiler finds its own toolkit, and our stand-ins are of no use to it.
static bool isOfProjectsBuild(StringRef Folder) {
  return isTorchIncludeDir(Folder) || (!isUnder(Folder, shippedHeadersDir()) &&
                                       !holdsCudaRuntime(Folder) && !holdsGpuLibrary(Folder));
}

static std::vector<std::string> buildCommand(const Command &Compile, const std::string &Test,
                                             bool NeedsRuntime, const Sources &Files) {
  bool IsCuda = Compile.Lang == Language::Cuda;
  std::vector<std::string> Words = {Compile.Lang == Language::Hip ? "hipcc"
                                    : IsCuda                      ? "nvcc"
                                                                  : "c++"};
  if (IsCuda)
    append_values(Words, "-arch=native", "--extended-lambda", "--expt-relaxed-constexpr");
  std::vector<std::string> Folders;
  for (StringRef Flag : concat<const std::string>(Compile.Flags, Compile.UserFlags))
    if (Flag.consume_front("-I") || Flag.consume_front("-iquote") ||
        (Flag.consume_front("-isystem") && isOfProjectsBuild(Flag)))
      Folders.push_back(Flag.str());
    else if (Flag.consume_front("-std="))
      Words.push_back((Flag.consume_front("gnu") ? "-std=c" + Flag : "-std=" + Flag).str());
    else if (Flag.starts_with("-D") || Flag.starts_with("-U"))
      Words.push_back(Flag.str());
    else if (Flag.consume_front("--include=") && !isUnder(Flag, shippedHeadersDir()))
      append_values(Words, "-include", Files.name(Flag));
  append_range(Folders, Compile.GuessedDirs);
  if (NeedsRuntime)
    Folders.push_back(runtimeIncludeDir());
  for (const std::string &Folder : Folders)
    Words.push_back("-I" +
                    (isUnder(Folder, Files.workingDirectory()) ? Files.name(Folder) : Folder));
  // The rest of the file may call functions that other files define.
  if (IsCuda)
    append_values(Words, "-Xcompiler=-ffunction-sections", "-Xlinker=--gc-sections", Test);
  else
    append_values(Words, "-ffunction-sections", "-Wl,--gc-sections", Test);
  return Words;
}

// Keeps the reductions that have a finding on the line. Returns how many findings are on it.
static size_t keepAtLine(std::vector<Finding> &Findings,
                         function_ref<bool(const Finding &)> IsHere) {
  std::set<std::string> Reductions;
  for (const Finding &Each : Findings)
    if (IsHere(Each))
      Reductions.insert(Each.Reduction);
  erase_if(Findings, [&](const Finding &Each) { return !Reductions.contains(Each.Reduction); });
  return count_if(Findings, IsHere);
}

/// The text of the test.
static Expected<std::string> testFrom(Pipeline &Stages, const Options &Given, const Plan &Work) {
  Expected<Report> Content = Stages.select(Stages.run(Work));
  if (!Content)
    return Content.takeError();
  const std::string File = realPath(Given.Input.Paths.front());
  const std::string Where = Stages.files().name(File) + ":" + std::to_string(Given.Line);
  for (const FileReport &Each : Content->Files)
    if (Each.Status == FileStatus::Failed)
      return createStringError(Stages.files().name(Each.File) + " failed: " + Each.Reason);
  auto IsHere = [&](const Finding &Each) {
    return isOnLine(Each, File, Given.Line, Stages.files());
  };
  if (keepAtLine(Content->Findings, IsHere) == 0)
    return createStringError("there is no finding at " + Where);
  Stages.tryFixes(Work, *Content);

  auto Here = make_filter_range(Content->Findings, IsHere);
  auto Found = find_if(Here, [](const Finding &Each) { return !Each.Trial.Test.Text.empty(); });
  if (const TrialRecord &First = Here.begin()->Trial; Found == Here.end())
    return createStringError("no test can be written for " + Where + ": " +
                             (First.isConfirmed() ? First.Test.WhyNone : First.WhyNoFailure));
  const Command &Compile = find_if(Work.Units, [&](const Unit &Each) {
                             return Each.Compile.File == Found->Trial.Test.Unit;
                           })->Compile;
  const std::string Test = !Given.Output.empty()           ? Given.Output
                           : Compile.Lang == Language::Cxx ? "repro.cpp"
                                                           : "repro.cu";
  const std::string Include = relativePath(Compile.File, sys::path::parent_path(realPath(Test)));
  if (Include.find_first_of("\"\n\r") != std::string::npos)
    return createStringError("no test can be written for " + Where +
                             ": #include cannot spell its path");
  // A path of this machine does not belong in a pull request.
  const bool NeedsRuntime = any_of(Content->Findings, [](const Finding &Each) {
    return any_of(Each.Edits, std::mem_fn(&Edit::needsRuntime));
  });
  const bool UsesTorch = is_contained(Compile.StandInFlags, "-idirafter" + torchStandInDir());
  return renderRepro(*Found, Where, Include,
                     buildCommand(Compile, Test, NeedsRuntime, Stages.files()), UsesTorch);
}

/// A header is read through two of its includers at first, but the fault may show only in another.
static Expected<std::string> makeTest(Pipeline &Stages, const Options &Given) {
  Expected<Plan> Work = Stages.plan();
  if (!Work)
    return Work.takeError();
  Expected<std::string> Text = testFrom(Stages, Given, *Work);
  if (Text)
    return Text;
  const std::vector<std::string> Includers =
      Work->Sources->includersOf(realPath(Given.Input.Paths.front()));
  if (all_of(Includers, [&](const std::string &File) {
        return any_of(Work->Units, [&](const Unit &Each) { return Each.Compile.File == File; });
      }))
    return Text;
  consumeError(Text.takeError());
  Options Wider = Given;
  append_range(Wider.Input.Paths, Includers);
  Expected<Pipeline> Again = Pipeline::open(Wider);
  if (!Again)
    return Again.takeError();
  Expected<Plan> All = Again->plan();
  return All ? testFrom(*Again, Given, *All) : All.takeError();
}

Error writeRepro(Pipeline &Stages, const Options &Given) {
  if (sys::fs::is_regular_file(Given.Output) && !isRepro(Given.Output))
    return createStringError(Given.Output +
                             " exists and is not from 'infimum repro'; name another file");
  std::string Text;
  if (Error Problem = makeTest(Stages, Given).moveInto(Text))
    return Problem;
  if (Given.Output.empty()) {
    stopProgress();
    outs() << Text;
    return Error::success();
  }
  if (Error Problem = writeText(Given.Output, Text))
    return Problem;
  say("wrote " + Given.Output + "; its first comment says how to build it");
  return Error::success();
}

} // namespace infimum
