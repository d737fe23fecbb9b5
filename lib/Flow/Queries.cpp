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

bool isComputed(const Node &Value) {
  return (isArithmetic(Value.Kind) || isCondition(Value.Kind)) && Value.Kind != Op::Other &&
         !hasVariants(Value.Kind);
}

static bool sameValue(const Node *A, const Node *B, unsigned Depth) {
  A = root(A);
  B = root(B);
  if (A == B)
    return true;
  if (Depth == 0 || !isComputed(*A) || A->Kind != B->Kind || A->Relation != B->Relation)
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

// blockDim.x / 32.f is a position, though a float holds it.
static bool isPosition(const Node *Value, unsigned Depth = 3) {
  if (Value->Kind == Op::Widen)
    return !Value->FromMemory;
  return Depth > 0 && isArithmetic(Value->Kind) && !Value->Inputs.empty() &&
         llvm::all_of(Value->Inputs, [&](const Edge &Input) {
           return Input.From->Value || isPosition(Input.From, Depth - 1);
         });
}

bool isFloatOrdering(const Node *Comparison) {
  return Comparison->Kind == Op::Compare && isOrdering(Comparison->Relation) &&
         (isFloating(Comparison->input(0)->Type) || isFloating(Comparison->input(1)->Type)) &&
         !(isPosition(Comparison->input(0)) && isPosition(Comparison->input(1)));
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
