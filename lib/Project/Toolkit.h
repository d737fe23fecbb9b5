// Finds the headers of CUDA and ROCm. Nothing else of a toolkit is needed.
//
//   With CUDA_PATH=/opt/cuda, CUDA's include folder is /opt/cuda/include.
#ifndef INFIMUM_PROJECT_TOOLKIT_H
#define INFIMUM_PROJECT_TOOLKIT_H

#include "Project/Command.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace infimum {

/// How a header is to be had from outside the project.
enum class Provision : std::uint8_t {
  None,
  /// By chance or as a last resort, so a project's header of that name is the one that is meant.
  Weak,
  Firm ///< It is a standard header, or a toolkit's.
};

/// The toolkits of this machine. Each search is made once.
class Toolkits {
public:
  /// Fails if \p Chosen names a folder that holds no toolkit.
  static llvm::Expected<Toolkits> create(const ToolkitPaths &Chosen);

  /// The include folders of the toolkit for \p Lang, or none. The user's choice comes first, then
  /// the build's \p Hint, then the usual places.
  llvm::ArrayRef<std::string> includeDirs(Language Lang, const std::string &Hint);

  /// The include folders of an installed PyTorch, or none. \p Root is the project's top folder.
  llvm::ArrayRef<std::string> torchDirs(llvm::StringRef Root);

  /// The number that the header at \p Path defines \p Macro as, or 0.
  unsigned versionIn(const std::string &Path, llvm::StringRef Macro);

  /// Whether a toolkit, the system or our own declarations have the header \p Name.
  Provision provides(llvm::StringRef Name);

private:
  ToolkitPaths Chosen;
  llvm::StringMap<std::vector<std::string>> CudaByHint;
  llvm::StringMap<std::vector<std::string>> RocmByHint;
  std::optional<std::vector<std::string>> Torch;
  std::vector<std::string> FirmDirs;
  llvm::StringMap<Provision> Provided;
  std::map<std::pair<std::string, std::string>, unsigned> Versions;
};

/// Whether \p Directory is the main include folder of a CUDA toolkit.
bool holdsCudaRuntime(llvm::StringRef Directory);
/// Whether \p Directory is the include folder of ROCm, CCCL, PyTorch or the like.
bool holdsGpuLibrary(llvm::StringRef Directory);
/// Whether Clang searches \p Directory unasked. Naming it again would break #include_next.
bool isDefaultIncludeDir(llvm::StringRef Directory);

} // namespace infimum

#endif
