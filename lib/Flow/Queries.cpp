#include "Flow/Queries.h"
#include "Flow/Graph.h"
#include "clang/AST/Attr.h"

namespace infimum {

bool runsOnDevice(const clang::FunctionDecl *Function) {
  return Function->hasAttr<clang::CUDADeviceAttr>() || Function->hasAttr<clang::CUDAGlobalAttr>();
}

bool runsOnDevice(const Frame *In) { return In && runsOnDevice(In->Function); }

const Node *root(const Node *Value) {
  Value = Value->Identity;
  while (Value->Invariant)
    Value = Value->input(0)->Identity;
  return Value;
}

const Constant *constantOf(const Node *Value) { return root(Value)->Value; }

static bool sameValue(const Node *A, const Node *B, unsigned Depth) {
  A = root(A);
  B = root(B);
  if (A == B)
    return true;
  bool Computed = isArithmetic(A->Kind) || isCondition(A->Kind);
  if (Depth == 0 || !Computed || A->Kind == Op::Other || hasVariants(A->Kind) ||
      A->Kind != B->Kind || A->Relation != B->Relation)
    return false;
  return std::ranges::equal(A->Inputs, B->Inputs, [&](const Edge &X, const Edge &Y) {
    return sameValue(X.From, Y.From, Depth - 1);
  });
}

bool sameValue(const Node *A, const Node *B) { return sameValue(A, B, 4); }

bool isWithin(const Guard *Inner, const Guard *Outer) {
  while (Inner && Inner != Outer)
    Inner = Inner->Outer;
  return Inner == Outer;
}

// mode == Max and mode == Average.
static bool equateDifferently(const Node *A, const Node *B) {
  auto IsCase = [](const Node *Test) {
    return Test->Kind == Op::Compare && Test->Relation == Predicate::Equal &&
           constantOf(Test->input(1));
  };
  return IsCase(A) && IsCase(B) && sameValue(A->input(0), B->input(0)) &&
         !sameValue(A->input(1), B->input(1));
}

using Claim = std::pair<const Node *, bool>;

// The simple tests whose answers follow from Condition's: both sides of an && that holds.
static void addClaims(const Node *Condition, bool Holds, llvm::SmallVectorImpl<Claim> &Claims) {
  Claims.emplace_back(Condition, Holds);
  Condition = root(Condition);
  if (Condition->Kind == Op::Not || Condition->Kind == (Holds ? Op::And : Op::Or))
    for (const Edge &Operand : Condition->Inputs)
      addClaims(Operand.From, Holds != (Condition->Kind == Op::Not), Claims);
}

static bool conflict(const Guard &A, const Guard &B) {
  llvm::SmallVector<Claim, 4> OfA, OfB;
  addClaims(A.Condition, A.Holds, OfA);
  addClaims(B.Condition, B.Holds, OfB);
  for (auto [X, XHolds] : OfA)
    for (auto [Y, YHolds] : OfB)
      if (XHolds != YHolds ? sameValue(X, Y) : XHolds && equateDifferently(X, Y))
        return true;
  return false;
}

bool contradict(const Guard *A, const Guard *B) {
  for (const Guard *X = A; X; X = X->Outer)
    for (const Guard *Y = B; Y; Y = Y->Outer)
      // One test can come out differently in another iteration or another thread.
      if (X->Site != Y->Site && conflict(*X, *Y))
        return true;
  return false;
}

bool isFloatOrdering(const Node *Comparison) {
  return Comparison->Kind == Op::Compare && isOrdering(Comparison->Relation) &&
         (isFloating(Comparison->input(0)->Type) || isFloating(Comparison->input(1)->Type));
}

NodeSet downstream(llvm::ArrayRef<const Node *> Start,
                   llvm::function_ref<bool(const Node *From, const Node *User)> Follow) {
  NodeSet Reached(Start.begin(), Start.end());
  for (size_t I = 0; I < Reached.size(); ++I)
    for (const Node *User : Reached[I]->Users)
      if (!Reached.contains(User) && Follow(Reached[I], User))
        Reached.insert(User);
  return Reached;
}

NodeSet upstream(llvm::ArrayRef<const Node *> Start, llvm::function_ref<bool(const Node *)> Enter) {
  NodeSet Reached(Start.begin(), Start.end());
  for (size_t I = 0; I < Reached.size(); ++I)
    if (Enter(Reached[I]))
      for (const Edge &Input : Reached[I]->Inputs)
        if (!Input.Stale)
          Reached.insert(Input.From);
  return Reached;
}

bool passesOn(const Node *From, const Node *User) {
  return isFlow(User->Kind) && llvm::any_of(User->Inputs, [&](const Edge &Input) {
           return Input.From == From && !Input.Stale;
         });
}

} // namespace infimum
