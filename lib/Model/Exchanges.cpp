// Finds the steps that only reorder two values.
#include "Model/Grouping.h"

namespace infimum {

// `if (a > b) { swap(a, b); ... }`: the place that held the winner takes the loser, which may then
// move on again before the branch ends.
static bool rehomesLoser(const Step &TheStep) {
  if (TheStep.Form != StepForm::Choice)
    return false;
  auto IsLater = [&](const Node *Each) {
    return Each->Id > TheStep.Comparison->Id && (isCopy(Each) || Each->AsStep);
  };
  auto Holds = [&](const Node *Value, const Node *Operand) {
    return llvm::any_of(upstream(Value, IsLater),
                        [&](const Node *Each) { return sameValue(Each, Operand); });
  };
  const Choice &Own = TheStep.Picks;
  return llvm::any_of(TheStep.Payloads, [&](const Choice &Other) {
    return Other.Site == Own.Site && Other.Then && Other.Else && isFloating(Other.Result->Type) &&
           !constantOf(Own.Then) && !constantOf(Own.Else) &&
           ((sameValue(Other.Else, Own.Then) && Holds(Other.Then, Own.Else)) ||
            (sameValue(Other.Then, Own.Else) && Holds(Other.Else, Own.Then)));
  });
}

// if (a > b) { t = a; a = b; b = t; } is a minimum and a maximum at once. So are two conditional
// operators on one flag.
llvm::DenseSet<const Step *> findExchanges(const Graph &Flow) {
  llvm::DenseMap<const Node *, const Step *> ByComparison;
  llvm::DenseSet<const Step *> Exchanges;
  for (const Step &Each : Flow.Steps) {
    const Step *First =
        Each.Comparison ? ByComparison.try_emplace(Each.Comparison, &Each).first->second : nullptr;
    if (First && First->Dir != Each.Dir && First->In == Each.In)
      Exchanges.insert_range(std::array{First, &Each});
    else if (rehomesLoser(Each))
      Exchanges.insert(&Each);
  }
  return Exchanges;
}

} // namespace infimum
