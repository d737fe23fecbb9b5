// Chooses the macros without which a fresh clone has nothing to analyse.
//
//   If `real` is float under BITS == 32 and double under BITS == 64, it assumes -DBITS=64.
#ifndef INFIMUM_PROJECT_ASSUMPTIONS_H
#define INFIMUM_PROJECT_ASSUMPTIONS_H

#include "Project/BuildScripts.h"
#include "Project/Flags.h"
#include "Project/IncludeGraph.h"

namespace infimum {

/// The flags to add to \p Flags, each with its reason, for a file that no database describes. They
/// choose a floating-point type, or a namespace for Thrust and CUB, that the code leaves to the
/// build. If \p Flags has no macros, they also switch the GPU code on. \p Scripted are the macros
/// that the build scripts mention.
std::vector<Cause> assumeMacros(const IncludeGraph &Graph, const BuildFlags &Flags,
                                const MacroValues &Scripted);

} // namespace infimum

#endif
