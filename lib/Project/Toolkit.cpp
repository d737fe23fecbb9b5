#include "Project/Toolkit.h"
#include "Project/Torch.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace infimum {

using Paths = std::vector<std::string>;

static bool holds(StringRef Directory, StringRef Name) {
  return sys::fs::is_regular_file(joinPath(Directory, Name));
}

/// The folders that Clang's driver hands to the compiler for a C++ file with no flags.
static Paths askDriverForIncludeDirs() {
  clang::DiagnosticOptions Options;
  clang::DiagnosticsEngine Quiet(clang::DiagnosticIDs::create(), Options,
                                 new clang::IgnoringDiagConsumer);
  const char *Program = "/usr/bin/clang++";
  clang::driver::Driver Driver(Program, sys::getDefaultTargetTriple(), Quiet);
  const std::string Resources = "-resource-dir=" + clangResourceDir();
  const std::unique_ptr<clang::driver::Compilation> Work(
      Driver.BuildCompilation({Program, "-fsyntax-only", Resources.c_str(), "-xc++", "-"}));
  Paths Found;
  if (!Work || Work->getJobs().empty())
    return Found;
  const opt::ArgStringList &Words = Work->getJobs().begin()->getArguments();
  for (auto [Before, Each] : zip(Words, drop_begin(Words))) {
    // The folders of CPATH come as -IDIR, and the others after a flag such as -internal-isystem.
    StringRef Word = Each;
    if (StringRef Flag = Before;
        (Flag.starts_with("-") && Flag.ends_with("-isystem")) || Word.consume_front("-I"))
      Found.push_back(realPath(Word));
  }
  return Found;
}

static const Paths &defaultIncludeDirs() {
  static const Paths Dirs = askDriverForIncludeDirs();
  return Dirs;
}

bool isDefaultIncludeDir(StringRef Directory) {
  return is_contained(defaultIncludeDirs(), realPath(Directory));
}

bool holdsCudaRuntime(StringRef Directory) {
  return holds(Directory, "cuda_runtime.h") && holds(Directory, "driver_types.h");
}

bool holdsGpuLibrary(StringRef Directory) {
  static constexpr StringLiteral Marks[] = {
      "hip/hip_runtime_api.h", "cub/version.cuh",     "thrust/version.h", "cuda/std/version",
      "hipcub/hipcub.hpp",     "rocprim/rocprim.hpp", "cudnn_version.h"};
  return isTorchIncludeDir(Directory) ||
         any_of(Marks, [&](StringRef Mark) { return holds(Directory, Mark); });
}

/// NVIDIA's wheels: nvidia/cu13/include from CUDA 13, and nvidia/PACKAGE/include before it.
static Paths wheelDirs(StringRef Nvidia) {
  const Paths Unified = children(Nvidia, "cu1");
  Paths Dirs;
  if (!Unified.empty())
    Dirs.push_back(joinPath(Unified.front(), "include"));
  for (const std::string &Package : children(Nvidia, Unified.empty() ? "" : "cudnn"))
    Dirs.push_back(joinPath(Package, "include"));
  return Dirs;
}

static Paths cudaDirsAt(StringRef Root) {
  std::vector<Paths> Layouts = {{joinPath(Root, "include")}, {Root.str()}};
  // Conda keeps the toolkit apart from its other headers.
  for (const std::string &Target : children(joinPath(Root, "targets")))
    Layouts.push_back({joinPath(Target, "include")});
  Layouts.push_back(wheelDirs(Root));
  Layouts.push_back(wheelDirs(joinPath(Root, "nvidia")));
  for (const std::string &Python : children(joinPath(Root, "lib"), "python3"))
    Layouts.push_back(wheelDirs(joinPath(Python, "site-packages/nvidia")));

  for (const Paths &Dirs : Layouts) {
    // The runtime's headers are often installed without the compiler's, and are useless so.
    if (none_of(Dirs, holdsCudaRuntime) ||
        none_of(Dirs, [](StringRef Dir) { return holds(Dir, "crt/host_defines.h"); }))
      continue;
    Paths Found;
    for (const std::string &Dir : Dirs)
      for (const std::string &Each : {Dir, joinPath(Dir, "cccl")})
        if (sys::fs::is_directory(Each))
          Found.push_back(realPath(Each));
    return Found;
  }
  return {};
}

static Paths rocmDirsAt(StringRef Root) {
  for (const std::string &Dir : {joinPath(Root, "include"), Root.str()})
    if (holds(Dir, "hip/hip_runtime.h"))
      return {realPath(Dir)};
  return {};
}

static Paths usualRoots(ArrayRef<StringRef> Variables, StringRef Compiler, const Paths &Fixed) {
  Paths Roots;
  const auto AddVariable = [&](StringRef Name) {
    if (const std::optional<std::string> Value = sys::Process::GetEnv(Name))
      Roots.push_back(*Value);
  };
  for_each(Variables, AddVariable);
  if (const ErrorOr<std::string> Program = sys::findProgramByName(Compiler))
    Roots.push_back(sys::path::parent_path(sys::path::parent_path(realPath(*Program))).str());
  AddVariable("CONDA_PREFIX");
  AddVariable("VIRTUAL_ENV");
  append_range(Roots, Fixed);
  Roots.push_back("/usr");
  return Roots;
}

Expected<Toolkits> Toolkits::create(const ToolkitPaths &Chosen) {
  if (!Chosen.Cuda.empty() && Chosen.Cuda != "none" && cudaDirsAt(Chosen.Cuda).empty())
    return createStringError("no CUDA toolkit in '" + Chosen.Cuda +
                             "': it needs cuda_runtime.h and crt/host_defines.h");
  if (!Chosen.Rocm.empty() && Chosen.Rocm != "none" && rocmDirsAt(Chosen.Rocm).empty())
    return createStringError("no ROCm in '" + Chosen.Rocm + "': it needs hip/hip_runtime.h");
  Toolkits Result;
  Result.Chosen = Chosen;
  return Result;
}

ArrayRef<std::string> Toolkits::includeDirs(Language Lang, const std::string &Hint) {
  const bool IsHip = Lang == Language::Hip;
  const auto [Entry, IsNew] = (IsHip ? RocmByHint : CudaByHint).try_emplace(Hint);
  const std::string &Choice = IsHip ? Chosen.Rocm : Chosen.Cuda;
  if (!IsNew || Choice == "none")
    return Entry->second;

  Paths Roots = {Choice, Hint};
  append_range(Roots, IsHip
                          ? usualRoots({"ROCM_PATH", "HIP_PATH"}, "hipcc", children("/opt", "rocm"))
                          : usualRoots({"CUDA_PATH", "CUDA_HOME"}, "nvcc",
                                       {"/usr/local/cuda", "/opt/cuda"}));
  for (const std::string &Root : Roots)
    if (!Root.empty() && Entry->second.empty())
      Entry->second = IsHip ? rocmDirsAt(Root) : cudaDirsAt(Root);
  return Entry->second;
}

ArrayRef<std::string> Toolkits::torchDirs(StringRef Root) {
  if (!Torch)
    Torch = findTorch(Root);
  return *Torch;
}

unsigned Toolkits::versionIn(const std::string &Path, StringRef Macro) {
  const auto [Entry, IsNew] = Versions.try_emplace({Path, Macro.str()}, 0);
  if (IsNew && sys::fs::is_regular_file(Path))
    if (const auto Text = MemoryBuffer::getFile(Path))
      (*Text)
          ->getBuffer()
          .split(("define " + Macro + " ").str())
          .second.ltrim()
          .consumeInteger(10, Entry->second);
  return Entry->second;
}

/// Whether \p Name is from C, C++ or POSIX, or in a library's folder. A project's file of such a
/// name is a wrapper, or is for another platform.
static bool isWellKnown(StringRef Name) {
  static constexpr StringLiteral Stems =
      "alloca assert complex ctype dirent dlfcn endian errno execinfo fcntl features fenv float "
      "fnmatch getopt glob inttypes libgen limits locale malloc math poll pthread pwd regex sched "
      "semaphore setjmp signal stdint stdio stdlib string strings syslog termios threads time "
      "unistd wchar wctype";
  return Name.contains('/') || !Name.consume_back(".h") || is_contained(split(Stems, ' '), Name);
}

Provision Toolkits::provides(StringRef Name) {
  if (FirmDirs.empty()) {
    append_range(FirmDirs, includeDirs(Language::Cuda, ""));
    append_range(FirmDirs, includeDirs(Language::Hip, ""));
    erase_if(FirmDirs, isDefaultIncludeDir);
    for (const StringRef Folder : {"cuda", "hip", "libraries"})
      FirmDirs.push_back(joinPath(shippedHeadersDir(), Folder));
    FirmDirs.push_back(joinPath(clangResourceDir(), "include"));
  }
  const auto [Entry, IsNew] = Provided.try_emplace(Name, Provision::None);
  if (!IsNew)
    return Entry->second;
  const auto HasIt = [&](StringRef Dir) { return holds(Dir, Name); };
  if (any_of(FirmDirs, HasIt))
    Entry->second = Provision::Firm;
  else if (any_of(defaultIncludeDirs(), HasIt))
    Entry->second = isWellKnown(Name) ? Provision::Firm : Provision::Weak;
  else if (HasIt(torchStandInDir()))
    Entry->second = Provision::Weak;
  return Entry->second;
}

} // namespace infimum
