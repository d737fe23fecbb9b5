#include "Frontend/Configure.h"
#include "Frontend/DataFiles.h"
#include "Frontend/Paths.h"
#include "Frontend/Toolkit.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace infimum {
using Node = IncludeGraph::Node;
using Role = Directive::Role;

std::vector<std::string> driverFlags(const Command &Compile) {
  std::vector<std::string> Flags = Compile.Flags;
  append_range(Flags, Compile.UserFlags);
  return Flags;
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

static bool includesSystem(const IncludeGraph &Graph, bool Certainly,
                           function_ref<bool(StringRef)> IsWanted) {
  return Graph.any([&](const Node &File) {
    return any_of(File.Text->Directives, [&](const Directive &Each) {
      return Each.Kind == Role::Include && !Graph.Targets.contains(&Each) &&
             IsWanted(Each.Header) && (!Certainly || (File.Certain && Each.Depth == 0));
    });
  });
}

static bool isHipHeader(StringRef Name) {
  return Name.starts_with("hip/") || Name.starts_with("hipcub/") || Name.starts_with("rocprim/");
}

static bool looksLikeHip(const IncludeGraph &Graph, const BuildFlags &Flags) {
  if (includesSystem(Graph, /*Certainly=*/true, isHipHeader))
    return true;
  const bool CallsCuda = Graph.any([](const Node &File) { return File.Text->CallsCuda; });
  if (!CallsCuda && Graph.Files.at(Graph.Main).Text->CallsHip)
    return true;
  // Portable code is HIP only if the build says so: -DUSE_ROCM
  return includesSystem(Graph, /*Certainly=*/false, isHipHeader) &&
         any_of(Flags.Macros, [](StringRef Flag) {
           const auto [Name, Value] = Flag.split('=');
           SmallVector<StringRef> Words;
           SplitString(Name.drop_front(2), Words, "_");
           return Flag.starts_with("-D") && Value != "0" && !is_contained(Words, "NO") &&
                  !is_contained(Words, "NVIDIA") &&
                  (is_contained(Words, "HIP") || is_contained(Words, "ROCM"));
         });
}

static Language chooseLanguage(const IncludeGraph &Graph, const BuildFlags &Flags) {
  const FileKind Kind = kindOf(Graph.Main);
  if (Flags.Lang)
    return *Flags.Lang;
  if (Kind == FileKind::Hip)
    return Language::Hip;
  if (Flags.FromNvcc && Kind == FileKind::Cuda)
    return Language::Cuda;
  if (looksLikeHip(Graph, Flags))
    return Language::Hip;
  if (Kind == FileKind::Cuda || Kind == FileKind::GpuHeader ||
      Graph.any([](const Node &File) { return File.Certain && File.Text->HasGpuSyntax; }) ||
      includesSystem(Graph, /*Certainly=*/true,
                     [](StringRef Name) { return Name.ends_with(".cuh"); }))
    return Language::Cuda;
  return Language::Cxx;
}

/// Whether \p Name reads like USE_CUDA, WITH_GPU or GPU.
static bool isGpuSwitch(StringRef Name) {
  SmallVector<StringRef> Words;
  SplitString(Name, Words, "_");
  const auto Has = [&](std::initializer_list<StringRef> Wanted) {
    return any_of(Words, [&](StringRef Word) { return is_contained(Wanted, Word); });
  };
  return !Name.starts_with("_") && (Name.ends_with("CUDA") || Name.ends_with("GPU")) &&
         !Has({"NO", "DISABLE", "WITHOUT", "MULTI"});
}

/// The undefined macros that stand between the build and its GPU code: switches by their name, and
/// whatever encloses all the GPU functions of the main file.
static std::vector<std::string> gpuSwitches(const IncludeGraph &Graph) {
  std::set<std::string> Wanted;
  std::set<std::string> Defined;
  for (const auto &[Path, File] : Graph.Files) {
    const std::vector<GpuFunction> &Functions = File.Text->GpuFunctions;
    std::vector<const Directive *> Open;
    for (const Directive &Each : File.Text->Directives) {
      if (Each.Kind == Role::Macro)
        Defined.insert(Each.Macros.begin(), Each.Macros.end());
      if (Each.Kind == Role::Include && StringRef(Each.Header).starts_with("cuda") &&
          !Open.empty() && isGpuSwitch(requiredMacro(*Open.back())) && !File.Vendored)
        Wanted.insert(requiredMacro(*Open.back()).str());
      if ((Each.Kind == Role::Else || Each.Kind == Role::Endif) && !Open.empty()) {
        const StringRef Macro = requiredMacro(*Open.back());
        const size_t Enclosed = count_if(Functions, [&](const GpuFunction &Function) {
          return Open.back()->Offset < Function.Offset && Function.Offset < Each.Offset;
        });
        if (Enclosed && !File.Vendored && isGpuSwitch(Macro))
          Wanted.insert(Macro.str());
        if (Enclosed && Enclosed == Functions.size() && Path == Graph.Main && !Macro.empty() &&
            !Macro.starts_with("_"))
          Wanted.insert(Macro.str());
        Open.pop_back();
      }
      if (Each.Kind == Role::If || Each.Kind == Role::Else)
        Open.push_back(&Each);
    }
  }
  std::vector<std::string> Result;
  std::ranges::set_difference(Wanted, Defined, std::back_inserter(Result));
  return Result;
}

static std::string chooseStandard(const IncludeGraph &Graph, const BuildFlags &Flags) {
  if (!Flags.Standard.empty())
    return Flags.Standard;
  const bool NeedsCxx20 = includesSystem(Graph, /*Certainly=*/true, [](StringRef Name) {
    return is_contained({"bit", "compare", "concepts", "numbers", "ranges", "span"}, Name);
  });
  return NeedsCxx20 ? "gnu++20" : "gnu++17";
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

Command configure(const IncludeGraph &Graph, const BuildFlags &Flags, StringRef Root,
                  bool MayAssume, Toolkits &System) {
  Command Result;
  Result.File = Graph.Main;
  Result.Root = Root;
  Result.Lang = chooseLanguage(Graph, Flags);
  Result.GuessedDirs = Graph.GuessedDirs;
  Result.Prefix = leadingSteps(Graph);
  if (MayAssume)
    Result.AssumedMacros = gpuSwitches(Graph);

  Result.Flags = languageFlags(Result.Lang, Flags);
  // nvcc and GCC accept narrowing in braces.
  append_values(Result.Flags, "-std=" + chooseStandard(Graph, Flags), "-Wno-c++11-narrowing");
  append_range(Result.Flags, Flags.Other);
  addEach(Result.Flags, "-D", Result.AssumedMacros);
  append_range(Result.Flags, Flags.Macros);
  addEach(Result.Flags, "-isystem", Flags.SystemDirs);

  const bool IsHip = Result.Lang == Language::Hip ||
                     (Result.Lang == Language::Cxx && includesSystem(Graph, true, isHipHeader));
  const ArrayRef<std::string> Toolkit = System.includeDirs(
      IsHip ? Language::Hip : Language::Cuda, IsHip ? Flags.Toolkits.Rocm : Flags.Toolkits.Cuda);
  Result.HasToolkit = !Toolkit.empty();
  for (const std::string &Dir : Toolkit)
    if (!isDefaultIncludeDir(Dir))
      Result.Flags.push_back("-isystem" + Dir);
  if (!Result.HasToolkit)
    Result.Flags.push_back("-isystem" + joinPath(shippedHeadersDir(), IsHip ? "hip" : "cuda"));
  // Even a toolkit may lack cuDNN or hipCUB, and code that has been fixed includes our runtime.
  Result.Flags.push_back((Result.HasToolkit ? "-idirafter" : "-isystem") +
                         joinPath(shippedHeadersDir(), "libraries"));
  Result.Flags.push_back("-idirafter" + runtimeIncludeDir());

  addEach(Result.UserFlags, "-iquote", Flags.QuoteDirs);
  addEach(Result.UserFlags, "-I", Flags.Dirs);
  addEach(Result.UserFlags, "--include=", Flags.ForcedIncludes);

  std::set<std::string> Tested;
  for (const Node &File : make_second_range(Graph.Files)) {
    Result.TestsSide |= !File.Vendored && File.Text->TestsSide;
    Result.DispatchesOnSide |= !File.Vendored && File.Text->DispatchesOnSide;
    for (const Directive &Each : File.Text->Directives)
      if (Each.Kind == Role::If || Each.Kind == Role::Else)
        Tested.insert(Each.Macros.begin(), Each.Macros.end());
  }
  Result.TestedMacros.assign(Tested.begin(), Tested.end());
  return Result;
}

} // namespace infimum
