// Replaces a seed by the identity, in the right place and with the right type.
#include "Fixes/Fixes.h"
#include "Fixes/Unused.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/Tensors.h"
#include "Model/Unseen.h"
#include "Parse/Mentions.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

TypeLoc numberTypeIn(TypeLoc Written) {
  while (Written && (Written.getAs<QualifiedTypeLoc>() || Written.getAs<ArrayTypeLoc>() ||
                     Written.getAs<PointerTypeLoc>() || Written.getAs<ReferenceTypeLoc>() ||
                     Written.getAs<ParenTypeLoc>() || Written.getAs<AttributedTypeLoc>()))
    Written = Written.getNextTypeLoc();
  return Written && !Written.getAs<AutoTypeLoc>() && isFloating(classify(Written.getType()))
             ? Written
             : TypeLoc();
}

TypeLoc writtenNumberType(const ValueDecl *Declared) {
  const auto *Typed = dyn_cast_or_null<DeclaratorDecl>(Declared);
  if (!Typed || !Typed->getTypeSourceInfo())
    return {};
  const auto *Function = dyn_cast<FunctionDecl>(Typed);
  if (!Function)
    return numberTypeIn(Typed->getTypeSourceInfo()->getTypeLoc());
  const FunctionTypeLoc Signature = Function->getFunctionTypeLoc();
  return Signature ? numberTypeIn(Signature.getReturnLoc()) : TypeLoc();
}

// Where the seed goes first: past the conditional operators that it is an arm of.
static const ValueDecl *destination(const Node *Value) {
  for (unsigned Depth = 0; Value && Depth < 4; ++Depth) {
    for (const Cell *Holder : Value->Holders)
      if (Holder->Declared)
        return Holder->Declared;
    const auto *Next = llvm::find_if(Value->Users, [](const Node *User) {
      return User->Kind == Op::Merge || User->Kind == Op::Convert;
    });
    Value = Next == Value->Users.end() ? nullptr : *Next;
  }
  return nullptr;
}

bool isInTemplate(const DeclContext *Scope) {
  for (; Scope; Scope = Scope->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Scope);
    const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
    if (Scope->isDependentContext() || (Function && Function->isTemplateInstantiation()) ||
        (Class && Class->getTemplateInstantiationPattern()))
      return true;
  }
  return false;
}

// The T of T(0), static_cast<T>(x) or numeric_limits<T>::lowest().
static TypeLoc typeSpelledBy(const Expr *Seed) {
  Seed = Seed->IgnoreImplicit()->IgnoreParens();
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Seed))
    return Cast->getTypeInfoAsWritten()->getTypeLoc();
  if (const auto *Construct = dyn_cast<CXXUnresolvedConstructExpr>(Seed))
    return Construct->getTypeSourceInfo()->getTypeLoc();
  if (const auto *Zero = dyn_cast<CXXScalarValueInitExpr>(Seed))
    return Zero->getTypeSourceInfo()->getTypeLoc();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Seed))
    return typeSpelledBy(Unary->getSubExpr());
  const Expr *Name = calleeOf(Seed) ? calleeOf(Seed) : Seed;
  NestedNameSpecifierLoc Scope;
  llvm::ArrayRef<TemplateArgumentLoc> Arguments;
  if (const auto *Plain = dyn_cast<DeclRefExpr>(Name))
    std::tie(Scope, Arguments) = std::pair(Plain->getQualifierLoc(), Plain->template_arguments());
  else if (const auto *Dependent = dyn_cast<DependentScopeDeclRefExpr>(Name))
    Scope = Dependent->getQualifierLoc();
  auto Class = Scope && Scope.getAsTypeLoc()
                   ? Scope.getAsTypeLoc().getAs<TemplateSpecializationTypeLoc>()
                   : TemplateSpecializationTypeLoc();
  const TypeSourceInfo *Argument = Class && Class.getNumArgs() == 1
                                       ? Class.getArgLoc(0).getTypeSourceInfo()
                                   : Arguments.size() == 1 ? Arguments.front().getTypeSourceInfo()
                                                           : nullptr;
  return Argument && isFloating(classify(Argument->getType())) ? Argument->getTypeLoc() : TypeLoc();
}

std::string parameterFor(QualType Type, const DeclContext *Scope) {
  llvm::SmallVector<llvm::StringRef, 2> Names;
  auto Collect = [&](const TemplateParameterList *Parameters,
                     const TemplateArgumentList &Arguments) {
    for (auto [Parameter, Argument] : llvm::zip(*Parameters, Arguments.asArray()))
      if (Argument.getKind() == TemplateArgument::Type &&
          ASTContext::hasSameUnqualifiedType(Argument.getAsType(), Type))
        Names.push_back(Parameter->getName());
  };
  for (; Scope && !Type.isNull(); Scope = Scope->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Scope);
    const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
    const FunctionDecl *Pattern = Function && Function->getPrimaryTemplate()
                                      ? Function->getTemplateInstantiationPattern()
                                      : nullptr;
    const CXXRecordDecl *ClassPattern = Class ? Class->getTemplateInstantiationPattern() : nullptr;
    if (Pattern && Pattern->getDescribedTemplateParams())
      Collect(Pattern->getDescribedTemplateParams(), *Function->getTemplateSpecializationArgs());
    else if (ClassPattern && ClassPattern->getDescribedTemplateParams())
      Collect(ClassPattern->getDescribedTemplateParams(), Class->getTemplateInstantiationArgs());
  }
  return Names.size() == 1 ? Names.front().str() : "";
}

// A floating constant that Link names, and that nothing but the reduction's seeds keeps in use.
// Naming its type is no use of a lambda's capture.
static const NamedDecl *constantKeptAliveBy(const FixContext &Fix, const Node &Link) {
  std::vector<Span> Seeds;
  for (const Seed &Each : Fix.TheReduction.Seeds)
    if (const Expr *Source = Each.isFaulty() ? Each.site().Source : nullptr)
      if (std::optional<Span> Bytes = Fix.Code.span(Source))
        Seeds.push_back(*Bytes);
  const NamedDecl *Found = nullptr;
  contains(Link.Source, [&](const Stmt *Each) {
    const auto *Name = dyn_cast<DeclRefExpr>(Each);
    if (Name && isa<VarDecl>(Name->getDecl()) && !Name->hasQualifier() &&
        ASTContext::hasSameUnqualifiedType(Name->getType(), Link.Source->getType()) &&
        needsUsesIn(Fix.Code, Name->getDecl(), Seeds) &&
        Fix.Code.mentions().capturesOf(Name->getDecl()).empty())
      Found = Name->getDecl();
    return Found != nullptr;
  });
  return Found;
}

// The typedef that Type is written as, if it is a global one that comes before At.
static std::string globalAlias(QualType Type, SourceLocation At, const SourceManager &Sources) {
  const auto *Alias = Type.isNull() ? nullptr : Type->getAs<TypedefType>();
  const TypedefNameDecl *Declared = Alias ? Alias->getDecl() : nullptr;
  return Declared && Declared->getDeclContext()->isTranslationUnit() &&
                 !Sources.isInSystemHeader(Declared->getLocation()) &&
                 Sources.isBeforeInTranslationUnit(Declared->getLocation(), At)
             ? Declared->getNameAsString()
             : "";
}

// Whether the seed is one arm of a conditional operator whose other arm is a plain number.
static bool isBesideLiteral(SourceMap &Code, const Node &Link) {
  const Stmt *Outer = Link.In ? Link.Source : nullptr;
  while (Outer && (Outer == Link.Source || isa<ParenExpr, ImplicitCastExpr>(Outer)))
    Outer = Code.parent(Outer, Link.In->Function);
  const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Outer);
  return Choice && llvm::any_of(std::array{Choice->getTrueExpr(), Choice->getFalseExpr()},
                                [&](const Expr *Arm) {
                                  return asWritten(Arm) != asWritten(Link.Source) &&
                                         isa<IntegerLiteral, FloatingLiteral>(asWritten(Arm));
                                });
}

static std::string spellType(const FixContext &Fix, const Seed &Start, const Node &Link,
                             const Span &At) {
  SourceMap &Code = Fix.Code;
  auto Text = [&](TypeLoc Written) {
    return Written ? Code.textFor(Written.getSourceRange(), At).str() : "";
  };
  const ValueDecl *Target = destination(&Link);
  TypeLoc Declared = writtenNumberType(Target), Own = typeSpelledBy(Link.Source);
  // The runtime's template argument is a place to go on naming a constant.
  const bool HasRoom =
      Fix.Style == FixStyle::Runtime && isFloating(classify(Link.Source->getType()));
  if (const NamedDecl *Constant = HasRoom ? constantKeptAliveBy(Fix, Link) : nullptr)
    return "decltype(" + Constant->getNameAsString() + ")";
  // A cast has to stay as it is: the seed may be one arm of a conditional operator.
  bool IsCast = isa<ExplicitCastExpr>(Link.Source->IgnoreImplicit());
  if (std::string Name = Text(Own); IsCast && !Name.empty() && classify(Own.getType()) == Link.Type)
    return Name;
  // With the accumulator's type, `empty ? 0 : seed` would be ambiguous for a class such as
  // at::Half.
  if (isBesideLiteral(Code, Link) && isInTemplate(Link.In->Function)) {
    if (std::string Name = Text(Own); !Name.empty())
      return Name;
    if (const auto *Builtin = asWritten(Link.Source)->getType()->getAs<BuiltinType>();
        Builtin && Builtin->isFloatingPoint())
      return Builtin->getName(Code.Context.getPrintingPolicy()).str();
  }
  if (Declared) {
    const Decl *Scope = isa<FunctionDecl>(Target) || Target->getDeclContext()->isFileContext()
                            ? Target
                            : cast<Decl>(Target->getDeclContext());
    CharSourceRange Visible = Code.Sources.getExpansionRange(Scope->getSourceRange());
    bool InScope =
        Code.Sources.isPointWithin(Code.Sources.getExpansionLoc(Link.Source->getBeginLoc()),
                                   Visible.getBegin(), Visible.getEnd());
    if (std::string Name = Text(Declared); InScope && !Name.empty())
      return Name;
  }
  const FunctionDecl *Function = Link.In ? Link.In->Function : nullptr;
  // The seed's own type may pick the accumulator's: with auto, or as a template's argument.
  const Expr *Value = asWritten(Link.Source);
  if (isFloating(classify(Value->getType())) && Text(Own).empty() &&
      (typeVaries(Code, Value) ||
       llvm::any_of(unseenIn(Code, At), std::mem_fn(&Unseen::Meanings)))) {
    std::string Alias = globalAlias(Value->getType(), Value->getBeginLoc(), Code.Sources);
    if (const auto *Sign = dyn_cast<UnaryOperator>(Value);
        Sign && !Code.textFor(Sign->getSubExpr(), At).empty())
      Value = Sign->getSubExpr();
    llvm::StringRef Written = Code.textFor(Value, At);
    return Alias.empty() && !Written.empty() ? ("decltype(" + Written + ")").str() : Alias;
  }
  bool Varies = isInTemplate(Function) || At.InMacroBody;
  if ((Varies || typeVaries(Code, Target)) && Function)
    if (auto Assignment = assignmentIn(Code.parent(Link.Source, Function));
        Assignment && !contains(Assignment->Left, llvm::IsaPred<LambdaExpr>))
      if (llvm::StringRef Left = Code.textFor(Assignment->Left->getSourceRange(), At);
          !Left.empty())
        return ("decltype(" + Left + ")").str();
  // `auto m = -limit` or `limit + 1` is an int where the limit is a narrower integer.
  const bool IsDeduced = Varies && Target && Target->getType()->getContainedAutoType();
  if (llvm::StringRef Written = Code.textFor(Value, At);
      IsDeduced && isa<BinaryOperator>(Value) && !Written.empty())
    return ("decltype(" + Written + ")").str();
  const bool IsPromoted =
      IsDeduced && Own && !Own.getAs<BuiltinTypeLoc>() && isa<UnaryOperator>(Value);
  if (std::string Name = Text(Own); !Name.empty() && Start.Kind != SeedKind::NarrowLimit)
    return IsPromoted ? "decltype(-" + Name + "())" : Name;
  QualType Wanted = Declared ? Declared.getType() : Link.Source->getType();
  if (!isFloating(classify(Wanted)))
    Wanted = Link.Type == NumberType::Float    ? Code.Context.FloatTy
             : Link.Type == NumberType::Double ? Code.Context.DoubleTy
                                               : QualType();
  auto Print = [&](QualType Type) {
    return Type.isNull() || Type->isDependentType()
               ? ""
               : Type.getCanonicalType().getUnqualifiedType().getAsString(
                     Code.Context.getPrintingPolicy());
  };
  // An infinity converts to any floating type, so a floating literal's own type will do.
  const Expr *Literal = asWritten(Link.Source);
  if (const auto *Sign = dyn_cast<UnaryOperator>(Literal))
    Literal = asWritten(Sign->getSubExpr());
  if (isa<FloatingLiteral>(Literal) && (Start.Kind != SeedKind::Zero || !Varies))
    return Print(Literal->getType());
  if (std::string Alias = globalAlias(Wanted, Link.Source->getBeginLoc(), Code.Sources);
      !Alias.empty() && !Varies)
    return Alias;
  bool IsFixed = Declared && !isInTemplate(Target->getDeclContext());
  return !Varies || IsFixed ? Print(Wanted) : parameterFor(Wanted, Function);
}

// Gives an integer seed the type of the elements.
static Patch castSeed(const FixContext &Fix, const Node &Integer) {
  ASTContext &Context = Fix.Code.Context;
  const FunctionDecl *Function = Integer.In ? Integer.In->Function : nullptr;
  std::string Type;
  if (Integer.Type == NumberType::Float || Integer.Type == NumberType::Double)
    Type =
        !isInTemplate(Function)
            ? typeName(Integer.Type).str()
            : parameterFor(Integer.Type == NumberType::Float ? Context.FloatTy : Context.DoubleTy,
                           Function);
  // Anywhere but in the call itself, an integer variable would take the value back.
  const Stmt *Parent = Integer.Source;
  while (Function && Parent &&
         (Parent == Integer.Source ||
          isa<ImplicitCastExpr, MaterializeTemporaryExpr, ParenExpr>(Parent)))
    Parent = Fix.Code.parent(Parent, Function);
  const FunctionDecl *Callee =
      isa_and_nonnull<CallExpr>(Parent) ? cast<CallExpr>(Parent)->getDirectCallee() : nullptr;
  std::optional<Span> At =
      Callee && !isUserCode(*Callee) ? Fix.Code.span(Integer.Source) : std::nullopt;
  auto Edits = At && !Type.empty()
                   ? splice(Fix.Code, *At, {{"static_cast<" + Type + ">(", *At}}, ")", "")
                   : std::nullopt;
  return Edits ? Patch::of(std::move(*Edits))
               : Patch::manual(RuleId::UnnamedType, "a value of the elements' type");
}

Patch fixSeed(const FixContext &Fix, const Seed &Start) {
  if (Start.constant().Origin == ConstantOrigin::TruncatingInteger)
    return castSeed(Fix, *Start.Value);
  std::string Identity = identityName(Fix.TheReduction.Dir, Fix.Style);
  if (isByteFill(Start.constant().Origin))
    return Patch::manual(RuleId::ByteFill, Identity);
  if (Start.Value->Source && isTensor(Start.Value->Source->getType()))
    return Patch::manual(RuleId::TensorFactory, Identity);
  if (fillsIntegerTensor(Start.site()))
    return Patch::manual(RuleId::TensorFactory,
                         Fix.Style == FixStyle::Runtime
                             ? Identity + "<scalar_t>() inside the dispatch"
                             : Identity + ", or an integer's limit, inside the dispatch");
  const Node *Link = Start.Spelling;
  const NamedDecl *Defines = Start.Definition;
  std::optional<Span> At = Link && Link->Source ? Fix.Code.span(Link->Source) : std::nullopt;
  const auto *Braces = At ? dyn_cast<InitListExpr>(Link->Source) : nullptr;
  if (!At ||
      (Braces && classify(Braces->getType()) == NumberType::None && !Braces->isTypeDependent()))
    return Patch::manual(RuleId::ScatteredSeed, Identity);
  if (Start.Kind == SeedKind::Zero && Start.constant().Origin == ConstantOrigin::Literal &&
      !Defines && Link->In && takesPolicy(Link->In->Function) &&
      Link->In != Fix.TheReduction.Steps.front()->In &&
      llvm::any_of(Link->In->Function->parameters(),
                   [](const ParmVarDecl *Each) { return callOperatorOf(Each->getType()); }))
    return Patch::manual(RuleId::GenericZero);
  if (Link->In && isUnderAtomicPragma(Fix.Code, Link->Source, Link->In->Function))
    return Patch::manual(RuleId::PragmaAtomic);
  const ValueDecl *Target = destination(Link);
  Patch Remedy =
      Fix.words().identity(Fix, {Start, *Link, *At, spellType(Fix, Start, *Link, *At), Target,
                                 writtenNumberType(Target), typeSpelledBy(Link->Source)});
  if (Remedy.isManual())
    return Remedy;
  Remedy.Shared = At->InMacroBody ||
                  (Defines && !Defines->getDeclContext()->isFunctionOrMethod()) ||
                  (Link->In && !Link->In->Function->hasAttr<CUDAGlobalAttr>());
  if (Start.DefinitionIsShared)
    Remedy.doubt(because(RuleId::SharedConstant, Defines->getNameAsString()));
  // A macro that holds the step too is the whole reduction, so each use of it is one.
  const Stmt *Combined = Fix.TheReduction.Steps.front()->Site;
  if (At->InMacroBody && Fix.Code.textFor(Combined->getSourceRange(), *At).empty())
    Remedy.doubt(because(RuleId::SeedInMacro));
  return Remedy;
}

} // namespace infimum
