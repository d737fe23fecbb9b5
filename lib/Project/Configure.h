// Turns what is known of a file's build into a command, and guesses the rest.
//
//   pool.cu with no flags gets `-xcuda --offload-arch=sm_80 -std=gnu++17` and the toolkit's
//   folders.
#ifndef INFIMUM_PROJECT_CONFIGURE_H
#define INFIMUM_PROJECT_CONFIGURE_H

#include "Project/Flags.h"
#include "Project/IncludeGraph.h"

namespace infimum {

/// Moves the toolkits out of the user's include folders, where their headers would be taken for
/// the user's own.
void separateToolkits(BuildFlags &Flags);

/// The command for the main file of \p Graph, with the flags of \p Assumed besides \p Flags.
Command configure(const IncludeGraph &Graph, const BuildFlags &Flags, llvm::StringRef Root,
                  std::vector<Cause> Assumed, Toolkits &System);

} // namespace infimum

#endif
