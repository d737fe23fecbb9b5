#include "Parse/KernelVariants.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace clang;

namespace infimum {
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
    static constexpr llvm::StringLiteral Stems[] = {"max",  "min",     "reduce",    "scan",
                                                    "less", "greater", "clamp",     "CAS",
                                                    "__hl", "__hg",    "accumulate"};
    const IdentifierInfo *Word = Name.getAsIdentifierInfo();
    return Word && llvm::any_of(Stems, [&](StringRef Stem) {
             return Word->getName().contains(Stem) || Word->getName().contains(capitalised(Stem));
           });
  }

  static std::string capitalised(StringRef Word) {
    return Word.take_front().upper() + Word.drop_front().str();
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
    return !soundsLikeStep(E->getMember());
  }
  bool VisitDependentScopeDeclRefExpr(DependentScopeDeclRefExpr *E) override {
    return !soundsLikeStep(E->getDeclName());
  }
  bool VisitRecoveryExpr(RecoveryExpr *) override { return false; }
  bool VisitTagType(TagType *Type) override { return isFreeOfSteps(Type->getDecl()); }
  bool VisitTypedefType(TypedefType *Type) override { return isFreeOfSteps(Type->getDecl()); }
  bool VisitTemplateSpecializationType(TemplateSpecializationType *Type) override {
    return isFreeOfSteps(Type->getTemplateName().getAsTemplateDecl());
  }

  llvm::DenseSet<const Decl *> Seen;
  llvm::DenseSet<const Decl *> Expanded;
};

class VariantSkipper : public TemplateInstantiationCallback {
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}

  void atTemplateBegin(const Sema &, const Sema::CodeSynthesisContext &Step) override {
    auto *Kernel = dyn_cast_or_null<FunctionDecl>(Step.Entity);
    if (Step.Kind != Sema::CodeSynthesisContext::TemplateInstantiation || !Kernel ||
        !Kernel->hasAttr<CUDAGlobalAttr>() || !Kernel->getTemplateSpecializationArgs())
      return;
    FunctionDecl *Pattern = Kernel->getTemplateInstantiationPattern();
    if (!Pattern || Pattern->hasSkippedBody() || !isSpare(*Kernel, *Pattern))
      return;
    // Clang gives the instance of a skipped template no body. The mark is gone again at the end.
    Pattern->setHasSkippedBody();
    Skipped = {Kernel, Pattern};
  }

  void atTemplateEnd(const Sema &, const Sema::CodeSynthesisContext &Step) override {
    if (Skipped.first && Step.Entity == Skipped.first)
      std::exchange(Skipped, {}).second->setHasSkippedBody(false);
  }

  bool isSpare(const FunctionDecl &Kernel, FunctionDecl &Pattern) {
    llvm::FoldingSetNodeID Family;
    Family.AddPointer(&Pattern);
    for (const TemplateArgument &Each : Kernel.getTemplateSpecializationArgs()->asArray()) {
      const bool IsValue = Each.getKind() == TemplateArgument::Integral;
      // Anything else, such as a function object, could bring a step with it.
      if (!IsValue &&
          (Each.getKind() != TemplateArgument::Type || !Each.getAsType()->isArithmeticType()))
        return false;
      if (!IsValue || Each.getIntegralType()->isBooleanType() ||
          Each.getIntegralType()->isEnumeralType())
        Each.Profile(Family, Kernel.getASTContext());
    }
    constexpr unsigned Kept = 2;
    if (++Instances[Family] <= Kept)
      return false;
    const auto [Entry, IsNew] = Idle.try_emplace(&Pattern);
    if (IsNew)
      Entry->second = StepSearch().isFreeOfSteps(&Pattern);
    return Entry->second;
  }

  std::map<llvm::FoldingSetNodeID, unsigned> Instances;
  std::map<const Decl *, bool> Idle;
  std::pair<FunctionDecl *, FunctionDecl *> Skipped; ///< The instance and its template.
};

} // namespace

void skipIdleKernelVariants(Sema &Actions) {
  Actions.TemplateInstCallbacks.push_back(std::make_unique<VariantSkipper>());
}

} // namespace infimum
