#include "Project/Configure.h"
#include "Project/Guesses.h"
#include "Project/Prefix.h"
#include "Project/Toolkit.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include <set>

using namespace llvm;

namespace infimum {

std::vector<std::string> driverFlags(const Command &Compile) {
  std::vector<std::string> Flags = Compile.Flags;
  append_range(Flags, Compile.UserFlags);
  return Flags;
}

Command forTrials(Command Compile) {
  Compile.Flags = Compile.StandInFlags;
  // As a built-in function, printf would become each GPU's own way to pass its arguments.
  append_values(Compile.Flags, "-D__INFIMUM_TRIAL__", "-fno-builtin-printf", "-U_FORTIFY_SOURCE",
                "--include=" + joinPath(shippedHeadersDir(), "prelude/trial_prelude.h"));
  Compile.HasToolkit = false;
  return Compile;
}

void separateToolkits(BuildFlags &Flags) {
  const auto IsFoundAnyway = [&](const std::string &Dir) {
    if (!holdsCudaRuntime(Dir))
      return isDefaultIncludeDir(Dir);
    if (Flags.Toolkits.Cuda.empty())
      Flags.Toolkits.Cuda = Dir;
    return true;
  };
  erase_if(Flags.Dirs, IsFoundAnyway);
  erase_if(Flags.SystemDirs, IsFoundAnyway);
  copy_if(Flags.Dirs, std::inserter(Flags.SystemDirs, Flags.SystemDirs.begin()), holdsGpuLibrary);
  erase_if(Flags.Dirs, holdsGpuLibrary);
}

/// Clang is told of no toolkit, because it knows few of their layouts. Our prelude does its part.
static std::vector<std::string> languageFlags(Language Lang, const BuildFlags &Flags) {
  const auto Or = [](const std::string &Given, const char *Default) {
    return Given.empty() ? Default : Given;
  };
  const std::string Prelude = joinPath(shippedHeadersDir(), "prelude");
  switch (Lang) {
  case Language::Cuda:
    return {"-xcuda",
            "--offload-arch=" + Or(Flags.NvidiaGpu, "sm_80"),
            "-nogpuinc",
            "-nogpulib",
            "--no-cuda-version-check",
            "--cuda-path=" + Prelude,
            "--cuda-feature=+ptx88",
            "-Xclang",
            "-target-sdk-version=12.9",
            "-Xclang",
            "-fcuda-allow-variadic-functions",
            "--include=" + joinPath(Prelude, "cuda_prelude.h")};
  case Language::Hip:
    return {"-xhip",
            "--offload-arch=" + Or(Flags.AmdGpu, "gfx90a"),
            "-nogpuinc",
            "-nogpulib",
            "--rocm-path=" + Prelude,
            "-fhip-new-launch-api",
            "--include=" + joinPath(Prelude, "hip_prelude.h")};
  case Language::Cxx:
    break;
  }
  return {"-xc++"};
}

static void addEach(std::vector<std::string> &Out, StringRef Flag, ArrayRef<std::string> Values) {
  for (const std::string &Value : Values)
    Out.push_back((Flag + Value).str());
}

static void addShippedHeaders(std::vector<std::string> &Flags, bool IsHip, bool HasToolkit) {
  if (!HasToolkit)
    Flags.push_back("-isystem" + joinPath(shippedHeadersDir(), IsHip ? "hip" : "cuda"));
  // Even a toolkit may lack cuDNN or hipCUB, and code that has been fixed includes our runtime.
  Flags.push_back((HasToolkit ? "-idirafter" : "-isystem") +
                  joinPath(shippedHeadersDir(), "libraries"));
  Flags.push_back("-idirafter" + runtimeIncludeDir());
}

Command configure(const IncludeGraph &Graph, const BuildFlags &Flags, StringRef Root,
                  bool MayAssume, Toolkits &System) {
  Command Result;
  Result.File = Graph.Main;
  Result.Root = Root;
  Result.Lang = chooseLanguage(Graph, Flags);
  Result.GuessedDirs = Graph.GuessedDirs;
  Result.Prefix = leadingDirectives(Graph);
  if (MayAssume)
    Result.AssumedMacros = gpuSwitches(Graph);

  Result.Flags = languageFlags(Result.Lang, Flags);
  // nvcc and GCC accept narrowing in braces.
  append_values(Result.Flags, "-std=" + chooseStandard(Graph, Flags), "-Wno-c++11-narrowing");
  append_range(Result.Flags, Flags.Other);
  append_range(Result.Flags, repairFlags(Graph, Result.Lang));
  addEach(Result.Flags, "-D", Result.AssumedMacros);
  append_range(Result.Flags, Flags.Macros);
  Result.StandInFlags = Result.Flags;
  addEach(Result.Flags, "-isystem", Flags.SystemDirs);
  for (const std::string &Dir : Flags.SystemDirs)
    if (!holdsGpuLibrary(Dir))
      Result.StandInFlags.push_back("-isystem" + Dir);

  const bool IsHip =
      Result.Lang == Language::Hip ||
      (Result.Lang == Language::Cxx && Graph.includesSystem(/*Certainly=*/true, isHipHeader));
  const ArrayRef<std::string> Toolkit = System.includeDirs(
      IsHip ? Language::Hip : Language::Cuda, IsHip ? Flags.Toolkits.Rocm : Flags.Toolkits.Cuda);
  Result.HasToolkit = !Toolkit.empty();
  for (const std::string &Dir : Toolkit)
    if (!isDefaultIncludeDir(Dir))
      Result.Flags.push_back("-isystem" + Dir);
  addShippedHeaders(Result.Flags, IsHip, Result.HasToolkit);
  addShippedHeaders(Result.StandInFlags, IsHip, /*HasToolkit=*/false);

  addEach(Result.UserFlags, "-iquote", Flags.QuoteDirs);
  addEach(Result.UserFlags, "-I", Flags.Dirs);
  addEach(Result.UserFlags, "--include=", Flags.ForcedIncludes);

  std::set<std::string> Tested;
  for (const IncludedFile &File : make_second_range(Graph.Files)) {
    Result.TestsSide |= !File.Vendored && File.Text->TestsSide;
    Result.DispatchesOnSide |= !File.Vendored && File.Text->DispatchesOnSide;
    for (const Directive &Each : File.Text->Directives)
      if (Each.Kind == DirectiveKind::If || Each.Kind == DirectiveKind::Else)
        Tested.insert(Each.Macros.begin(), Each.Macros.end());
  }
  Result.TestedMacros.assign(Tested.begin(), Tested.end());
  return Result;
}

} // namespace infimum
