#include "Trial/Program.h"
#include "Support/Paths.h"
#include "Trial/Builtins.h"
#include "Trial/Lowering.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/CodeGen/CGFunctionInfo.h"
#include "clang/CodeGen/CodeGenABITypes.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace infimum::trial {

/// All `extern __shared__` arrays are names for this one.
static constexpr llvm::StringLiteral DynamicSharedMemory = "<dynamic shared memory>";

Program::Program(CompilerInstance &Clang, const std::vector<SourceLocation> &Errors)
    : Lower(std::make_unique<Lowering>(Clang, Errors)), Types(Clang.getASTContext()),
      IsHip(Clang.getLangOpts().HIP) {
  if (Clang.getTarget().hasFeatureEnabled(Clang.getTargetOpts().FeatureMap, "wavefrontsize64"))
    WarpSize = 64;
  const unsigned Number = symbolFor(DynamicSharedMemory);
  Symbol &Shared = *Symbols[Number];
  Shared.IsReady = Shared.IsVariable = true;
  Shared.Kept = Storage::Shared;
}

Program::~Program() = default;

const llvm::DataLayout &Program::data() const { return Lower->module().getDataLayout(); }

static bool isUsers(const Decl *Declared) {
  return Declared &&
         !Declared->getASTContext().getSourceManager().isInSystemHeader(Declared->getLocation());
}

static bool isOfGpuLibrary(const FunctionDecl &Function) {
  static const llvm::Regex Names("^(thrust::|(hip)?cub::Device|rocprim::|(cuda|cudnn|hip)[A-Z])");
  return Names.match(Function.getQualifiedNameAsString());
}

unsigned Program::symbolFor(StringRef Name) {
  if (auto Known = ByName.find(Name); Known != ByName.end())
    return Known->second;
  if (const auto *Variable = dyn_cast_or_null<VarDecl>(Lower->declarationOf(Name));
      Variable && Variable->hasAttr<CUDASharedAttr>() && Variable->hasExternalStorage())
    return ByName[Name] = ByName.lookup(DynamicSharedMemory);
  Symbols.emplace_back(std::make_unique<Symbol>())->Name = Name;
  return ByName[Name] = Symbols.size() - 1;
}

unsigned Program::symbolFor(FunctionDecl *Function) { return symbolFor(Lower->symbolOf(Function)); }

const Symbol *Program::symbol(unsigned Number) {
  if (Number >= Symbols.size())
    return nullptr;
  Symbol &Found = *Symbols[Number];
  if (!std::exchange(Found.IsReady, true)) {
    if (Lower->module().getNamedGlobal(Found.Name))
      prepareVariable(Found);
    else
      prepareFunction(Found);
  }
  return &Found;
}

static FunctionDecl *replacementFor(StringRef Name, ASTContext &Context) {
  IdentifierInfo &Wanted = Context.Idents.get(("__infimum_for_" + Name).str());
  return Context.getTranslationUnitDecl()->lookup(&Wanted).find_first<FunctionDecl>();
}

// For NVIDIA's GPUs every class is passed as bytes to copy, even one that the caller has
// constructed for the call and will destroy.
static void spareCallersCopies(Routine &Code, const FunctionDecl &Function) {
  llvm::SmallVector<bool> IsCallers;
  for (const ParmVarDecl *Each : Function.parameters())
    if (const CXXRecordDecl *Class = Each->getType()->getAsCXXRecordDecl())
      IsCallers.push_back(!Class->canPassInRegisters());
  if (IsCallers.size() == Code.ByValue.size())
    for (auto [Argument, Spared] : llvm::zip(std::exchange(Code.ByValue, {}), IsCallers))
      if (!Spared)
        Code.ByValue.push_back(Argument);
}

static void addHandleTargets(const Stmt *Code, llvm::SmallPtrSetImpl<const Type *> &Targets) {
  if (!Code)
    return;
  if (const auto *Cast = dyn_cast<CastExpr>(Code);
      Cast && Cast->getCastKind() == CK_IntegralToPointer)
    Targets.insert(Cast->getType()->getPointeeType()->getUnqualifiedDesugaredType());
  for (const Stmt *Child : Code->children())
    addHandleTargets(Child, Targets);
}

static bool hasNoBody(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  return !Function.isDefined() && !(Pattern && Pattern->isDefined());
}

void Program::prepareFunction(Symbol &Made) {
  Made.Function = dyn_cast_or_null<FunctionDecl>(Lower->declarationOf(Made.Name));
  std::string Name = Made.Name;
  bool IsOwn = isUsers(Made.Function) && Made.Function->isDefined();
  if (FunctionDecl *Other = IsOwn ? nullptr : replacementFor(Name, Lower->sema().getASTContext())) {
    Made.Function = Other;
    Name = Lower->symbolOf(Other);
  } else if (const Builtin *Row = IsOwn ? nullptr : builtinFor(Name, Made.Function)) {
    Made.Native = Row;
    return;
  }
  if (Made.Function) {
    Made.IsKernel = Made.Function->hasAttr<CUDAGlobalAttr>();
    Made.NeedsGpu = !IsOwn && isOfGpuLibrary(*Made.Function);
    Made.Problem = Lower->define(Made.Function);
  }
  // Clang declares overloads such as std::nearbyint(float) for the device, and leaves some
  // undefined.
  if (Made.Function && !Made.Function->isDefined() && !isUsers(Made.Function))
    Made.Native = mathBuiltin(Made.Function->getNameAsString());
  if (Made.Native) {
    Made.Name = Made.Function->getNameAsString();
    Made.Problem.clear();
    return;
  }
  if (isUsers(Made.Function) && hasNoBody(*Made.Function)) {
    Made.Native = accessorBuiltin(*Made.Function);
    Made.Of = Types.of(Made.Function->getReturnType());
  }
  llvm::Function *Code = Lower->module().getFunction(Name);
  if (Made.Problem.empty() && (!Code || Code->isDeclaration()))
    Made.Problem = "it calls '" + (Made.Function ? Made.Function->getNameAsString() : Name) +
                   "', which the interpreter lacks";
  if (!Made.Problem.empty())
    return;
  // Defining a variable replaces it in the module, so that comes before the decoding.
  std::vector<unsigned> Initializers = initializersFor(*Code);
  const FunctionDecl *Written = Made.Function ? Made.Function->getDefinition() : nullptr;
  Made.Code = std::make_unique<Routine>(decode(*Code, *this, isUsers(Written)));
  Made.Code->Initializers = std::move(Initializers);
  if (Written && !Made.IsKernel)
    spareCallersCopies(*Made.Code, *Written);
  llvm::SmallPtrSet<const Type *, 1> Targets;
  addHandleTargets(isUsers(Written) ? Written->getBody() : nullptr, Targets);
  if (Targets.size() == 1)
    Made.Code->BehindHandles = Types.of(QualType(*Targets.begin(), 0));
}

std::vector<unsigned> Program::initializersFor(const llvm::Function &Code) {
  llvm::SmallSetVector<const llvm::Value *, 8> Constants;
  for (const llvm::Instruction &Each : llvm::instructions(Code))
    for (const llvm::Value *Operand : Each.operands())
      if (isa<llvm::GlobalVariable, llvm::ConstantExpr>(Operand))
        Constants.insert(Operand);
  std::vector<unsigned> Variables, Initializers;
  for (size_t Index = 0; Index < Constants.size(); ++Index)
    if (const auto *Expression = dyn_cast<llvm::ConstantExpr>(Constants[Index]))
      Constants.insert_range(Expression->operand_values());
    else if (isa<llvm::GlobalVariable>(Constants[Index]))
      Variables.push_back(symbolFor(Constants[Index]->getName()));
  for (unsigned Each : Variables)
    llvm::append_range(Initializers, symbol(Each)->Initializers);
  return Initializers;
}

void Program::prepareVariable(Symbol &Made) {
  Made.IsVariable = true;
  llvm::Module &Module = Lower->module();
  auto *Declared = dyn_cast_or_null<VarDecl>(Lower->declarationOf(Made.Name));
  if (Declared && Module.getNamedGlobal(Made.Name)->isDeclaration()) {
    const llvm::Function *Last = Module.empty() ? nullptr : &Module.getFunctionList().back();
    Made.Problem = Lower->define(Declared);
    for (const llvm::Function &Added : llvm::reverse(Module)) {
      if (&Added == Last)
        break;
      if (Added.getName().starts_with("__cxx_global_var_init"))
        Made.Initializers.push_back(symbolFor(Added.getName()));
    }
  }
  const llvm::GlobalVariable &Global = *Module.getNamedGlobal(Made.Name);
  Made.IsExternal = Global.isDeclaration();
  if (Global.getValueType()->isSized())
    Made.Size = data().getTypeAllocSize(Global.getValueType());
  if (Declared)
    Made.Of = Types.of(Declared->getType());
  if (isUsers(Declared))
    Made.SourceName = Declared->getQualifiedNameAsString();

  const Expr *Init = Declared ? Declared->getAnyInitializer() : nullptr;
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init);
  bool IsUnset = Declared && (!Init || (Construct && Construct->getConstructor()->isTrivial()));
  // The generator marks a local __shared__ variable only by leaving its value undefined.
  if ((Declared && Declared->hasAttr<CUDASharedAttr>()) ||
      (!Made.IsExternal && !Global.isConstant() && isa<llvm::UndefValue>(Global.getInitializer())))
    Made.Kept = Storage::Shared;
  else if (Made.IsExternal || IsUnset)
    Made.Kept = Storage::Unset;
  else
    addImage(Made, Global);
  if (Made.IsExternal && Init && Made.Problem.empty())
    Made.Problem = "Clang cannot lower '" + Declared->getQualifiedNameAsString() + "'";
}

void Program::addImage(Symbol &Made, const llvm::GlobalVariable &Global) {
  Made.Kept = Global.isConstant() ? Storage::Constant : Storage::Variable;
  if (Global.getInitializer()->isNullValue())
    return;
  std::optional<Layout> Leaves = layoutOf(Global.getInitializer()->getType(), data());
  std::vector<Word> Words;
  if (!Leaves || !evaluateConstant(Global.getInitializer(), *this, Words))
    Made.Problem = "the interpreter cannot hold the value of a global variable";
  else
    for (auto [Where, Value] : llvm::zip_equal(*Leaves, Words))
      Made.Image.emplace_back(Where, Value);
}

std::optional<Signature> Program::signatureOf(const FunctionDecl *Function) {
  ASTContext &Context = Function->getASTContext();
  const auto *Prototype = Function->getType()->castAs<FunctionProtoType>();
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  bool HasObject = Method && Method->isImplicitObjectMemberFunction();
  const CodeGen::CGFunctionInfo &Call =
      HasObject
          ? CodeGen::arrangeCXXMethodType(Lower->codeGen(), Method->getParent(), Prototype, Method)
          : CodeGen::arrangeFreeFunctionType(
                Lower->codeGen(),
                Context.getCanonicalType(QualType(Prototype, 0)).castAs<FunctionProtoType>());
  bool Fits = !Function->isVariadic() && Call.arg_size() == Function->getNumParams() + HasObject;
  auto Pass = [&](std::string Name, QualType Type, const CodeGen::ABIArgInfo &How) {
    Passing Made{std::move(Name), Types.of(Type), How.isIndirect() || How.isIndirectAliased(), {}};
    if (Made.ByAddress || How.isIgnore())
      return Made;
    std::optional<Layout> Leaves = (How.isDirect() || How.isExtend()) && !How.getDirectOffset()
                                       ? layoutOf(How.getCoerceToType(), data())
                                       : std::nullopt;
    Fits &= Leaves.has_value();
    Made.Leaves = Leaves.value_or(Layout());
    return Made;
  };
  Signature Made{{}, Pass("", Function->getReturnType(), Call.getReturnInfo())};
  if (Fits && HasObject)
    Made.Parameters.push_back(
        Pass("self", Context.getLValueReferenceType(Method->getFunctionObjectParameterType()),
             Call.arguments().front().info));
  for (auto [Parameter, Argument] :
       llvm::zip(Function->parameters(), Call.arguments().drop_front(HasObject)))
    Made.Parameters.push_back(
        Pass(Parameter->getIdentifier() && !llvm::any_of(Made.Parameters,
                                                         [&](const Passing &Each) {
                                                           return Each.Name == Parameter->getName();
                                                         })
                 ? Parameter->getNameAsString()
                 : "argument" + std::to_string(Made.Parameters.size() + 1),
             Parameter->getType(), Argument.info));
  return Fits ? std::optional(std::move(Made)) : std::nullopt;
}

unsigned Program::lineOf(const llvm::Instruction &Source) {
  const llvm::DILocation *At = Source.getDebugLoc();
  if (!At || !At->getLine())
    return 0;
  auto [Entry, IsNew] = LineNumbers.try_emplace({At->getFile(), At->getLine()}, Lines.size());
  if (IsNew) {
    std::string &Path = Paths[At->getFile()];
    if (Path.empty())
      Path = realPath(joinPath(At->getDirectory(), At->getFilename()));
    Lines.push_back({Path, At->getLine()});
  }
  return Entry->second;
}

} // namespace infimum::trial
