// Reads the macros that a project's build scripts pass to the compiler. No script is run.
//
//   `NVCCFLAGS += -DREAL=float` in a Makefile gives REAL the value float.
#ifndef INFIMUM_PROJECT_BUILDSCRIPTS_H
#define INFIMUM_PROJECT_BUILDSCRIPTS_H

#include "llvm/ADT/StringMap.h"
#include <map>
#include <string>

namespace infimum {

/// Values by the name of the macro.
using MacroValues = std::map<std::string, std::string>;

/// The Makefile, CMakeLists.txt and setup.py of each folder. Each is read once.
class BuildScripts {
public:
  /// Each NAME=word in the scripts from the folder of \p File up to \p Root. The closest script has
  /// the say. No condition in a script is heeded, so these are only what some build may pass.
  MacroValues macrosFor(llvm::StringRef File, llvm::StringRef Root);

private:
  llvm::StringMap<MacroValues> ByFolder;
};

} // namespace infimum

#endif
