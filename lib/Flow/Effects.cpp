#include "Flow/Effects.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Flow/Types.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace infimum {

static bool isFloat(const Expr *Value) { return isFloating(classify(Value->getType())); }

static bool mayLeadToFloats(const Expr *Value) {
  const QualType Target = Value->getType()->getPointeeType();
  return classify(Target.isNull() ? Value->getType() : Target) != NumberType::Integer;
}

static bool isPlainVariable(const Expr *Target) {
  const auto *Name = dyn_cast<DeclRefExpr>(Target->IgnoreParens());
  return Name && !Name->getDecl()->getType()->isReferenceType();
}

// A pointer or a whole object that it gives to its caller.
static bool mayHandOut(const FunctionDecl &Function) {
  const QualType Returned = Function.getReturnType();
  return (!Returned->isVoidType() && classify(Returned) != NumberType::Integer) ||
         llvm::any_of(Function.parameters(),
                      [](const ParmVarDecl *Each) { return Each->getType()->isReferenceType(); });
}

// Of a call whose body is not looked at.
static FloatEffect effectOf(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const KnownCall *Known = Callee ? findKnownCall(libraryName(*Callee)) : nullptr;
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  if (Known ? llvm::is_contained({CallKind::Release, CallKind::Print, CallKind::Compute,
                                  CallKind::FillBytes, CallKind::Time},
                                 Known->Kind)
            : Operator && Operator->getOperator() == OO_LessLess)
    return FloatEffect::None;
  if ((Known && Known->Arguments.contains('o')) || (Operator && Operator->isAssignmentOp()) ||
      llvm::any_of(Call.arguments(), isFloat))
    return FloatEffect::Stores;
  return !Callee || isUserCode(*Callee) || llvm::any_of(Call.arguments(), mayLeadToFloats)
             ? FloatEffect::Reads
             : FloatEffect::None;
}

FloatEffect effectOnFloats(const FunctionDecl &Function) {
  FloatEffect Most = mayHandOut(Function) ? FloatEffect::Reads : FloatEffect::None;
  llvm::SmallSetVector<const FunctionDecl *, 8> Bodies;
  const auto Follow = [&](const FunctionDecl *Callee) {
    const FunctionDecl *Body =
        Callee && isUserCode(*Callee) && !Callee->isDefaulted() ? definitionOf(Callee) : nullptr;
    if (Body)
      Bodies.insert(Body);
    return Body != nullptr;
  };
  Follow(&Function);
  for (size_t Next = 0; Next < Bodies.size(); ++Next)
    contains(Bodies[Next]->getBody(), [&](const Stmt *Each) {
      const auto *Made = dyn_cast<CXXConstructExpr>(Each);
      if ((isa<Expr>(Each) && isFloat(cast<Expr>(Each))) ||
          (Made && llvm::any_of(Made->arguments(), mayLeadToFloats)))
        Most = std::max(Most, FloatEffect::Reads);
      if (const auto *Write = dyn_cast<BinaryOperator>(Each);
          Write && Write->isAssignmentOp() && isFloat(Write) && !isPlainVariable(Write->getLHS()))
        Most = FloatEffect::Stores;
      if (const auto *Call = dyn_cast<CallExpr>(Each); Call && !Follow(Call->getDirectCallee()))
        Most = std::max(Most, effectOf(*Call));
      return Most == FloatEffect::Stores;
    });
  return Most;
}

} // namespace infimum
