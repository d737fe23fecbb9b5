#include "Flow/MayHoldStep.h"
#include "Flow/KnownCalls.h"
#include "Flow/Types.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace infimum {

bool callMayBeStep(StringRef Name) {
  const KnownCall *Row = findKnownCall(Name);
  return Row && Row->compares();
}

bool comparisonMayBeStep(const Expr &Operand) {
  return isFloating(classify(Operand.getType())) || Operand.isTypeDependent();
}

bool assemblyMayBeStep(StringRef Text) { return Text.contains("max.") || Text.contains("min."); }

/// Judges one identifier, whose class and namespace are not known. Those of
/// cub::BlockReduce::Reduce are BlockReduce and Reduce. A project's own helpers are not in the
/// table, but say max or min.
static bool wordMayNameStep(StringRef Word) {
  static const llvm::StringSet<> InTable = [] {
    llvm::StringSet<> Words;
    for (const KnownCall &Row : knownCalls())
      if (Row.compares())
        for (const StringRef Name : llvm::split(Row.Names, ' '))
          for (const StringRef Part :
               llvm::split(Name.contains("::") ? Name.split("::").second : Name, "::"))
            Words.insert(Part);
    return Words;
  }();
  Word.consume_front("__builtin_");
  return InTable.contains(Word) || Word.contains_insensitive("max") ||
         Word.contains_insensitive("min");
}

bool tokenMayBeInReduction(StringRef Word) {
  static constexpr llvm::StringLiteral SeedStems[] = {"inf", "huge", "lowest", "limits"};
  // A seed such as 1e30f.
  if (llvm::isDigit(Word.front()))
    return Word.contains_insensitive('e') && !Word.starts_with("0x");
  if (Word.front() == '"')
    return false;
  return Word == "?" || Word == "if" || wordMayNameStep(Word) ||
         llvm::any_of(SeedStems, [&](StringRef Stem) { return Word.contains_insensitive(Stem); });
}

namespace {

/// Searches a template, and all the user's code that it names, for what could be a step. Returning
/// false from a visit means that it found one.
class StepSearch : public DynamicRecursiveASTVisitor {
public:
  bool isFreeOfSteps(Decl *D) {
    if (!D)
      return true;
    if (D->getASTContext().getSourceManager().isInSystemHeader(D->getLocation())) {
      const auto *Named = dyn_cast<NamedDecl>(D);
      return !Named || !soundsLikeStep(Named->getDeclName());
    }
    if (auto *Template = dyn_cast<TemplateDecl>(D); Template && !isFreeOfVariants(Template))
      return false;
    return llvm::all_of(
        D->redecls(), [&](Decl *Each) { return !Seen.insert(Each).second || TraverseDecl(Each); });
  }

private:
  static bool isInteger(const Expr *E) {
    return E->IgnoreParenImpCasts()->getType()->isIntegralOrEnumerationType();
  }

  static bool soundsLikeStep(DeclarationName Name) {
    const IdentifierInfo *Word = Name.getAsIdentifierInfo();
    return Word && wordMayNameStep(Word->getName());
  }

  /// Specialisations that the user wrote have code of their own.
  bool isFreeOfVariants(TemplateDecl *Template) {
    if (!Expanded.insert(Template->getCanonicalDecl()).second)
      return true;
    SmallVector<Decl *> Written;
    if (auto *Class = dyn_cast<ClassTemplateDecl>(Template)) {
      SmallVector<ClassTemplatePartialSpecializationDecl *> Partial;
      Class->getPartialSpecializations(Partial);
      llvm::append_range(Written, Partial);
      llvm::copy_if(Class->specializations(), std::back_inserter(Written),
                    [](const auto *Each) { return Each->isExplicitSpecialization(); });
    } else if (auto *Function = dyn_cast<FunctionTemplateDecl>(Template)) {
      llvm::copy_if(Function->specializations(), std::back_inserter(Written), [](const auto *Each) {
        return Each->getTemplateSpecializationKind() == TSK_ExplicitSpecialization;
      });
    }
    return llvm::all_of(Written, [&](Decl *Each) { return isFreeOfSteps(Each); });
  }

  bool VisitBinaryOperator(BinaryOperator *E) override {
    return !E->isRelationalOp() || (isInteger(E->getLHS()) && !mayBeFloat(E->getRHS())) ||
           (isInteger(E->getRHS()) && !mayBeFloat(E->getLHS()));
  }
  static bool mayBeFloat(const Expr *E) { return !isInteger(E) && !E->isTypeDependent(); }

  bool VisitCXXOperatorCallExpr(CXXOperatorCallExpr *E) override {
    return !llvm::is_contained({OO_Less, OO_Greater, OO_LessEqual, OO_GreaterEqual},
                               E->getOperator()) ||
           llvm::any_of(E->arguments(), isInteger);
  }

  /// min(i, n) is no step, whatever it is called.
  bool TraverseCallExpr(CallExpr *E) override {
    Callees.insert(E->getCallee()->IgnoreParenImpCasts());
    if (E->getNumArgs() != 2 || !llvm::all_of(E->arguments(), isInteger) || !isInteger(E))
      return DynamicRecursiveASTVisitor::TraverseCallExpr(E);
    return TraverseStmt(E->getArg(0)) && TraverseStmt(E->getArg(1));
  }

  bool VisitDeclRefExpr(DeclRefExpr *E) override {
    if (auto *Function = dyn_cast<FunctionDecl>(E->getDecl()))
      return isFreeOfSteps(Function);
    const auto *Variable = dyn_cast<VarDecl>(E->getDecl());
    return !Variable || Variable->isLocalVarDeclOrParm() || isFreeOfSteps(E->getDecl());
  }
  bool VisitMemberExpr(MemberExpr *E) override { return isFreeOfSteps(E->getMemberDecl()); }
  bool VisitOverloadExpr(OverloadExpr *E) override {
    if (E->getNumDecls() == 0)
      return !soundsLikeStep(E->getName());
    // An operator's candidates are all those in scope, not the ones that this code uses.
    return !E->getName().isIdentifier() || llvm::all_of(E->decls(), [&](NamedDecl *Each) {
      return isFreeOfSteps(Each->getUnderlyingDecl());
    });
  }
  bool VisitCXXDependentScopeMemberExpr(CXXDependentScopeMemberExpr *E) override {
    return !mayNameStep(E, E->getMember());
  }
  bool VisitDependentScopeDeclRefExpr(DependentScopeDeclRefExpr *E) override {
    return !mayNameStep(E, E->getDeclName());
  }
  /// The table has names as short as `ne`, which a constant may have too. Those count in a call.
  bool mayNameStep(const Expr *E, DeclarationName Name) const {
    return soundsLikeStep(Name) &&
           (Callees.contains(E) || Name.getAsIdentifierInfo()->getLength() > 2);
  }
  bool VisitGCCAsmStmt(GCCAsmStmt *S) override { return !assemblyMayBeStep(S->getAsmString()); }
  bool VisitAtomicExpr(AtomicExpr *E) override { return !callMayBeStep(E->getOpAsString()); }
  bool VisitRecoveryExpr(RecoveryExpr *) override { return false; }
  bool VisitTagType(TagType *Type) override { return isFreeOfSteps(Type->getDecl()); }
  bool VisitTypedefType(TypedefType *Type) override { return isFreeOfSteps(Type->getDecl()); }
  bool VisitTemplateSpecializationType(TemplateSpecializationType *Type) override {
    return isFreeOfSteps(Type->getTemplateName().getAsTemplateDecl());
  }

  llvm::DenseSet<const Expr *> Callees;
  llvm::DenseSet<const Decl *> Seen;
  llvm::DenseSet<const Decl *> Expanded;
};

} // namespace

bool templateMayHoldStep(Decl &Pattern) { return !StepSearch().isFreeOfSteps(&Pattern); }

} // namespace infimum
