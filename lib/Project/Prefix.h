// Finds the directives that a file starts with, which can be precompiled and shared.
//
//   If a.cu starts with `#include "a.h"`, and a.h with `#include <cub/cub.cuh>`, the prefix of a.cu
//   is `#include <cub/cub.cuh>` and then `#include "/src/a.h"`.
#ifndef INFIMUM_PROJECT_PREFIX_H
#define INFIMUM_PROJECT_PREFIX_H

#include "Project/Command.h"
#include "Project/IncludeGraph.h"

namespace infimum {

/// An include for each header of \p Opening, and the directives that the main file starts with.
/// Processing them and then the whole file gives the same program as the file alone, provided that
/// a system header does nothing the second time. The system headers that \p IsLoaded picks by name
/// cost next to nothing.
std::vector<PrefixDirective> leadingDirectives(
    llvm::ArrayRef<std::string> Opening, const IncludeGraph &Graph, const BuildFlags &Flags,
    llvm::function_ref<bool(llvm::StringRef)> IsLoaded = [](llvm::StringRef) { return false; });

} // namespace infimum

#endif
