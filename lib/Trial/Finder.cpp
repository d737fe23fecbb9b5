#include "Trial/Finder.h"
#include "Model/Leads.h"
#include "Parse/Places.h"
#include "Trial/Lowering.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/Template.h"

using namespace clang;

namespace infimum::trial {

static void forEachDefinition(Decl *Outer, llvm::function_ref<void(FunctionDecl *)> Visit) {
  if (auto *Friend = dyn_cast<FriendDecl>(Outer))
    Outer = Friend->getFriendDecl();
  if (auto *Template = dyn_cast_or_null<TemplateDecl>(Outer))
    Outer = Template->getTemplatedDecl();
  if (auto *Function = dyn_cast_or_null<FunctionDecl>(Outer)) {
    if (Function->doesThisDeclarationHaveABody() && !Function->isTemplateInstantiation())
      Visit(Function);
  } else if (auto *Scope = dyn_cast_or_null<DeclContext>(Outer)) {
    for (Decl *Inner : Scope->decls())
      forEachDefinition(Inner, Visit);
  }
}

Finder::Finder(Program &Whole, const Changes &Edited) : Whole(Whole), Edited(Edited) {
  const ASTContext &Context = Whole.lowering().sema().getASTContext();
  const SourceManager &SM = Context.getSourceManager();
  llvm::DenseMap<FileID, std::string> Paths;
  for (Decl *Top : Context.getTraversalScope())
    forEachDefinition(Top, [&](FunctionDecl *Each) {
      auto [File, Offset] = SM.getDecomposedExpansionLoc(Each->getLocation());
      std::string &Path = Paths[File];
      if (Path.empty())
        Path = realPathOf(SM, File);
      Written.insert({{Path, Offset}, Each});
    });
}

static ClassTemplateDecl *templateOf(DeclContext *Scope) {
  if (auto *Partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(Scope))
    return Partial->getSpecializedTemplate();
  auto *Class = dyn_cast<CXXRecordDecl>(Scope);
  return Class ? Class->getDescribedClassTemplate() : nullptr;
}

// What Pattern has become in Scope: a function, or a template that is still to be given arguments.
static FunctionDecl *counterpartIn(DeclContext *Scope, FunctionDecl *Pattern) {
  for (NamedDecl *Each : Scope->lookup(Pattern->getDeclName()))
    if (FunctionDecl *Function = Each->getAsFunction();
        Function && llvm::any_of(Pattern->redecls(), [&](const FunctionDecl *Other) {
          return Other->getLocation() == Function->getLocation();
        }))
      return Function;
  return nullptr;
}

static std::vector<FunctionDecl *> instancesOf(FunctionDecl *Pattern) {
  std::vector<FunctionDecl *> Members, Instances;
  if (ClassTemplateDecl *Class = templateOf(Pattern->getDeclContext())) {
    for (ClassTemplateSpecializationDecl *Each : Class->specializations())
      if (FunctionDecl *Member = Each->hasDefinition() ? counterpartIn(Each, Pattern) : nullptr)
        Members.push_back(Member);
  } else {
    Members.push_back(Pattern);
  }
  for (FunctionDecl *Each : Members)
    if (FunctionTemplateDecl *Template = Each->getDescribedFunctionTemplate())
      llvm::append_range(Instances, Template->specializations());
    else
      Instances.push_back(Each);
  llvm::erase_if(Instances, [](const FunctionDecl *Each) { return Each->isTemplated(); });
  return Instances;
}

// Bit N of AsInteger makes the Nth type an int, where it would be a float.
static std::optional<std::vector<TemplateArgument>>
inventArguments(const TemplateParameterList *Parameters, unsigned &AsInteger, ASTContext &Context,
                unsigned Width) {
  std::vector<TemplateArgument> Arguments;
  for (const NamedDecl *Each : *Parameters) {
    const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(Each);
    if (Each->isTemplateParameterPack()) {
      Arguments.push_back(TemplateArgument::getEmptyPack());
    } else if (isa<TemplateTypeParmDecl>(Each)) {
      Arguments.emplace_back(AsInteger & 1 ? Context.IntTy : Context.FloatTy);
      AsInteger >>= 1;
    } else if (Value && Value->getType()->isIntegralOrEnumerationType()) {
      QualType Type = Context.getCanonicalType(Value->getType()).getUnqualifiedType();
      const Expr *Default =
          Value->hasDefaultArgument() ? Value->getDefaultArgument().getSourceExpression() : nullptr;
      Expr::EvalResult Given;
      bool IsGiven =
          Default && !Default->isValueDependent() && Default->EvaluateAsInt(Given, Context);
      std::uint64_t Number = IsGiven                  ? Given.Val.getInt().getExtValue()
                             : Type->isBooleanType()  ? 1
                             : Type->isEnumeralType() ? 0
                                                      : Width;
      Arguments.emplace_back(Context, Context.MakeIntValue(Number, Type), Type);
    } else {
      return std::nullopt;
    }
  }
  return Arguments;
}

static FunctionDecl *instantiateWith(FunctionDecl *Pattern, unsigned AsInteger, Program &Whole) {
  Sema &Actions = Whole.lowering().sema();
  ASTContext &Context = Actions.getASTContext();
  SourceLocation At = Pattern->getLocation();
  FunctionDecl *Function = Pattern;
  if (ClassTemplateDecl *Class = templateOf(Pattern->getDeclContext())) {
    auto Arguments =
        inventArguments(Class->getTemplateParameters(), AsInteger, Context, Whole.warpSize());
    if (!Arguments || Class->getDeclContext()->isDependentContext())
      return nullptr;
    TemplateArgumentListInfo List(At, At);
    for (const TemplateArgument &Each : *Arguments)
      if (Each.getKind() != TemplateArgument::Pack)
        List.addArgument(Actions.getTrivialTemplateArgumentLoc(Each, QualType(), At));
    QualType Type =
        Actions.CheckTemplateIdType(ElaboratedTypeKeyword::None, TemplateName(Class), At, List,
                                    nullptr, /*ForNestedNameSpecifier=*/false);
    Function = !Type.isNull() && Actions.isCompleteType(At, Type)
                   ? counterpartIn(Type->getAsCXXRecordDecl(), Pattern)
                   : nullptr;
  }
  if (FunctionTemplateDecl *Template =
          Function ? Function->getDescribedFunctionTemplate() : nullptr) {
    auto Arguments =
        inventArguments(Template->getTemplateParameters(), AsInteger, Context, Whole.warpSize());
    Function = Arguments && !Template->getDeclContext()->isDependentContext()
                   ? Actions.InstantiateFunctionDeclaration(
                         Template, TemplateArgumentList::CreateCopy(Context, *Arguments), At)
                   : nullptr;
  }
  return Function && AsInteger == 0 && !Function->isTemplated() ? Function : nullptr;
}

FunctionDecl *Finder::invent(FunctionDecl *Pattern) {
  auto [Entry, IsNew] = Invented.try_emplace(Pattern);
  // A type that is used as an index does not compile as a float.
  for (unsigned AsInteger : {0, 2, 1, 6, 4, 5, 3, 14})
    if (FunctionDecl *Instance =
            IsNew && !Entry->second ? instantiateWith(Pattern, AsInteger, Whole) : nullptr;
        Instance && !Instance->isInvalidDecl() && Whole.lowering().instantiate(Instance))
      Entry->second = Instance;
  return Entry->second;
}

FunctionDecl *Finder::resolve(const Note &Call, bool MayInvent) {
  auto Change = Edited.find(Call.At.File);
  auto [First, End] = Written.equal_range(
      {Call.At.File,
       Change == Edited.end() ? Call.At.Offset : Change->second.newOffset(Call.At.Offset)});
  // One macro can define several functions.
  for (FunctionDecl *Pattern : llvm::make_second_range(llvm::make_range(First, End)))
    for (FunctionDecl *Each : instancesOf(Pattern))
      if (instanceName(Each) == Call.Message)
        return Each;
  if (First == End || std::next(First) != End)
    return nullptr;
  return !First->second->isTemplated() ? First->second
         : MayInvent                   ? invent(First->second)
                                       : nullptr;
}

llvm::Expected<Root> Finder::find(ArrayRef<Note> Calls) {
  if (!resolve(Calls.back(), /*MayInvent=*/false))
    for (const Note &Caller : Calls.drop_back())
      if (FunctionDecl *Function = resolve(Caller, /*MayInvent=*/false))
        Whole.lowering().instantiate(Function);
  FunctionDecl *Function = resolve(Calls.back(), /*MayInvent=*/true);
  if (!Function)
    return llvm::createStringError("no instance of '" + Calls.back().Message + "' compiles here");
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(Function))
    return llvm::createStringError("a constructor or destructor is run only through its callers");
  // Its return type may not be known before that.
  Whole.lowering().instantiate(Function);
  return prepareRoot(Whole, Function);
}

} // namespace infimum::trial
