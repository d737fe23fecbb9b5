#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/MayHoldStep.h"
#include "Flow/Types.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace infimum {

const NamedDecl *patternOf(const NamedDecl *Declared) {
  if (const FunctionDecl *Function = Declared->getAsFunction()) {
    const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
    return (Pattern ? Pattern : Function)->getCanonicalDecl();
  }
  if (const auto *Variable = dyn_cast<VarDecl>(Declared)) {
    const VarDecl *Pattern = Variable->getTemplateInstantiationPattern();
    return (Pattern ? Pattern : Variable)->getCanonicalDecl();
  }
  return Declared;
}

const FunctionDecl *definitionOf(const FunctionDecl *Function) {
  const FunctionDecl *Definition = nullptr;
  if (Function->hasBody(Definition) && Definition->getBody())
    return Definition;
  const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
  return Pattern && Pattern->hasBody(Definition) && Definition->getBody() ? Definition : nullptr;
}

bool isUsersClass(const CXXRecordDecl *Class) {
  return Class && Class->hasDefinition() && isUserCode(*Class);
}

bool isUsersCopy(const CXXConstructorDecl &Constructor) {
  return Constructor.isCopyOrMoveConstructor() && Constructor.isUserProvided() &&
         isUserCode(Constructor) && definitionOf(&Constructor);
}

const CXXRecordDecl *classOf(QualType Type) {
  if (Type.isNull())
    return nullptr;
  Type = Type.getNonReferenceType();
  if (const CXXRecordDecl *Record = Type->getAsCXXRecordDecl())
    return Record;
  const auto *Dependent = Type.getCanonicalType()->getAs<TemplateSpecializationType>();
  const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(
      Dependent ? Dependent->getTemplateName().getAsTemplateDecl() : nullptr);
  return Template ? Template->getTemplatedDecl() : nullptr;
}

const FunctionDecl *callOperatorOf(QualType Type) {
  const CXXRecordDecl *Record = classOf(Type);
  if (!Record || !Record->hasDefinition())
    return nullptr;
  DeclarationName Name = Record->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call);
  DeclContextLookupResult Found = Record->getDefinition()->lookup(Name);
  if (Found.empty())
    return nullptr;
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Found.front()))
    for (const FunctionDecl *Instance : Template->specializations())
      if (Instance->hasBody())
        return Instance;
  return Found.front()->getAsFunction();
}

static bool isOtherClass(QualType Type) {
  return Type->isRecordType() && classify(Type) == NumberType::None;
}

static bool comparesClasses(const Expr *Condition) {
  Condition = Condition->IgnoreUnlessSpelledInSource();
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(Condition);
  return isa<CXXRewrittenBinaryOperator>(Condition) ||
         (Call && Call->isComparisonOp() && isOtherClass(Call->getArg(0)->getType()));
}

namespace {

class Surveyor : public DynamicRecursiveASTVisitor {
public:
  Surveyor(Inventory &Found, const SourceManager &Sources) : Found(Found), Sources(Sources) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *Declared) override {
    if (!Declared || !(isa<TranslationUnitDecl>(Declared) || isUserCode(*Declared)))
      return true;
    const auto *Function = dyn_cast<FunctionDecl>(Declared);
    if (!Function || !Function->doesThisDeclarationHaveABody() || !Function->getBody())
      return DynamicRecursiveASTVisitor::TraverseDecl(Declared);
    if (!Found.Functions.insert({Function, {}}).second)
      return true;
    const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
    if (Pattern && !Function->isInvalidDecl())
      Found.Instantiated.insert(definitionOf(Pattern));
    llvm::SaveAndRestore Enclosing(Current, Function);
    return DynamicRecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool VisitNamedDecl(NamedDecl *Declared) override {
    if (!Declared->isInvalidDecl() || isa<FunctionDecl, ParmVarDecl>(Declared))
      noteToken(Declared->getLocation());
    if (const auto *Variable = dyn_cast<VarDecl>(Declared);
        Declared->getIdentifier() &&
        (Variable ? Variable->isFileVarDecl() : isa<FunctionDecl>(Declared)))
      Found.Symbols[Declared->getName()] |=
          Variable ? Variable->isThisDeclarationADefinition() == VarDecl::Definition
                   : cast<FunctionDecl>(Declared)->isThisDeclarationADefinition();
    return true;
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer *Initializer) override {
    noteToken(Initializer->getMemberLocation());
    return DynamicRecursiveASTVisitor::TraverseConstructorInitializer(Initializer);
  }

  bool VisitDependentScopeDeclRefExpr(DependentScopeDeclRefExpr *Name) override {
    noteToken(Name->getLocation());
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator *Operator) override {
    if (Operator->isComparisonOp())
      noteComparison(Operator->getLHS());
    if (Operator->getOpcode() == BO_Rem)
      noteInteger(Operator->getLHS());
    return true;
  }

  bool VisitArraySubscriptExpr(ArraySubscriptExpr *Subscript) override {
    if (QualType Base = Subscript->getLHS()->getType();
        Base->isPointerType() || Base->isArrayType())
      noteInteger(Subscript->getRHS());
    return true;
  }

  bool TraverseIfStmt(IfStmt *Choice) override {
    llvm::SaveAndRestore Picked(InSomeInstances, InSomeInstances || Choice->isConstexpr());
    return DynamicRecursiveASTVisitor::TraverseIfStmt(Choice);
  }

  bool VisitGCCAsmStmt(GCCAsmStmt *Assembly) override {
    if (Current && assemblyMayBeStep(Assembly->getAsmString()))
      Found.Functions[Current].Relevant = true;
    return true;
  }

  bool VisitAtomicExpr(AtomicExpr *Builtin) override {
    noteName(Builtin->getOpAsString());
    return true;
  }

  bool VisitCXXOperatorCallExpr(CXXOperatorCallExpr *Operator) override {
    if (Operator->isComparisonOp())
      noteComparison(Operator->getArg(0));
    return true;
  }

  bool VisitCallExpr(CallExpr *Call) override {
    const FunctionDecl *Callee = Call->getDirectCallee();
    const KnownCall *Known = Callee ? findKnownCall(libraryName(*Callee)) : nullptr;
    if (Known && Known->Kind == CallKind::DescribeReduction && Call->getNumArgs() > 1)
      Found.DescribedOperations.push_back(Call->getArg(1));
    if (Known && Call->getType()->isIntegerType() && Known->Kind == CallKind::Step)
      IntegerStep = Call->getCallee()->IgnoreParenImpCasts();
    if (Known && Known->Kind == CallKind::Step && isOtherClass(Call->getType()))
      noteClassStep(Call);
    // A library may call a function object from a body that was skipped.
    for (const Expr *Argument : Call->arguments())
      if (const FunctionDecl *Operator = callOperatorOf(Argument->getType()))
        noteReference(Operator, {});
    return true;
  }

  bool VisitConditionalOperator(ConditionalOperator *Choice) override {
    if (comparesClasses(Choice->getCond()))
      noteClassStep(Choice);
    return true;
  }

  bool VisitIfStmt(IfStmt *Choice) override {
    if (Choice->getCond() && comparesClasses(Choice->getCond()))
      noteClassStep(Choice);
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Name) override {
    noteToken(Name->getLocation());
    // `sizeof start` does not use the value.
    if (Name != IntegerStep &&
        !(isa<VarDecl>(Name->getDecl()) && Name->isNonOdrUse() == NOUR_Unevaluated))
      noteReference(Name->getDecl(), Name->getLocation());
    return true;
  }

  bool VisitMemberExpr(MemberExpr *Name) override {
    noteToken(Name->getMemberLoc());
    noteReference(Name->getMemberDecl(), Name->getMemberLoc());
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr *Construct) override {
    noteReference(Construct->getConstructor(), {});
    return true;
  }

  bool VisitOverloadExpr(OverloadExpr *Name) override {
    noteToken(Name->getNameLoc());
    noteName(Name->getName().getAsString());
    for (const NamedDecl *Candidate : Name->decls())
      noteReference(Candidate->getUnderlyingDecl(), {});
    return true;
  }

  bool VisitCXXDependentScopeMemberExpr(CXXDependentScopeMemberExpr *Name) override {
    noteToken(Name->getMemberLoc());
    if (const CXXRecordDecl *Class = classOf(Name->getBaseType()))
      noteName(libraryName(*Class) + "::" + Name->getMember().getAsString());
    return true;
  }

private:
  void noteToken(SourceLocation At) {
    if (At.isValid())
      Found.Names.insert(Sources.getSpellingLoc(At));
  }

  void noteClassStep(const Stmt *Site) {
    if (Current && Current->isTemplateInstantiation())
      Found.ClassSteps.emplace_back(Site, Current);
  }

  void noteInteger(const Expr *Operand) {
    if (Current && !InSomeInstances && Operand->isTypeDependent())
      noteUseAsInteger(Operand->getType(), Current);
  }

  void noteComparison(const Expr *Operand) {
    if (Current && comparisonMayBeStep(*Operand))
      Found.Functions[Current].Relevant = true;
  }

  void noteName(llvm::StringRef Name) {
    if (Current && callMayBeStep(Name))
      Found.Functions[Current].Relevant = true;
  }

  void noteReference(const NamedDecl *Named, SourceLocation At) {
    const FunctionDecl *Function = Named->getAsFunction();
    const auto *Variable = dyn_cast<VarDecl>(Named);
    if (Function && !isUserCode(*Function)) {
      const auto *Method = dyn_cast<CXXMethodDecl>(Function);
      bool IsFunctor = Method && !Method->getIdentifier();
      noteName(IsFunctor ? libraryName(*Method->getParent()) : libraryName(*Function));
      return;
    }
    bool MayBeConstant = Function ? Function->param_empty()
                                  : Variable && !isa<ParmVarDecl>(Variable) &&
                                        Variable->getType().isConstQualified();
    if (MayBeConstant && At.isValid() &&
        isFloating(classify(Function ? Function->getReturnType() : Variable->getType())))
      Found.References[patternOf(Named)].insert(At);
    if (const FunctionDecl *Callee = Function ? definitionOf(Function) : nullptr;
        Callee && Current && Callee != Current)
      Found.Functions[Current].Callees.insert(Callee);
  }

  Inventory &Found;
  const SourceManager &Sources;
  const FunctionDecl *Current = nullptr;
  const Expr *IntegerStep = nullptr;
  bool InSomeInstances = false; ///< Under an `if constexpr`.
};

} // namespace

Inventory takeInventory(ASTContext &Context) {
  Inventory Found;
  Surveyor(Found, Context.getSourceManager()).TraverseAST(Context);

  llvm::DenseMap<const FunctionDecl *, llvm::SmallVector<const FunctionDecl *, 2>> Callers;
  std::vector<const FunctionDecl *> Pending;
  for (const auto &[Function, Survey] : Found.Functions) {
    for (const FunctionDecl *Callee : Survey.Callees)
      Callers[Callee].push_back(Function);
    if (Survey.Relevant)
      Pending.push_back(Function);
  }
  for (const auto &[Callee, ItsCallers] : Callers)
    if (auto *Known = Found.Functions.find(Callee); Known != Found.Functions.end())
      Known->second.HasCaller = true;
  while (!Pending.empty()) {
    const FunctionDecl *Function = Pending.back();
    Pending.pop_back();
    for (const FunctionDecl *Caller : Callers.lookup(Function)) {
      Found.Functions[Function].Called |= !Caller->isTemplated() || Function->isTemplated();
      if (!std::exchange(Found.Functions[Caller].Relevant, true))
        Pending.push_back(Caller);
    }
  }
  return Found;
}

} // namespace infimum
