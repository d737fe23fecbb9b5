#include "Flow/Syntax.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/Types.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace infimum {

const Expr *asWritten(const Expr *Expression) {
  for (const Expr *Before = nullptr; Before != Expression;) {
    Before = Expression;
    Expression = Expression->IgnoreUnlessSpelledInSource()->IgnoreParens();
  }
  return Expression;
}

const Expr *withoutCasts(const Expr *Expression) {
  Expression = asWritten(Expression);
  while (const auto *Cast = dyn_cast<ExplicitCastExpr>(Expression))
    Expression = asWritten(Cast->getSubExprAsWritten());
  return Expression;
}

const Expr *calleeOf(const Stmt *Call) {
  if (const auto *Plain = dyn_cast<CallExpr>(Call))
    return Plain->getCallee()->IgnoreParenImpCasts();
  const auto *Broken = dyn_cast<RecoveryExpr>(Call);
  if (!Broken || Broken->subExpressions().empty())
    return nullptr;
  const Expr *First = Broken->subExpressions().front()->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(First);
  const auto *Member = dyn_cast<MemberExpr>(First);
  bool IsFunction = isa<OverloadExpr>(First) || (Name && isa<FunctionDecl>(Name->getDecl())) ||
                    (Member && isa<FunctionDecl>(Member->getMemberDecl()));
  return IsFunction ? First : nullptr;
}

llvm::SmallVector<const Expr *, 4> writtenArguments(const Stmt *Call) {
  llvm::SmallVector<const Expr *, 4> Written;
  if (const auto *Plain = dyn_cast<CallExpr>(Call))
    llvm::copy_if(Plain->arguments(), std::back_inserter(Written),
                  [](const Expr *Argument) { return !Argument->isDefaultArgument(); });
  else if (calleeOf(Call))
    llvm::append_range(Written, cast<RecoveryExpr>(Call)->subExpressions().drop_front());
  return Written;
}

std::optional<OperandPair> operandsOf(const Stmt *Operation) {
  if (!Operation)
    return std::nullopt;
  if (const auto *Binary = dyn_cast<BinaryOperator>(Operation))
    return OperandPair{Binary->getLHS(), Binary->getRHS()};
  auto Arguments = writtenArguments(Operation);
  if (Arguments.size() != 2)
    return std::nullopt;
  return OperandPair{Arguments[0], Arguments[1]};
}

std::optional<OperandPair> assignmentIn(const Stmt *Statement) {
  const auto *Expression = dyn_cast_or_null<Expr>(Statement);
  if (!Expression)
    return std::nullopt;
  Expression = asWritten(Expression);
  const auto *Binary = dyn_cast<BinaryOperator>(Expression);
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(Expression);
  bool Assigns =
      (Binary && Binary->getOpcode() == BO_Assign) || (Call && Call->getOperator() == OO_Equal);
  return Assigns ? operandsOf(Expression) : std::nullopt;
}

const Stmt *onlyStatement(const Stmt *Statement) {
  while (const auto *Block = dyn_cast_or_null<CompoundStmt>(Statement)) {
    auto Real = llvm::make_filter_range(Block->body(),
                                        [](const Stmt *Each) { return !isa<NullStmt>(Each); });
    Statement = llvm::hasSingleElement(Real) ? *Real.begin() : nullptr;
  }
  return Statement;
}

bool contains(const Stmt *Statement, llvm::function_ref<bool(const Stmt *)> Test) {
  return Statement &&
         (Test(Statement) || llvm::any_of(Statement->children(),
                                          [&](const Stmt *Each) { return contains(Each, Test); }));
}

bool spelledAlike(const Expr *A, const Expr *B, const ASTContext &Context) {
  A = asWritten(A);
  B = asWritten(B);
  if (A->getStmtClass() != B->getStmtClass())
    return false;
  llvm::FoldingSetNodeID OfA, OfB;
  A->Profile(OfA, Context, /*Canonical=*/true);
  B->Profile(OfB, Context, /*Canonical=*/true);
  return OfA == OfB;
}

// Whether Target is, or is part of, a variable that dies when Function returns.
static bool isLocalTo(const Expr *Target, const FunctionDecl *Function) {
  Target = Target->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Target))
    return !Member->isArrow() && isLocalTo(Member->getBase(), Function);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Target))
    return Element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType() &&
           isLocalTo(Element->getBase(), Function);
  const auto *Name = dyn_cast<DeclRefExpr>(Target);
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Variable && Variable->hasLocalStorage() && Variable->getDeclContext() == Function &&
         !Variable->getType()->isReferenceType();
}

static bool mayHaveEffects(const Stmt *Code, const FunctionDecl *Within, unsigned Depth);

static bool isPure(const KnownCall &Known) {
  return Known.computesValue() || Known.Kind == CallKind::Elements ||
         Known.Kind == CallKind::Element;
}

static bool callMayHaveEffects(const CallExpr &Call, unsigned Depth) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee) {
    const auto *Name = dyn_cast<OverloadExpr>(calleeOf(&Call));
    const KnownCall *Known = Name ? findKnownCall(Name->getName().getAsString()) : nullptr;
    return Known ? !isPure(*Known) : !isa<CXXOperatorCallExpr>(Call);
  }
  if (isUserCode(*Callee)) {
    const FunctionDecl *Definition = definitionOf(Callee);
    return !Definition || Depth == 0 ||
           mayHaveEffects(Definition->getBody(), Definition, Depth - 1);
  }
  if (const KnownCall *Known = findKnownCall(libraryName(*Callee)))
    return !isPure(*Known);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Callee))
    return !Method->isConst() && !Method->isStatic() &&
           Method->getOverloadedOperator() != OO_Subscript;
  // Mathematics takes numbers and nothing else; rand() takes nothing.
  return Callee->param_empty() || llvm::any_of(Callee->parameters(), [](const ParmVarDecl *Each) {
           return classify(Each->getType()) == NumberType::None;
         });
}

static bool mayHaveEffects(const Stmt *Code, const FunctionDecl *Within, unsigned Depth) {
  return contains(Code, [&](const Stmt *Each) {
    if (const auto *Binary = dyn_cast<BinaryOperator>(Each))
      return Binary->isAssignmentOp() && !isLocalTo(Binary->getLHS(), Within);
    if (const auto *Unary = dyn_cast<UnaryOperator>(Each))
      return Unary->isIncrementDecrementOp() && !isLocalTo(Unary->getSubExpr(), Within);
    if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Each))
      if (Operator->isAssignmentOp() || Operator->getOperator() == OO_PlusPlus ||
          Operator->getOperator() == OO_MinusMinus)
        return !isLocalTo(Operator->getArg(0), Within);
    if (const auto *Call = dyn_cast<CallExpr>(Each))
      return callMayHaveEffects(*Call, Depth);
    return isa<AsmStmt, RecoveryExpr, CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, AtomicExpr>(Each);
  });
}

bool mayHaveEffects(const Expr *Expression) { return mayHaveEffects(Expression, nullptr, 4); }

static bool isPolicy(const TemplateArgument &Argument) {
  switch (Argument.getKind()) {
  case TemplateArgument::Type:
    return Argument.getAsType()->isRecordType() &&
           classify(Argument.getAsType()) == NumberType::None;
  case TemplateArgument::Integral:
    return Argument.getIntegralType()->isEnumeralType() ||
           Argument.getIntegralType()->isBooleanType();
  case TemplateArgument::Pack:
    return llvm::any_of(Argument.pack_elements(), isPolicy);
  default:
    return true;
  }
}

bool takesPolicy(const FunctionDecl *Function) {
  for (const DeclContext *Scope = Function; Scope; Scope = Scope->getParent()) {
    const auto *Inner = dyn_cast<FunctionDecl>(Scope);
    const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
    if (Inner && Inner->isTemplateInstantiation() && Inner->getTemplateSpecializationArgs() &&
        llvm::any_of(Inner->getTemplateSpecializationArgs()->asArray(), isPolicy))
      return true;
    if (Class && !Class->isExplicitSpecialization() &&
        llvm::any_of(Class->getTemplateInstantiationArgs().asArray(), isPolicy))
      return true;
  }
  return false;
}

bool lostInitializer(const VarDecl *Variable) {
  if (Variable->hasInit())
    return false;
  const ASTContext &Context = Variable->getASTContext();
  const SourceManager &Sources = Context.getSourceManager();
  std::optional<Token> Next = Lexer::findNextToken(Sources.getSpellingLoc(Variable->getEndLoc()),
                                                   Sources, Context.getLangOpts());
  return Next && Next->isOneOf(tok::equal, tok::l_paren, tok::l_brace);
}

} // namespace infimum
