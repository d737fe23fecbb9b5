#include "Trial/Instances.h"
#include "Trial/Lowering.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/Template.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace infimum::trial {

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

std::vector<FunctionDecl *> instancesOf(FunctionDecl *Pattern) {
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

using Spellings = llvm::SmallVector<StringRef, 4>;

// "Pool<float>::run<Pair<int, int>, 4>" has the lists {"float"} and {"Pair<int, int>", "4"}.
static llvm::SmallVector<Spellings, 2> argumentLists(StringRef Name) {
  llvm::SmallVector<Spellings, 2> Lists;
  size_t Depth = 0, Start = 0;
  for (auto [Index, Each] : llvm::enumerate(Name)) {
    if (Depth == 1 && (Each == ',' || Each == '>'))
      Lists.back().push_back(Name.slice(std::exchange(Start, Index + 1), Index).trim());
    if (Each == '<' && Depth++ == 0) {
      Lists.emplace_back();
      Start = Index + 1;
    }
    Depth -= Each == '>' && Depth > 0;
  }
  return Lists;
}

static StringRef lastWord(StringRef Name) {
  Name = Name.split('<').first;
  return Name.substr(Name.find_last_of(":)") + 1);
}

static QualType typeNamed(StringRef Name, ASTContext &Context) {
  if (Name.empty())
    return {};
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.SuppressUnwrittenScope = Policy.SuppressTagKeyword = true;
  // A class from a precompiled header is not among the types until something looks it up.
  Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(lastWord(Name)));
  for (size_t Index = 0; Index < Context.getTypes().size(); ++Index) {
    const Type *Each = Context.getTypes()[Index];
    if (!Each->isCanonicalUnqualified() || Each->isDependentType())
      continue;
    const auto *Tag = dyn_cast<TagType>(Each);
    if ((Tag ? Tag->getDecl()->getName() == lastWord(Name) : isa<BuiltinType>(Each)) &&
        QualType(Each, 0).getAsString(Policy) == Name)
      return {Each, 0};
  }
  return {};
}

static std::optional<std::int64_t> valueNamed(StringRef Name, QualType Type) {
  StringRef Word = lastWord(Name);
  if (const EnumDecl *Enum = Type->getAsEnumDecl())
    for (const EnumConstantDecl *Each : Enum->enumerators())
      if (Each->getName() == Word)
        return Each->getInitVal().getExtValue();
  if (Word == "true" || Word == "false")
    return Word == "true";
  std::int64_t Number = 0;
  return Word.consumeInteger(10, Number) ? std::nullopt : std::optional(Number);
}

static std::optional<std::int64_t> defaultOf(const NonTypeTemplateParmDecl &Parameter) {
  const Expr *Default = Parameter.hasDefaultArgument()
                            ? Parameter.getDefaultArgument().getSourceExpression()
                            : nullptr;
  Expr::EvalResult Given;
  if (Default && !Default->isValueDependent() &&
      Default->EvaluateAsInt(Given, Parameter.getASTContext()))
    return Given.Val.getInt().getExtValue();
  return std::nullopt;
}

namespace {

/// What the parameters get that no name speaks for.
struct Guess {
  unsigned AsOther = 0; ///< Bit N makes the Nth such type Other, where it would be a float.
  QualType Other;
  unsigned Number = 0;
};

} // namespace

static std::optional<std::vector<TemplateArgument>>
chooseArguments(const TemplateParameterList *Parameters, ArrayRef<StringRef> Spelled, Guess &Rest,
                ASTContext &Context) {
  std::vector<TemplateArgument> Arguments;
  for (const NamedDecl *Each : *Parameters) {
    const StringRef Name = Spelled.empty() ? "" : Spelled.consume_front();
    const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(Each);
    if (Each->isTemplateParameterPack()) {
      Arguments.push_back(TemplateArgument::getEmptyPack());
    } else if (const auto *Parameter = dyn_cast<TemplateTypeParmDecl>(Each)) {
      QualType Type = typeNamed(Name, Context);
      if (Type.isNull() && Parameter->hasDefaultArgument() &&
          !Parameter->getDefaultArgument().getArgument().isDependent())
        Type = Parameter->getDefaultArgument().getArgument().getAsType().getCanonicalType();
      if (Type.isNull())
        Type = std::exchange(Rest.AsOther, Rest.AsOther >> 1) & 1 ? Rest.Other : Context.FloatTy;
      Arguments.emplace_back(Type);
    } else if (Value && Value->getType()->isIntegralOrEnumerationType()) {
      QualType Type = Context.getCanonicalType(Value->getType()).getUnqualifiedType();
      const std::int64_t Plain = Type->isBooleanType()    ? 1
                                 : Type->isEnumeralType() ? 0
                                                          : Rest.Number;
      const std::int64_t Number =
          valueNamed(Name, Type).value_or(defaultOf(*Value).value_or(Plain));
      Arguments.emplace_back(Context, Context.MakeIntValue(Number, Type), Type);
    } else {
      return std::nullopt;
    }
  }
  return Arguments;
}

// The class that Scope, which is a template or a partial specialization, is with these arguments.
static QualType classWith(CXXRecordDecl *Scope, ArrayRef<StringRef> Spelled, Guess &Rest,
                          Sema &Actions) {
  ASTContext &Context = Actions.getASTContext();
  // A name spells the arguments of the primary template.
  const bool IsPartial = isa<ClassTemplatePartialSpecializationDecl>(Scope);
  auto Arguments = chooseArguments(Scope->getDescribedTemplateParams(),
                                   IsPartial ? ArrayRef<StringRef>() : Spelled, Rest, Context);
  if (!Arguments || Scope->getDeclContext()->isDependentContext())
    return {};
  const Sema::InstantiatingTemplate Guard(Actions, Scope->getLocation(), Scope);
  return Actions.SubstType(Scope->getCanonicalTemplateSpecializationType(Context),
                           MultiLevelTemplateArgumentList(Scope, *Arguments, /*Final=*/true),
                           Scope->getLocation(), {});
}

static FunctionDecl *declareWith(FunctionDecl *Pattern, ArrayRef<Spellings> Lists, Guess Rest,
                                 Sema &Actions) {
  ASTContext &Context = Actions.getASTContext();
  SourceLocation At = Pattern->getLocation();
  auto NextList = [&] { return Lists.empty() ? Spellings() : Lists.consume_front(); };
  FunctionDecl *Function = Pattern;
  if (templateOf(Pattern->getDeclContext())) {
    QualType Type =
        classWith(cast<CXXRecordDecl>(Pattern->getDeclContext()), NextList(), Rest, Actions);
    Function = !Type.isNull() && Actions.isCompleteType(At, Type)
                   ? counterpartIn(Type->getAsCXXRecordDecl(), Pattern)
                   : nullptr;
  }
  if (FunctionTemplateDecl *Template =
          Function ? Function->getDescribedFunctionTemplate() : nullptr) {
    auto Arguments = chooseArguments(Template->getTemplateParameters(), NextList(), Rest, Context);
    Function = Arguments && !Template->getDeclContext()->isDependentContext()
                   ? Actions.InstantiateFunctionDeclaration(
                         Template, TemplateArgumentList::CreateCopy(Context, *Arguments), At)
                   : nullptr;
  }
  return Function && Rest.AsOther == 0 && !Function->isTemplated() ? Function : nullptr;
}

FunctionDecl *makeInstance(FunctionDecl *Pattern, StringRef Name, StringRef Functor,
                           Program &Whole) {
  const auto Lists = argumentLists(Name);
  ASTContext &Context = Pattern->getASTContext();
  // A type that is used as an index does not compile as a float, nor may a vector of 32 lanes.
  for (QualType Other : {QualType(Context.IntTy), typeNamed(Functor, Context)})
    for (unsigned Number : {Whole.warpSize(), 4U, 256U})
      for (unsigned AsOther : {0, 2, 1, 6, 4, 5, 3, 14})
        if (FunctionDecl *Instance = Other.isNull()
                                         ? nullptr
                                         : declareWith(Pattern, Lists, {AsOther, Other, Number},
                                                       Whole.lowering().sema());
            Instance && !Instance->isInvalidDecl() && Whole.lowering().instantiate(Instance))
          return Instance;
  return nullptr;
}

std::string withSmallBlock(StringRef Name, unsigned Threads) {
  constexpr unsigned LargeBlock = 512;
  std::string Changed = Name.str();
  const auto Lists = argumentLists(Name);
  for (StringRef Argument :
       llvm::reverse(Lists.empty() ? ArrayRef<StringRef>() : ArrayRef<StringRef>(Lists.back()))) {
    unsigned Number = 0;
    if (const StringRef Digits = Argument.take_while(llvm::isDigit);
        llvm::to_integer(Digits, Number) && (Number == LargeBlock || Number == 2 * LargeBlock))
      Changed.replace(Digits.begin() - Name.begin(), Digits.size(), std::to_string(Threads));
  }
  return Changed;
}

} // namespace infimum::trial
