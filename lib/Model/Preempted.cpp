// Finds a range whose one end is tried only on the elements that the other end did not take.
#include "Model/Grouping.h"
#include "Model/Passes.h"

namespace infimum {

static const Node *elementOf(const Reduction &TheReduction, const Step &TheStep) {
  const Node *A = TheStep.Result->input(0), *B = TheStep.Result->input(1);
  bool AIsResult = TheReduction.Results.contains(A);
  return AIsResult == TheReduction.Results.contains(B) ? nullptr : AIsResult ? B : A;
}

static bool shareElement(const Reduction &First, const Step &Earlier, const Reduction &Second,
                         const Step &Later) {
  const Node *Element = elementOf(First, Earlier), *Same = elementOf(Second, Later);
  return Element && Same && sameValue(Element, Same);
}

// Whether Branch is the side of TheStep's test on which the element lost.
static bool keepsAccumulator(const Guard &Branch, const Reduction &TheReduction,
                             const Step &TheStep) {
  const Node *Element = elementOf(TheReduction, TheStep);
  return Element && !TheStep.MayKeepLoser && Branch.Site == TheStep.Site &&
         sameValue(TheStep.Picks.Then, Element) == (Branch.Holds == TheStep.Inverted);
}

// An else is right if both ends start from one value, since no element can then move both.
static bool startApart(const Reduction &First, const Reduction &Second) {
  return !First.Seeds.empty() && !Second.Seeds.empty() &&
         llvm::all_of(First.Seeds, [&](const Seed &Own) {
           return llvm::all_of(Second.Seeds, [&](const Seed &Other) {
             double A = Own.constant().Value, B = Other.constant().Value;
             return First.Dir == Direction::Min ? A > B : A < B;
           });
         });
}

// Whether the accumulator holds a constant when the loop begins, and not the first element.
static bool startsConstant(const Reduction &TheReduction, const Step &TheStep) {
  const Node *A = TheStep.Result->input(0);
  return constantOf(
      valueBeforeLoops(TheReduction.Results.contains(A) ? A : TheStep.Result->input(1)));
}

// Another step may make up for the one that is skipped.
static bool isOnlyWayIn(const Reduction &TheReduction, const Step &TheStep) {
  return llvm::all_of(TheReduction.Steps, [&](const Step *Other) {
    return Other == &TheStep || llvm::all_of(Other->Result->Inputs, [&](const Edge &Operand) {
             return TheReduction.Results.contains(Operand.From) || Other->isAtomic() ||
                    Other->Collective;
           });
  });
}

void findPreemptedSteps(llvm::MutableArrayRef<Reduction> Reductions) {
  llvm::DenseMap<const Node *, std::pair<const Reduction *, const Step *>> ByComparison;
  for (const Reduction &Each : Reductions)
    for (const Step *TheStep : Each.Steps)
      if (Each.Kind == ReductionKind::Fold && TheStep->Comparison)
        ByComparison[TheStep->Comparison] = {&Each, TheStep};
  for (Reduction &Second : Reductions)
    for (const Step *Later : Second.Steps)
      for (const Guard *Under = Later->Result->Under; Under; Under = Under->Outer)
        if (auto [First, Earlier] = ByComparison.lookup(Under->Condition);
            First && First->Dir != Second.Dir && Second.Kind == ReductionKind::Fold &&
            keepsAccumulator(*Under, *First, *Earlier) &&
            shareElement(*First, *Earlier, Second, *Later) && startApart(*First, Second) &&
            startsConstant(Second, *Later) && isOnlyWayIn(Second, *Later))
          Second.Preempted = {Later, Earlier};
}

} // namespace infimum
