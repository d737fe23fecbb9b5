// Finds the reductions that stand in for each other, so that they get one rule for NaN.
#include "Flow/Path.h"
#include "Model/Passes.h"

namespace infimum {

void findSiblings(llvm::MutableArrayRef<Reduction> Reductions) {
  llvm::MapVector<const Cell *, llvm::SmallSetVector<Reduction *, 2>> ByOutput;
  for (Reduction &Each : Reductions)
    for (const Node *Result : Each.Results)
      if (Each.Kind == ReductionKind::Fold && Result->Kind == Op::Store &&
          Result->Home->Where == Space::Global)
        ByOutput[Result->Home].insert(&Each);
  for (const auto &Writers : llvm::make_second_range(ByOutput))
    for (Reduction *A : Writers) {
      Path ToA(A->Steps.back()->Result->Under, /*InOneRound=*/true);
      for (const Reduction *B : Writers)
        if (A != B && A->Dir == B->Dir && ToA.excludes(B->Steps.back()->Result->Under))
          A->Siblings.push_back(B);
    }
}

} // namespace infimum
