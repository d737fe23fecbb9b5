// `infimum repro`: writes a regression test for one finding.
#ifndef INFIMUM_TOOL_REPRO_H
#define INFIMUM_TOOL_REPRO_H

#include "Options.h"
#include "Pipeline/Pipeline.h"

namespace infimum {

/// Writes the test to the file that \p Given names, or else prints it. An error is one line.
llvm::Error writeRepro(Pipeline &Stages, const Options &Given);

} // namespace infimum

#endif
