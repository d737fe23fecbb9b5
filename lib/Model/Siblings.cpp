// Finds the reductions that stand in for each other, so that they get one rule for NaN.
#include "Model/Passes.h"

namespace infimum {

static bool areAlternatives(const Guard *A, const Guard *B) {
  for (const Guard *X = A; X; X = X->Outer)
    for (const Guard *Y = B; Y; Y = Y->Outer)
      if (X->Condition == Y->Condition && X->Holds != Y->Holds)
        return true;
  return contradict(A, B);
}

void findSiblings(llvm::MutableArrayRef<Reduction> Reductions) {
  llvm::MapVector<const Cell *, llvm::SmallSetVector<Reduction *, 2>> ByOutput;
  for (Reduction &Each : Reductions)
    for (const Node *Result : Each.Results)
      if (Each.Kind == ReductionKind::Fold && Result->Kind == Op::Store &&
          Result->Home->Where == Space::Global)
        ByOutput[Result->Home].insert(&Each);
  for (const auto &Writers : llvm::make_second_range(ByOutput))
    for (Reduction *A : Writers)
      for (const Reduction *B : Writers)
        if (A != B && A->Dir == B->Dir &&
            areAlternatives(A->Steps.back()->Result->Under, B->Steps.back()->Result->Under))
          A->Siblings.push_back(B);
}

} // namespace infimum
