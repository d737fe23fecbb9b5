// Finds -inf - -inf in a softmax that shifts each tile by the maximum so far.
#include "Model/Tests.h"

namespace infimum {

static bool scales(const Node *Value) { return isCopy(Value) || Value->Kind == Op::Multiply; }

// The -inf that Score may be, other than by way of the reduction.
static const Node *maskIn(const Reduction &TheReduction, const Node *Score) {
  if (TheReduction.Results.contains(Score))
    return nullptr;
  for (const Node *Each : upstream(Score, [&](const Node *Value) {
         return (scales(Value) || Value->Kind == Op::Add) && !TheReduction.Results.contains(Value);
       }))
    if (Each->Value && Each->Value->Value == -Infinity)
      return Each;
  return nullptr;
}

// Whether Score is the caller's own number, perhaps scaled. The caller may have masked it.
static bool isInput(const Reduction &TheReduction, const Node *Score) {
  NodeSet Sources = upstream(Score, scales);
  return llvm::none_of(Sources, [&](const Node *Each) {
    return TheReduction.Results.contains(Each) || Each->Kind == Op::Add;
  });
}

// Any test of the shift, the score or their difference may be what keeps the NaN away.
static bool isGuarded(const Reduction &TheReduction, const Node &Difference,
                      const NodeSet &StepTests) {
  // A test of data on the way there may well be one of the mask.
  for (const Guard *Under = Difference.Under; Under; Under = Under->Outer)
    if (Under->Condition->FromMemory &&
        llvm::isa<clang::IfStmt, clang::ConditionalOperator>(Under->Site) &&
        Under->Condition->Kind != Op::Compare)
      return true;
  NodeSet Near = downstream({&Difference, Difference.input(0)}, [](const Node *, const Node *User) {
    return scales(User) || User->Kind == Op::Exp;
  });
  return llvm::any_of(
      llvm::concat<const Node *const>(Near, TheReduction.Results), [&](const Node *Value) {
        return llvm::any_of(Value->Users, [&](const Node *User) {
          return (isCondition(User->Kind) && !StepTests.contains(User)) ||
                 (User->AsStep && !llvm::is_contained(TheReduction.Steps, User->AsStep));
        });
      });
}

// Whether the data pick the mask. One that a position picks usually leaves the first score alone.
static bool dependsOnData(const Node &Mask) {
  for (const Guard *Under = Mask.Under; Under; Under = Under->Outer)
    if (Under->Condition->FromMemory && Under->Condition->Kind != Op::Compare &&
        !isLogicalNode(Under->Condition))
      return true;
  return false;
}

std::optional<MaskedShift> findMaskedShift(const Reduction &TheReduction,
                                           llvm::ArrayRef<const Node *> Differences,
                                           const NodeSet &StepTests) {
  if (TheReduction.Dir != Direction::Max || TheReduction.Kind != ReductionKind::Fold ||
      llvm::any_of(TheReduction.Seeds,
                   [](const Seed &Start) { return Start.Kind != SeedKind::Identity; }))
    return std::nullopt;
  for (const Node *Difference : Differences) {
    if (Difference->Kind != Op::Subtract || !TheReduction.Results.contains(Difference->input(1)))
      continue;
    const Node *Shift = Difference->input(1), *Mask = maskIn(TheReduction, Difference->input(0));
    if ((!Mask && !isInput(TheReduction, Difference->input(0))) ||
        isGuarded(TheReduction, *Difference, StepTests))
      continue;
    // With no seed but the mask, it starts from a score.
    if (llvm::all_of(TheReduction.Seeds, [&](const Seed &Start) { return Start.Value == Mask; }))
      continue;
    // A row that is masked as a whole has no right answer, so only a partial result counts.
    NodeSet Before = upstream(Shift, [](const Node *Each) { return isCopy(Each) || Each->AsStep; });
    bool GoesOn = false, IsOfOneTile = false;
    for (const Node *Copy : downstream(root(Shift), passesOn))
      for (const Node *User : Copy->Users)
        if (llvm::is_contained(TheReduction.Steps, User->AsStep)) {
          GoesOn = true;
          // One shared variable may hold the tile's maximum and then the running one.
          IsOfOneTile |= !Before.contains(User) || User->Id > Difference->Id;
        }
    if (GoesOn && (Mask || IsOfOneTile))
      return MaskedShift{Difference, Mask, IsOfOneTile || dependsOnData(*Mask)};
  }
  return std::nullopt;
}

} // namespace infimum
