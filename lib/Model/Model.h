// Builds the model of one translation unit: evaluates each entry point, and runs the passes below.
//
//   A launcher that calls a kernel is one entry point. It gives one graph, with the kernel's
//   reductions in it.
#ifndef INFIMUM_MODEL_MODEL_H
#define INFIMUM_MODEL_MODEL_H

#include "Flow/Graph.h"
#include "Model/Reduction.h"
#include "Model/SourceMap.h"
#include "Model/UnitFacts.h"
#include <memory>

namespace infimum {

/// The reductions that one entry point runs.
struct EntryModel {
  std::unique_ptr<Graph> Flow;
  std::vector<Reduction> Reductions;
};

struct Model {
  UnitFacts Facts;
  std::vector<EntryModel> Entries; ///< Only those with a reduction.
};

/// \p Errors are where compile errors are, and \p CcclVersion is CCCL_VERSION or 0.
Model buildModel(SourceMap &Code, llvm::ArrayRef<clang::SourceLocation> Errors,
                 unsigned CcclVersion);

} // namespace infimum

#endif
