#include "Project/Configure.h"
#include "Project/Guesses.h"
#include "Project/Prefix.h"
#include "Project/Shortcuts.h"
#include "Project/Toolkit.h"
#include "Project/Torch.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "clang/Basic/OffloadArch.h"
#include "llvm/Support/FileSystem.h"
#include <set>

using namespace llvm;

namespace infimum {

std::vector<std::string> driverFlags(const Command &Compile) {
  std::vector<std::string> Flags = Compile.Flags;
  for (const std::string &Header : Compile.Opening)
    Flags.push_back("--include=" + Header);
  append_range(Flags, Compile.UserFlags);
  return Flags;
}

Command withShortcuts(Command Compile) {
  std::vector<std::string> First = Compile.Quick.Macros;
  for (const std::string &Dir : Compile.Quick.StandInDirs)
    First.push_back("-isystem" + Dir);
  Compile.Flags.insert(Compile.Flags.begin(), First.begin(), First.end());
  Compile.Opening.insert(Compile.Opening.begin(), Compile.Quick.Bundles.begin(),
                         Compile.Quick.Bundles.end());
  std::swap(Compile.Prefix, Compile.Quick.Prefix);
  Compile.IsQuick = true;
  return Compile;
}

Command withoutBundles(Command Compile) {
  Compile.Opening = ArrayRef(Compile.Opening).drop_front(Compile.Quick.Bundles.size());
  std::swap(Compile.Prefix, Compile.Quick.Prefix);
  Compile.IsQuick = false;
  return Compile;
}

Command forTrials(Command Compile) {
  Compile.Flags = Compile.StandInFlags;
  // As a built-in function, printf would become each GPU's own way to pass its arguments.
  append_values(Compile.Flags, "-D__INFIMUM_TRIAL__", "-fno-builtin-printf", "-U_FORTIFY_SOURCE",
                "--include=" + joinPath(shippedHeadersDir(), "prelude/trial_prelude.h"));
  Compile.HasToolkit = false;
  // No library is installed, as far as a trial knows.
  Compile.Quick.StandInDirs = Compile.Quick.Macros = {};
  Compile.Quick.ReplacedDirs.clear();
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
  const auto IsLibrary = [](StringRef Dir) { return holdsGpuLibrary(Dir) || holdsPython(Dir); };
  copy_if(Flags.Dirs, std::inserter(Flags.SystemDirs, Flags.SystemDirs.begin()), IsLibrary);
  erase_if(Flags.Dirs, IsLibrary);
}

/// For a GPU that Clang does not know, it parses for the closest older one, with nvcc's macros.
static std::vector<std::string> nvidiaGpuFlags(StringRef Name) {
  const auto IsKnown = [](StringRef Gpu) {
    return clang::IsNVIDIAOffloadArch(clang::StringToOffloadArch(Gpu));
  };
  unsigned Number = 0;
  StringRef Suffix = Name.drop_front(strlen("sm_"));
  Suffix.consumeInteger(10, Number);
  std::string Gpu = Name.str();
  for (unsigned Older = Number; !IsKnown(Gpu) && Older > 0; --Older)
    Gpu = "sm_" + std::to_string(Older);
  std::vector<std::string> Flags = {"--offload-arch=" + Gpu};
  const auto Define = [&](StringRef Macro) {
    append_values(Flags, "-Xarch_device",
                  ("--define-macro=" + Macro + "=" + Twine(Number * 10)).str());
  };
  if (!IsKnown("sm_" + std::to_string(Number)))
    Define("__CUDA_ARCH__");
  if (!Suffix.empty())
    Define("__CUDA_ARCH_FAMILY_SPECIFIC__");
  if (Suffix == "a")
    Define("__CUDA_ARCH_SPECIFIC__");
  return Flags;
}

/// Clang is told of no toolkit, because it knows few of their layouts. Our prelude does its part.
static std::vector<std::string> languageFlags(Language Lang, const BuildFlags &Flags) {
  const auto Or = [](const std::string &Given, const char *Default) {
    return Given.empty() ? Default : Given;
  };
  const std::string Prelude = joinPath(shippedHeadersDir(), "prelude");
  switch (Lang) {
  case Language::Cuda: {
    std::vector<std::string> Words = {"-xcuda"};
    append_range(Words, nvidiaGpuFlags(Or(Flags.NvidiaGpu, "sm_80")));
    append_values(Words, "-nogpuinc", "-nogpulib", "--no-cuda-version-check",
                  "--cuda-path=" + Prelude, "--cuda-feature=+ptx88", "-Xclang",
                  "-target-sdk-version=12.9", "-Xclang", "-fcuda-allow-variadic-functions",
                  "--include=" + joinPath(Prelude, "cuda_prelude.h"));
    return Words;
  }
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

/// Gives \p Result the build's PyTorch, or else an installed one, or else our own declarations.
static void addTorch(Command &Result, const IncludeGraph &Graph, const BuildFlags &Flags,
                     Toolkits &System) {
  const bool UsesTorch = Graph.includesSystem(/*Certainly=*/false, isTorchHeader);
  // Our declarations also stand in for the bindings, which other projects use too.
  const bool UsesStandIn =
      UsesTorch || Graph.includesSystem(/*Certainly=*/false, [&](StringRef Name) {
        return System.provides(Name) == Provision::Weak &&
               sys::fs::exists(joinPath(torchStandInDir(), Name));
      });
  if (Graph.HoldsTorch || !UsesStandIn)
    return;
  const std::string StandIn = "-idirafter" + torchStandInDir();
  Result.StandInFlags.push_back(StandIn);
  if (any_of(Flags.SystemDirs, isTorchIncludeDir))
    return;
  const ArrayRef<std::string> Installed =
      UsesTorch ? System.torchDirs(Result.Root) : ArrayRef<std::string>();
  if (Installed.empty())
    return Result.Flags.push_back(StandIn);
  addEach(Result.Flags, "-isystem", Installed);
  for (const std::string &Name : extensionMacros(Result.Root))
    if (!is_contained(Flags.Macros, "-U" + Name))
      Result.Flags.push_back("-D" + Name);
}

Command configure(const IncludeGraph &Graph, const BuildFlags &Flags, StringRef Root,
                  std::vector<Cause> Assumed, Toolkits &System) {
  Command Result;
  Result.File = Graph.Main;
  Result.Root = Root;
  Result.Lang = chooseLanguage(Graph, Flags);
  Result.GuessedDirs = Graph.GuessedDirs;
  Result.Generated = Graph.Generated;
  Result.Opening = repairHeaders(Graph, Result.Lang, Flags);
  Result.Prefix = leadingDirectives(Result.Opening, Graph, Flags);
  Result.Assumptions = std::move(Assumed);

  Result.Flags = languageFlags(Result.Lang, Flags);
  // nvcc and GCC accept narrowing in braces.
  append_values(Result.Flags, "-std=" + chooseStandard(Graph, Flags), "-Wno-c++11-narrowing");
  append_range(Result.Flags, Flags.Other);
  if (Flags.HostFiniteMath)
    Result.Flags.push_back(Result.Lang == Language::Cxx
                               ? "-ffinite-math-only"
                               : ("--define-macro=" + HostFiniteMathMacro).str());
  for (const Cause &Each : Result.Assumptions)
    append_range(Result.Flags, Each.Flags);
  append_range(Result.Flags, Flags.Macros);
  Result.StandInFlags = Result.Flags;
  addEach(Result.Flags, "-isystem", Flags.SystemDirs);
  for (const std::string &Dir : Flags.SystemDirs)
    if (!holdsGpuLibrary(Dir) && !holdsPython(Dir))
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
  addTorch(Result, Graph, Flags, System);

  // These differ from file to file, and must not keep files from sharing the libraries' layers.
  Result.UserFlags = specifierFlags(Graph, Result.Lang);
  append_range(Result.UserFlags, attributeFlags(Graph, Flags));
  addEach(Result.UserFlags, "-iquote", Flags.QuoteDirs);
  addEach(Result.UserFlags, "-I", Flags.Dirs);
  addEach(Result.UserFlags, "-I", Graph.LeadingDirs);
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
  Result.Quick = findShortcuts(Result, Graph, Flags, Toolkit, System);
  return Result;
}

} // namespace infimum
