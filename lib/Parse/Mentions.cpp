#include "Parse/Mentions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

llvm::SmallVector<SourceLocation, 2> originsOf(SourceLocation At, const SourceManager &Sources) {
  llvm::SmallVector<SourceLocation, 2> Origins;
  for (; At.isMacroID(); At = Sources.getImmediateMacroCallerLoc(At))
    if (!Sources.isMacroArgExpansion(At))
      Origins.push_back(Sources.getSpellingLoc(At));
  if (At.isValid())
    Origins.push_back(At);
  return Origins;
}

// Whether Code is an expression, a variable, or plain control flow around some.
static bool computes(const Stmt *Code, const ASTContext &Context) {
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Code))
    return !Cast->getType()->isVoidType();
  if (const auto *Declarations = dyn_cast<DeclStmt>(Code))
    return llvm::all_of(Declarations->decls(), llvm::IsaPred<VarDecl, TypedefNameDecl, TagDecl>);
  if (const auto *Loop = dyn_cast<DoStmt>(Code))
    return !Loop->getBody()->children().empty();
  if (const auto *If = dyn_cast<IfStmt>(Code))
    return !If->isConstexpr() &&
           (If->getCond()->isValueDependent() || !If->getCond()->isEvaluatable(Context));
  return isa<Expr, CompoundStmt, NullStmt, ReturnStmt, WhileStmt, ForStmt, BreakStmt, ContinueStmt>(
      Code);
}

class Mentions::Collector : public DynamicRecursiveASTVisitor {
public:
  Collector(Mentions &Found, const ASTContext &Context)
      : Found(Found), Context(Context), Sources(Context.getSourceManager()) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool VisitStmt(Stmt *Code) override {
    if (!computes(Code, Context))
      Found.Asides.insert_range(originsOf(Code->getBeginLoc(), Sources));
    return true;
  }

  bool VisitNamedDecl(NamedDecl *Declared) override {
    noteCompiled(Declared->getLocation());
    return true;
  }

  bool VisitLambdaExpr(LambdaExpr *Lambda) override {
    for (const LambdaCapture &Each : Lambda->explicit_captures())
      if (Each.capturesVariable())
        Found.Captures[Each.getCapturedVar()->getLocation()].push_back(
            Lambda->getBody()->getSourceRange());
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator *Operator) override {
    if (Operator->getOpcode() == BO_Assign)
      Assigned = Operator->getLHS();
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Name) override {
    add(Name->getDecl(), Name->getLocation(),
        Name != Assigned || Name->getDecl()->getType()->isReferenceType());
    return true;
  }

  bool VisitMemberExpr(MemberExpr *Name) override {
    add(Name->getMemberDecl(), Name->getMemberLoc());
    return true;
  }

  bool VisitOverloadExpr(OverloadExpr *Name) override {
    for (const NamedDecl *Candidate : Name->decls())
      add(Candidate->getUnderlyingDecl(), Name->getNameLoc());
    return true;
  }

  bool VisitTypedefTypeLoc(TypedefTypeLoc Name) override {
    add(Name.getDecl(), Name.getNameLoc());
    return true;
  }

private:
  void noteCompiled(SourceLocation At) {
    if (At.isValid() && !Sources.isInSystemHeader(At))
      Found.Compiled.insert(Sources.getSpellingLoc(At));
  }

  void add(const NamedDecl *Declared, SourceLocation At, bool IsUse = true) {
    noteCompiled(At);
    if (At.isInvalid() || Declared->getLocation().isInvalid() ||
        Sources.isInSystemHeader(Declared->getLocation()))
      return;
    const auto Note = [&](auto &Names) {
      if (llvm::none_of(Names, [&](const NamedDecl *Each) {
            return Each->getLocation() == Declared->getLocation();
          }))
        Names.push_back(Declared);
    };
    Note(Found.Named[Sources.getSpellingLoc(At)]);
    for (const SourceLocation Origin : originsOf(At, Sources))
      Note(Found.Reached[Origin]);
    if (IsUse)
      Found.Uses[Declared->getCanonicalDecl()->getLocation()].push_back(At);
  }

  Mentions &Found;
  const ASTContext &Context;
  const SourceManager &Sources;
  const Expr *Assigned = nullptr;
};

Mentions::Mentions(ASTContext &Context) { Collector(*this, Context).TraverseAST(Context); }

template <class Map>
static ArrayRef<typename Map::mapped_type::value_type> entriesOf(const Map &All,
                                                                 SourceLocation At) {
  const auto Found = All.find(At);
  if (Found == All.end())
    return {};
  return Found->second;
}

ArrayRef<const NamedDecl *> Mentions::namedAt(SourceLocation At) const {
  return entriesOf(Named, At);
}

ArrayRef<const NamedDecl *> Mentions::reachedFrom(SourceLocation At) const {
  return entriesOf(Reached, At);
}

ArrayRef<SourceRange> Mentions::capturesOf(const NamedDecl *Declared) const {
  return entriesOf(Captures, Declared->getLocation());
}

ArrayRef<SourceLocation> Mentions::usesOf(const NamedDecl *Declared) const {
  return entriesOf(Uses, Declared->getCanonicalDecl()->getLocation());
}

} // namespace infimum
