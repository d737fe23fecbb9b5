// How one file is compiled, in Clang's terms.
#ifndef INFIMUM_FRONTEND_COMMAND_H
#define INFIMUM_FRONTEND_COMMAND_H

#include <cstdint>
#include <string>
#include <vector>

namespace infimum {

enum class Language : std::uint8_t { Cxx, Cuda, Hip };

/// Where the user says the toolkits are. Empty means search; "none" means our own declarations.
struct ToolkitPaths {
  std::string Cuda;
  std::string Rocm;
};

struct Command {
  std::string File; ///< The real path.
  Language Lang = Language::Cuda;
  /// Clang driver flags, without the program and the file. Paths in them are absolute.
  std::vector<std::string> Flags;
};

} // namespace infimum

#endif
