// Tells a step that updates each element once from one that folds many into a slot.
#include "Flow/Graph.h"
#include "Model/Grouping.h"

using namespace clang;

namespace infimum {

static bool isSumOrProduct(const Node *Value) {
  return llvm::is_contained({Op::Add, Op::Subtract, Op::Multiply, Op::Convert}, Value->Kind);
}

static bool advances(const Node &Next, const Node *Head) {
  const auto *Unary = dyn_cast_or_null<UnaryOperator>(Next.Source);
  return (Next.Kind == Op::Add ||
          (Next.Kind == Op::Other && Unary && Unary->isIncrementDecrementOp())) &&
         root(Next.input(0)) == Head;
}

// The k of `for (...; ++k)` or of `k += pitch`, if it moves on in every round that has Load.
static bool isCounter(const Node *Head, const Node &Load) {
  auto IsInLoop = [&](const Node *Each) { return Each->Kind == Op::Merge && Each->Id >= Head->Id; };
  return Head->Kind == Op::Merge && llvm::any_of(upstream(Head, IsInLoop), [&](const Node *Next) {
           return advances(*Next, Head) && isWithin(Load.Under, Next->Under);
         });
}

// Whether no two rounds of the loops around Load read the same element.
static bool visitsEachElementOnce(const Node &Load) {
  size_t Loops = 0;
  for (const Guard *Under = Load.Under; Under; Under = Under->Outer)
    Loops += isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Under->Site);
  const NodeSet Terms = upstream(Load.Address, isSumOrProduct);
  const size_t Counters =
      llvm::count_if(Terms, [&](const Node *Each) { return isCounter(Each, Load); });
  // Two counters that are only added, as in a sliding window, come back to an element.
  const size_t Strides =
      llvm::count_if(Terms, [](const Node *Each) { return Each->Kind == Op::Multiply; });
  return Loops > 0 && Counters == Loops && Counters <= Strides + 1 &&
         llvm::none_of(Terms, [](const Node *Each) { return Each->Kind == Op::Load; });
}

bool isElementwise(const Step &TheStep) {
  auto IsElement = [](const Node *Value) {
    return Value->Kind == Op::Load && Value->Address && Value->Home->Where != Space::Shared;
  };
  const Node *A = root(TheStep.Result->input(0)), *B = root(TheStep.Result->input(1));
  if (IsElement(A) && IsElement(B) && A->Home != B->Home && A->Home->Where == Space::Global &&
      B->Home->Where == Space::Global && sameValue(A->Address, B->Address))
    return true;
  const NodeSet Results = downstream(TheStep.Result, [](const Node *From, const Node *User) {
    return User->Kind != Op::Load && passesOn(From, User);
  });
  return llvm::any_of(std::array{A, B}, [&](const Node *Old) {
    return IsElement(Old) && visitsEachElementOnce(*Old) &&
           llvm::all_of(Results,
                        [&](const Node *Each) {
                          return Each->Kind != Op::Store ||
                                 (Each->Home == Old->Home && Each->Address &&
                                  sameValue(Each->Address, Old->Address));
                        }) &&
           llvm::any_of(Results, [](const Node *Each) { return Each->Kind == Op::Store; }) &&
           llvm::none_of(std::array{A, B}, [&](const Node *Operand) {
             return Operand != Old && upstream(Operand, isCopy).contains(TheStep.Result);
           });
  });
}

} // namespace infimum
