#include "Trial/Lowering.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace infimum::trial {
namespace {

/// Finds what would crash the code generator, and the kernels that a definition names.
class Inspector : public DynamicRecursiveASTVisitor {
public:
  Inspector() { ShouldVisitImplicitCode = true; }

  // A constraint or a noexcept clause may stay dependent, and is never lowered.
  bool isSound(NamedDecl *Definition) {
    auto *Function = dyn_cast<FunctionDecl>(Definition);
    if (!Function)
      return TraverseDecl(Definition);
    auto *Constructor = dyn_cast<CXXConstructorDecl>(Function);
    return VisitValueDecl(Function) && isSound(Function->getReturnType()) &&
           llvm::all_of(Function->parameters(),
                        [&](ParmVarDecl *Each) { return VisitValueDecl(Each); }) &&
           (!Constructor || llvm::all_of(Constructor->inits(),
                                         [&](CXXCtorInitializer *Each) {
                                           return TraverseStmt(Each->getInit());
                                         })) &&
           TraverseStmt(Function->getBody());
  }

  bool TraverseRequiresExpr(RequiresExpr *) override { return true; }
  // A generic lambda's body is a template, and is inspected when an instance of it is asked for.
  bool TraverseLambdaExpr(LambdaExpr *Lambda) override {
    return VisitExpr(Lambda) &&
           llvm::all_of(Lambda->capture_inits(), [&](Expr *Each) { return TraverseStmt(Each); });
  }
  bool TraverseCXXRecordDecl(CXXRecordDecl *Class) override { return !Class->isInvalidDecl(); }
  bool TraverseTypeLoc(TypeLoc, bool) override { return true; }
  bool VisitValueDecl(ValueDecl *Each) override {
    return !Each->isInvalidDecl() && isSound(Each->getType());
  }
  bool VisitExpr(Expr *Each) override {
    return !Each->containsErrors() && !Each->isTypeDependent() && isSound(Each->getType());
  }
  bool VisitMemberExpr(MemberExpr *Each) override { return VisitValueDecl(Each->getMemberDecl()); }
  bool VisitDeclRefExpr(DeclRefExpr *Name) override {
    if (auto *Function = dyn_cast<FunctionDecl>(Name->getDecl());
        Function && Function->hasAttr<CUDAGlobalAttr>())
      Kernels.push_back(Function);
    // There is one host thread, and the generator makes a thread's accessor only at the very end.
    if (auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
      for (VarDecl *Each : Variable->redecls())
        if (Each->getTLSKind() != VarDecl::TLS_None && !Each->isLocalVarDecl())
          Each->setTSCSpec(TSCS_unspecified);
    return VisitValueDecl(Name->getDecl());
  }

  llvm::SmallVector<FunctionDecl *> Kernels;

private:
  static bool isSound(QualType Type) {
    if (Type.isNull())
      return true;
    const TagDecl *Tag = Type.getNonReferenceType()->getBaseElementTypeUnsafe()->getAsTagDecl();
    return !Type->containsErrors() && !(Tag && Tag->isInvalidDecl());
  }
};

} // namespace

Lowering::Lowering(CompilerInstance &Clang, ArrayRef<SourceLocation> Errors)
    : Actions(Clang.getSema()), Language(Clang.getLangOpts()), Errors(Errors),
      Complaints(DiagnosticIDs::create(), NoOptions, new IgnoringDiagConsumer) {
  // The parser has let go of it, but defining an implicit member may need it.
  Actions.TUScope = Actions.getCurScope();
  Complaints.setSourceManager(&Clang.getSourceManager());
  Options.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);
  Options.DiscardValueNames = true;
  Generator =
      CreateLLVMCodeGen(Complaints, "trial", Clang.getVirtualFileSystemPtr(),
                        Clang.getHeaderSearchOpts(), Clang.getPreprocessorOpts(), Options, Context);
  Generator->Initialize(Clang.getASTContext());
}

// The generator insists on emitting all that it has put off before it is destroyed, unless it has
// seen an error.
Lowering::~Lowering() {
  Complaints.Report(Complaints.getCustomDiagID(DiagnosticsEngine::Error, "the trial is over"));
}

void Lowering::asPlainCxx(ArrayRef<FunctionDecl *> Kernels, llvm::function_ref<void()> Work) {
  llvm::SmallVector<std::pair<FunctionDecl *, Attr *>> Marks;
  for (FunctionDecl *Kernel : Kernels)
    for (FunctionDecl *Each : Kernel->redecls())
      if (auto *Mark = Each->getAttr<CUDAGlobalAttr>()) {
        Marks.emplace_back(Each, Mark);
        Each->dropAttr<CUDAGlobalAttr>();
      }
  const LangOptions Before = Language;
  Language.CUDA = Language.CUDAIsDevice = Language.HIP = false;
  Language.Exceptions = Language.CXXExceptions = Language.ThreadsafeStatics = false;
  Language.EmitAllDecls = true;
  Work();
  Language = Before;
  for (auto [Kernel, Mark] : Marks)
    Kernel->addAttr(Mark);
}

NamedDecl *Lowering::declarationOf(StringRef Name) const {
  return const_cast<NamedDecl *>(
      dyn_cast_or_null<NamedDecl>(Generator->GetDeclForMangledName(Name)));
}

std::string Lowering::symbolOf(FunctionDecl *Function) {
  std::string Name;
  asPlainCxx(Function, [&] { Name = Generator->GetMangledName(Function); });
  return Name;
}

bool Lowering::instantiate(FunctionDecl *Function) {
  auto [Entry, IsNew] = Instantiated.try_emplace(Function->getCanonicalDecl(), true);
  if (!IsNew || Function->isDefined() || !Function->isTemplateInstantiation())
    return Entry->second;
  // The library that has the code of an `extern template` is not here.
  if (Function->getTemplateSpecializationKind() == TSK_ExplicitInstantiationDeclaration)
    Function->setTemplateSpecializationKind(TSK_ImplicitInstantiation);
  const DiagnosticErrorTrap Trap(Actions.getDiagnostics());
  Actions.InstantiateFunctionDefinition(Function->getLocation(), Function, /*Recursive=*/false,
                                        /*DefinitionRequired=*/false, /*AtEndOfTU=*/true);
  return Entry->second = !Trap.hasErrorOccurred();
}

std::string Lowering::define(FunctionDecl *Function) {
  std::string Name = "'" + Function->getQualifiedNameAsString() + "'";
  if (!instantiate(Function))
    return Name + " does not compile here";
  FunctionDecl *Definition = Function->getDefinition();
  if (!Definition || !Definition->doesThisDeclarationHaveABody())
    return Function->isInvalidDecl() ? Name + " does not compile here"
                                     : "it calls " + Name + ", which has no body in this file";
  return emit(Definition);
}

std::string Lowering::define(VarDecl *Variable) {
  if (!Variable->getDefinition() && Variable->getTemplateInstantiationPattern())
    Actions.InstantiateVariableDefinition(Variable->getLocation(), Variable);
  VarDecl *Definition = Variable->getDefinition();
  return Definition ? emit(Definition) : "";
}

// The generator puts off an implicit instance until the end of the file, and leaves out others.
static void markAsWrittenOut(NamedDecl *Definition) {
  if (auto *Function = dyn_cast<FunctionDecl>(Definition)) {
    if (Function->isTemplateInstantiation())
      Function->setTemplateSpecializationKind(TSK_ExplicitInstantiationDefinition);
  } else if (auto *Variable = cast<VarDecl>(Definition);
             isTemplateInstantiation(Variable->getTemplateSpecializationKind())) {
    Variable->setTemplateSpecializationKind(TSK_ExplicitInstantiationDefinition);
  }
}

std::string Lowering::emit(NamedDecl *Definition) {
  auto [Entry, IsNew] = Emitted.try_emplace(Definition);
  std::string &Problem = Entry->second;
  if (!IsNew)
    return Problem;
  const llvm::TimeTraceScope Timed("Lower");
  std::string Name = "'" + Definition->getQualifiedNameAsString() + "'";
  // Clang leaves no trace in the AST of a statement that it drops.
  const SourceManager &SM = Actions.getSourceManager();
  CharSourceRange Range = SM.getExpansionRange(Definition->getSourceRange());
  bool HasError = !Definition->isImplicit() && llvm::any_of(Errors, [&](SourceLocation At) {
    return Range.isValid() && SM.isPointWithin(At, Range.getBegin(), Range.getEnd());
  });
  Inspector Found;
  auto *Function = dyn_cast<FunctionDecl>(Definition);
  if (HasError || Definition->isTemplated() || !Found.isSound(Definition))
    return Problem = Name + " does not compile here";

  if (Function)
    Found.Kernels.push_back(Function);
  markAsWrittenOut(Definition);
  asPlainCxx(Found.Kernels, [&] {
    Generator->HandleTopLevelDecl(DeclGroupRef(Definition));
    if (auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition);
        Constructor && Constructor->getParent()->isDynamicClass() &&
        Emitted.try_emplace(Constructor->getParent()).second)
      Generator->HandleVTable(Constructor->getParent());
  });
  if (Complaints.hasErrorOccurred())
    Problem = "Clang cannot lower " + Name;
  Complaints.Reset();
  return Problem;
}

} // namespace infimum::trial
