// Finds the index that goes with a reduction's value, and the sentinel that it starts from.
#include "Model/Grouping.h"

namespace infimum {

static bool isIndex(const Choice &Payload) {
  const Cell *Target = Payload.Target;
  bool IsFlag = (Target && !Target->Type.isNull() && Target->Type->isBooleanType()) ||
                (Payload.Then && Payload.Then->Value);
  if (IsFlag)
    return false;
  return llvm::any_of(std::array{Payload.Then, Payload.Else}, [&](const Node *Side) {
    const Node *Before = Side == Payload.Then ? Payload.Else : Payload.Then;
    if (!Side || (Side->Type != NumberType::Integer && Side->Kind != Op::Widen))
      return false;
    bool Counts =
        Before && isArithmetic(Side->Kind) && !Side->Inputs.empty() && Side->input(0) == Before;
    bool IsOld = Side->Kind == Op::Merge && Side->Home == Target;
    return !Side->Value && !Counts && !IsOld;
  });
}

void addIndices(Reduction &TheReduction, const Step &TheStep) {
  for (const Choice &Payload : TheStep.Payloads) {
    if (TheStep.Retry || !isIndex(Payload))
      continue;
    TheReduction.Indices.push_back({&TheStep, &Payload});
    llvm::SmallVector<const Node *, 2> Sides;
    llvm::copy_if(std::array{Payload.Then, Payload.Else}, std::back_inserter(Sides),
                  std::identity());
    auto Copies = [](const Node *Value) {
      return isFlow(Value->Kind) && (Value->Kind != Op::Load || isStaging(*Value));
    };
    for (const Node *Start : upstream(Sides, Copies))
      if (Start->Value && (Start->Value->Value < 0 || Start->Value->Value >= INT32_MAX) &&
          !llvm::is_contained(TheReduction.IndexSentinels, Start))
        TheReduction.IndexSentinels.push_back(Start);
  }
}

bool testsOneSideForEmpty(const Reduction &TheReduction, const Step &TheStep) {
  if (!TheStep.TakesFirst || TheStep.Restarts || TheStep.Filter)
    return false;
  llvm::SmallVector<const Node *, 4> Conditions = {TheStep.Picks.Condition};
  for (const Guard *Under = TheStep.Result->Under; Under; Under = Under->Outer) {
    // A bound on the position may be what keeps the empty ones away.
    if (llvm::isa<clang::IfStmt>(Under->Site) &&
        llvm::is_contained({Op::And, Op::Or}, Under->Condition->Kind))
      return false;
    Conditions.push_back(Under->Condition);
  }
  auto MayBeEmpty = [&](const Node *Position) {
    return llvm::any_of(upstream(Position, isCopy), [&](const Node *Start) {
      return llvm::is_contained(TheReduction.IndexSentinels, Start);
    });
  };
  size_t Tested = llvm::count_if(upstream(Conditions, isLogicalNode), [&](const Node *Test) {
    return Test->Kind == Op::Compare && constantOf(Test->input(1)) && MayBeEmpty(Test->input(0));
  });
  return Tested == 1 && llvm::any_of(TheReduction.Indices, [&](const Index &Each) {
           const Choice &Pick = *Each.Payload;
           return Each.On == &TheStep && Pick.Then && MayBeEmpty(Pick.Then) &&
                  (!Pick.Else || MayBeEmpty(Pick.Else));
         });
}

} // namespace infimum
