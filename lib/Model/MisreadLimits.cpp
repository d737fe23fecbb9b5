// Finds limits whose value is not what their name says. They need no reduction to be wrong.
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Model/Passes.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace infimum {
namespace {

class LimitFinder {
public:
  LimitFinder(const SourceMap &Code, const FunctionDecl &Function, std::vector<MisreadLimit> &Found)
      : Code(Code), Function(Function), Found(Found) {}

  /// Visits the code that can run.
  void visit(const Stmt *Statement) {
    if (!Statement || isa<LambdaExpr, UnaryExprOrTypeTraitExpr>(Statement))
      return;
    if (const auto *If = dyn_cast<IfStmt>(Statement))
      return visitChoice(If->getCond(), If->getThen(), If->getElse());
    if (const auto *Choice = dyn_cast<ConditionalOperator>(Statement))
      return visitChoice(Choice->getCond(), Choice->getTrueExpr(), Choice->getFalseExpr());
    if (const auto *Cast = dyn_cast<CastExpr>(Statement))
      noteInfiniteInteger(*Cast);
    if (const auto *Call = dyn_cast<CallExpr>(Statement))
      noteUnknownLimit(*Call);
    for (const Stmt *Child : Statement->children()) {
      visit(Child);
      if (alwaysReturns(Child))
        break;
    }
  }

private:
  std::optional<bool> settled(const Expr *Condition) const {
    bool Holds = false;
    if (Condition && !Condition->isValueDependent() &&
        Condition->EvaluateAsBooleanCondition(Holds, Code.Context))
      return Holds;
    return std::nullopt;
  }

  // `if (is_integral<T>) return lowest();` keeps an integer instance from what follows.
  bool alwaysReturns(const Stmt *Statement) const {
    if (const auto *Block = dyn_cast_or_null<CompoundStmt>(Statement))
      return !Block->body_empty() && alwaysReturns(Block->body_back());
    const auto *If = dyn_cast_or_null<IfStmt>(Statement);
    if (std::optional<bool> Holds = If ? settled(If->getCond()) : std::nullopt)
      return alwaysReturns(*Holds ? If->getThen() : If->getElse());
    return isa_and_nonnull<ReturnStmt>(Statement);
  }

  void visitChoice(const Expr *Condition, const Stmt *Then, const Stmt *Else) {
    std::optional<bool> Holds = settled(Condition);
    if (Holds != false)
      visit(Then);
    if (Holds != true)
      visit(Else);
  }

  void add(const Expr &Limit, QualType Type, bool IsUpper, bool IsInfinity) {
    Found.push_back(
        {Code.place(&Limit), patternOf(&Function)->getQualifiedNameAsString(),
         Type.getCanonicalType().getUnqualifiedType().getAsString(Code.Context.getPrintingPolicy()),
         IsUpper, IsInfinity});
  }

  void noteInfiniteInteger(const CastExpr &Cast) {
    const Expr *Operand = Cast.getSubExpr();
    llvm::APFloat Value(0.0);
    if (Cast.getCastKind() == CK_FloatingToIntegral && !Operand->isValueDependent() &&
        Operand->EvaluateAsFloat(Value, Code.Context) && Value.isInfinity())
      add(*Operand, Cast.getType(), !Value.isNegative(), /*IsInfinity=*/true);
  }

  void noteUnknownLimit(const CallExpr &Call) {
    const FunctionDecl *Callee = Call.getDirectCallee();
    if (!Callee || Call.getNumArgs() != 0 || Call.isTypeDependent() ||
        !isFloating(classify(Call.getType())) || !isUnspecialised(Callee))
      return;
    const KnownCall *Known = findKnownCall(libraryName(*Callee));
    if (Known && Known->Kind == CallKind::Limit &&
        llvm::is_contained({LimitKind::Largest, LimitKind::Lowest, LimitKind::Infinity},
                           Known->Limit))
      add(Call, Call.getType(), Known->Limit != LimitKind::Lowest, /*IsInfinity=*/false);
  }

  const SourceMap &Code;
  const FunctionDecl &Function;
  std::vector<MisreadLimit> &Found;
};

} // namespace

std::vector<MisreadLimit> findMisreadLimits(const Inventory &Contents, const SourceMap &Code) {
  std::vector<MisreadLimit> Found;
  for (const FunctionDecl *Function : llvm::make_first_range(Contents.Functions))
    if (!Function->isTemplated() && !Function->isInvalidDecl())
      LimitFinder(Code, *Function, Found).visit(Function->getBody());
  llvm::erase_if(Found, [](const MisreadLimit &Each) { return Each.At.File.empty(); });
  return Found;
}

} // namespace infimum
