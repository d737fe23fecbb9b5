#include "Project/Torch.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace infimum {

static bool holds(StringRef Directory, StringRef Name) {
  return sys::fs::is_regular_file(joinPath(Directory, Name));
}

/// PyTorch's own sources keep these two in different folders.
static bool holdsTorch(StringRef Directory) {
  return holds(Directory, "ATen/ATen.h") && holds(Directory, "torch/extension.h");
}

bool isTorchIncludeDir(StringRef Directory) {
  Directory = Directory.rtrim('/');
  for (const StringRef Part : {"/torch/csrc/api/include", "/TH", "/THC", "/THH"})
    Directory.consume_back(Part);
  return holdsTorch(Directory);
}

bool holdsPython(StringRef Directory) {
  return holds(Directory, "Python.h") && holds(Directory, "pyport.h");
}

bool isTorchHeader(StringRef Name) {
  return is_contained({"ATen", "c10", "torch", "THC"}, Name.split('/').first);
}

std::string torchStandInDir() { return joinPath(shippedHeadersDir(), "torch"); }

/// Where the Python of a virtual environment is installed. Any other environment has its own.
static std::string basePrefix(StringRef Environment) {
  if (holds(Environment, "pyvenv.cfg"))
    if (const auto Settings = MemoryBuffer::getFile(joinPath(Environment, "pyvenv.cfg")))
      for (const StringRef Line : split((*Settings)->getBuffer(), '\n'))
        if (const auto [Key, Value] = Line.split('='); Key.trim() == "home")
          return sys::path::parent_path(Value.trim()).str();
  return Environment.str();
}

static std::vector<std::string> torchIn(StringRef Environment) {
  for (const std::string &Python : children(joinPath(Environment, "lib"), "python3")) {
    const std::string Include = realPath(joinPath(Python, "site-packages/torch/include"));
    if (!holdsTorch(Include))
      continue;
    std::vector<std::string> Dirs = {Include, joinPath(Include, "torch/csrc/api/include")};
    const std::string Own =
        joinPath(joinPath(basePrefix(Environment), "include"), sys::path::filename(Python));
    if (holdsPython(Own))
      Dirs.push_back(realPath(Own));
    return Dirs;
  }
  return {};
}

std::vector<std::string> findTorch(StringRef Root) {
  std::vector<std::string> Environments;
  for (const StringRef Variable : {"VIRTUAL_ENV", "CONDA_PREFIX"})
    if (const std::string Value = sys::Process::GetEnv(Variable).value_or(""); !Value.empty())
      Environments.push_back(Value);
  for (const std::string &Folder : children(Root))
    if (holds(Folder, "pyvenv.cfg") || sys::fs::is_directory(joinPath(Folder, "conda-meta")))
      Environments.push_back(Folder);
  for (const std::string &Environment : Environments)
    if (std::vector<std::string> Dirs = torchIn(Environment); !Dirs.empty())
      return Dirs;
  return {};
}

std::vector<std::string> extensionMacros(StringRef Root) {
  std::vector<std::string> Macros = {"__CUDA_NO_HALF_OPERATORS__", "__CUDA_NO_HALF_CONVERSIONS__",
                                     "__CUDA_NO_BFLOAT16_CONVERSIONS__",
                                     "__CUDA_NO_HALF2_OPERATORS__"};
  for (const StringRef Script : {"setup.py", "CMakeLists.txt"})
    if (holds(Root, Script))
      if (const auto Text = MemoryBuffer::getFile(joinPath(Root, Script)))
        erase_if(Macros, [&](StringRef Name) { return (*Text)->getBuffer().contains(Name); });
  // A PyTorch for the CPU lacks a header that the second one does without.
  append_values(Macros, "TORCH_API_INCLUDE_EXTENSION_H", "C10_CUDA_NO_CMAKE_CONFIGURE_FILE");
  return Macros;
}

} // namespace infimum
