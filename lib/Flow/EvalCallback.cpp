// The user's lambdas and function objects, where code out of sight calls them.
//
//   `thrust::transform(..., [=](float x) { return expf(x - m); })` is where m is used.
#include "Flow/Boundary.h"
#include "Flow/Effects.h"
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"

using namespace clang;

namespace infimum {

static const FunctionDecl *usersBodyOf(const Cell &Callable) {
  const FunctionDecl *Operator = callOperatorOf(Callable.Type);
  return Operator && isUserCode(*Operator) ? definitionOf(Operator) : nullptr;
}

void Evaluator::callBack(Ref Callable, const Expr *Site) {
  const FunctionDecl *Body = usersBodyOf(*Callable.Object);
  if (!Body)
    return;
  // A function object calls the lambdas that it wraps.
  for (const Cell *Part : reachableFrom(Callable.Object))
    if (Part->Captured)
      CalledBack.insert({usersBodyOf(*Part), Part->Captured});
  if (!mayEnter(Body, Site))
    return;
  // What it returns, or writes through its parameters, goes to the code that calls it.
  const auto Call = [&] {
    const size_t First = Flow.Frames.size();
    sink(enter(Body, Callable, {}), Op::Escape, Site);
    for (const ParmVarDecl *Each : Body->parameters())
      if (Cell *Given = Flow.Frames[First].Variables.lookup(Each).Object;
          Each->getType()->isReferenceType() || Given->Pointee || !Given->Fields.empty())
        Flow.Handovers.push_back({Given, nullptr, Site});
  };
  // One that takes an element or an index is called for each.
  Body->param_empty() ? Call() : Mem.loop(Call);
}

// A lambda in a template has no list of its captures, so its body has to say.
static llvm::SetVector<Cell *> capturedBy(const Cell &Closure, const FunctionDecl &Body) {
  llvm::SetVector<Cell *> Captured;
  contains(Body.getBody(), [&](const Stmt *Each) {
    const auto *Name = dyn_cast<DeclRefExpr>(Each);
    const bool MayUseThis =
        isa<CXXThisExpr, CXXDependentScopeMemberExpr, UnresolvedMemberExpr>(Each);
    for (const Frame *Scope = Closure.Captured; Scope; Scope = Scope->Captured)
      if (Cell *Found = Name         ? Scope->Variables.lookup(Name->getDecl()).Object
                        : MayUseThis ? Scope->ThisObject.Object
                                     : nullptr)
        Captured.insert(Found);
    return false;
  });
  return Captured;
}

bool Evaluator::keepCallable(Ref Callable, const Expr *Site) {
  const FunctionDecl *Body = usersBodyOf(*Callable.Object);
  if (!Body || effectOnFloats(*Body) == FloatEffect::None)
    return false;
  // It may not run at all.
  fork(
      Site, Build.make(Op::Data, NumberType::Integer, nullptr), [&] { callBack(Callable, Site); },
      [] {});
  sink(Callable, Op::Escape, Site);
  for (const Cell *Part : reachableFrom(Callable.Object))
    if (const FunctionDecl *Lambda = Part->Captured ? usersBodyOf(*Part) : nullptr)
      for (Cell *Each : capturedBy(*Part, *Lambda))
        sink({Each}, Op::Escape, Site);
  return true;
}

void Evaluator::keepLambdasAmong(llvm::ArrayRef<Cell *> Parts) {
  for (Cell *Part : Parts)
    if (Part->Captured && !CalledBack.contains({usersBodyOf(*Part), Part->Captured}))
      keepCallable({Part}, Part->Origin);
}

} // namespace infimum
