// Reads what affects parsing out of any compiler's flags, and drops the rest.
//
//   `nvcc -O3 -DN=4 -Iinc -o a.o` gives the macro N=4 and the folder inc.
#ifndef INFIMUM_PROJECT_FLAGS_H
#define INFIMUM_PROJECT_FLAGS_H

#include "Project/Command.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace infimum {

/// What a build says about one file. Paths are absolute throughout.
struct BuildFlags {
  std::optional<Language> Lang; ///< If the flags or the compiler settle it.
  bool FromNvcc = false;
  bool HostFiniteMath = false; ///< The host compiler alone is told that all numbers are finite.
  std::string Standard;        ///< Such as "c++17", or empty.
  std::string NvidiaGpu;       ///< The newest architecture that is named. Clang may not know it.
  std::string AmdGpu;
  std::vector<std::string> Macros; ///< -D and -U, in order.
  std::vector<std::string> QuoteDirs;
  std::vector<std::string> Dirs;
  std::vector<std::string> SystemDirs;
  std::vector<std::string> ForcedIncludes;
  std::vector<std::string> Other;    ///< Clang's flags for the dialect and for floating point.
  ToolkitPaths Toolkits;             ///< Where the build seems to keep them.
  std::vector<std::string> Problems; ///< Flags that could not be read, as messages.

  /// Adds \p Words, which may be nvcc's or Clang's. Paths in them are relative to \p Directory.
  void addFlags(llvm::ArrayRef<std::string> Words, llvm::StringRef Directory);
  /// Adds a whole command line, which may start with a launcher such as ccache.
  void addCommand(llvm::ArrayRef<std::string> Words, llvm::StringRef Directory);
};

} // namespace infimum

#endif
