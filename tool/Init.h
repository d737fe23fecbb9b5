// `infimum init`: a project's first configuration.
#ifndef INFIMUM_TOOL_INIT_H
#define INFIMUM_TOOL_INIT_H

#include "Options.h"
#include "Pipeline/Pipeline.h"

namespace infimum {

/// Reads the project, and writes a .infimum.yaml with a level and the flags that the run asks for.
/// Fails, and changes nothing, if the folder has one.
llvm::Error writeFirstConfig(Pipeline &Stages, const Options &Given);

} // namespace infimum

#endif
