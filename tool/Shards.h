// The file that a shard prints, and their merging.
#ifndef INFIMUM_TOOL_SHARDS_H
#define INFIMUM_TOOL_SHARDS_H

#include "Options.h"
#include "Results/Sources.h"

namespace infimum {

/// What `check --shard` prints. Paths under \p Root are stored relative to it.
std::string renderShard(const Options &Given, const Plan &Work, const RunResult &Result,
                        llvm::StringRef Root);

/// Joins the files in Given.Operands, which must be all the shards of one command and tree, and
/// gives \p Given that command's input options.
llvm::Expected<RunResult> mergeShards(Options &Given, llvm::StringRef Root);

/// Fails if the shards behind \p Merged saw other text than there is here, or lack a file of \p
/// Work.
llvm::Error checkSameTree(const RunResult &Merged, const Plan &Work, Sources &Files);

} // namespace infimum

#endif
