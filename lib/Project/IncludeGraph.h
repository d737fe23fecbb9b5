// The user's headers that one file may include, whichever way its conditions go.
//
//   `#include "a.h"` makes a.h a certain member. Under an #ifdef it is a member, but not certain.
#ifndef INFIMUM_PROJECT_INCLUDEGRAPH_H
#define INFIMUM_PROJECT_INCLUDEGRAPH_H

#include "Project/Outline.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <map>

namespace infimum {

struct BuildFlags;
class SourceTree;
class Toolkits;

/// How deep Clang and GCC let includes nest.
inline constexpr size_t MaxIncludeDepth = 200;

/// One file of an IncludeGraph.
struct IncludedFile {
  const Outline *Text = nullptr;
  bool Direct = false;  ///< The main file names it.
  bool Certain = false; ///< No condition stands in the way.
  bool Cyclic = false;  ///< It includes itself, directly or not.
  bool Linked = false;  ///< A directive names a symbolic link to it.
  bool Vendored = false;
  std::vector<unsigned> MissingIncludes; ///< The offset of each that leads nowhere.
};

/// A main file and the user's files that it reaches.
struct IncludeGraph {
  std::string Main;
  std::map<std::string, IncludedFile> Files; ///< By real path, with the main file.
  /// Where each include leads. Those of system and missing headers are absent.
  llvm::DenseMap<const Directive *, std::string> Targets;
  /// The project's folders that supply the headers which nothing else does.
  std::vector<std::string> GuessedDirs;
  /// The text of each header that the build would generate, by the name that includes it.
  std::map<std::string, std::string> Generated;
  /// Those that go before the system's, since a header of theirs has the name of one of those.
  std::vector<std::string> LeadingDirs;
  bool HoldsTorch = false;   ///< The project is PyTorch, or has the sources of its core.
  bool LacksHeaders = false; ///< A header that is certainly included is nowhere to be found.
  bool TooDeep = false;      ///< The includes nest too deeply to follow. Files has only Main.

  /// Whether \p Test holds for a file that is not vendored.
  bool any(llvm::function_ref<bool(const IncludedFile &)> Test) const;
  /// Whether a header that is not the user's, and that \p IsWanted picks by name, is included.
  /// If \p Certainly, conditional includes do not count.
  bool includesSystem(bool Certainly, llvm::function_ref<bool(llvm::StringRef)> IsWanted) const;
};

/// Follows the includes of \p File as Clang would under \p Flags. \p Root tells what is vendored.
IncludeGraph followIncludes(const std::string &File, const BuildFlags &Flags, llvm::StringRef Root,
                            SourceTree &Tree, Toolkits &System);

} // namespace infimum

#endif
