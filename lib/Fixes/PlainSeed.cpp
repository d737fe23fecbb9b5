// Writes the identity in the way that the old seed was written.
//
//   -FLT_MAX becomes -INFINITY, and numeric_limits<float>::max() becomes its infinity(). Where the
//   type may be an integer, that keeps a finite seed.
#include "Fixes/Fixes.h"
#include "Fixes/Layout.h"
#include "Fixes/Plain.h"
#include "Flow/KnownCalls.h"
#include "Model/Unseen.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using llvm::StringRef;

namespace infimum {

static bool isMax(const FixContext &Fix) { return Fix.TheReduction.Dir == Direction::Max; }

static Term withSign(const FixContext &Fix, Term Magnitude) {
  Magnitude.Text.insert(0, isMax(Fix) ? "-" : "");
  return Magnitude;
}

static std::string castTo(StringRef Type, StringRef Value) {
  return ("static_cast<" + Type + ">(" + Value + ")").str();
}

// The toolkits' halves need a function, since a build can switch their conversions off.
static StringRef conversionTo(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return llvm::StringSwitch<StringRef>(Class && Class->getIdentifier() ? Class->getName() : "")
      .Case("__half", "__float2half")
      .Case("__half2", "__float2half2_rn")
      .Cases({"__nv_bfloat16", "__hip_bfloat16"}, "__float2bfloat16")
      .Case("__nv_bfloat162", "__float2bfloat162_rn")
      .Default("");
}

Term infinityOf(const FixContext &Fix, const Idiom &Here, QualType Type, StringRef Name) {
  const auto *Builtin = Type->getAs<BuiltinType>();
  const BuiltinType::Kind Kind = Builtin ? Builtin->getKind() : BuiltinType::Void;
  Term Value = withSign(Fix, Here.math(Kind == BuiltinType::Double       ? "HUGE_VAL"
                                       : Kind == BuiltinType::LongDouble ? "HUGE_VALL"
                                                                         : "INFINITY"));
  if (const StringRef Conversion = conversionTo(Type); !Conversion.empty())
    Value.Text = (Conversion + "(" + Value.Text + ")").str();
  else if (!llvm::is_contained({BuiltinType::Float, BuiltinType::Double, BuiltinType::LongDouble},
                               Kind))
    Value.Text = Name.empty() ? "" : castTo(Name, Value.Text);
  return Value;
}

// `is_integer` is a constant, so a kernel may read it, and it is false for a half that
// numeric_limits does not know.
static Term unlessInteger(const FixContext &Fix, const Idiom &Here, StringRef Limits,
                          StringRef Name, StringRef ForInteger) {
  Term Value = withSign(Fix, Here.math("INFINITY"));
  Value.Text = (Limits + "is_integer ? " + ForInteger + " : " + castTo(Name, Value.Text)).str();
  return Value;
}

static std::string finiteLimit(const FixContext &Fix, StringRef Limits) {
  return (Limits + (isMax(Fix) ? "lowest()" : "max()")).str();
}

Term identityOfOpenType(const FixContext &Fix, const Idiom &Here, StringRef Name) {
  const std::string Limits = ("std::numeric_limits<" + Name + ">::").str();
  return unlessInteger(Fix, Here, Limits, Name, finiteLimit(Fix, Limits));
}

// What the floating parameters of the templates around Scope stand for, in all of this unit's
// instances.
static std::vector<QualType> typesOfInstances(const DeclContext *Scope) {
  std::vector<QualType> Types;
  const auto Collect = [&](const TemplateArgumentList &Own, const TemplateArgumentList &Other) {
    for (auto [Here, There] : llvm::zip(Own.asArray(), Other.asArray()))
      if (Here.getKind() == TemplateArgument::Type && There.getKind() == TemplateArgument::Type &&
          isFloating(classify(Here.getAsType())))
        Types.push_back(There.getAsType());
  };
  for (; Scope; Scope = Scope->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Scope)) {
      for (const auto *Each : Class->getSpecializedTemplate()->specializations())
        if (!Each->isExplicitSpecialization())
          Collect(Class->getTemplateArgs(), Each->getTemplateArgs());
    } else if (const auto *Function = dyn_cast<FunctionDecl>(Scope);
               Function && Function->getPrimaryTemplate()) {
      for (const FunctionDecl *Each : Function->getPrimaryTemplate()->specializations())
        if (Each->isTemplateInstantiation())
          Collect(*Function->getTemplateSpecializationArgs(),
                  *Each->getTemplateSpecializationArgs());
    }
  return Types;
}

// Whether Type, as it is written, means the same in each instance and each case of a dispatch.
static bool isWrittenOut(QualType Type) {
  for (; !Type.isNull() && !Type->isDependentType();
       Type = Type->getLocallyUnqualifiedSingleStepDesugaredType()) {
    if (isa<BuiltinType, RecordType>(Type))
      return true;
    const auto *Alias = dyn_cast<TypedefType>(Type);
    if (Alias ? Alias->getDecl()->getDeclContext()->isRecord() ||
                    Alias->getDecl()->getLocation().isMacroID()
              : !isa<UsingType, ParenType>(Type))
      return false;
  }
  return false;
}

// The operand of a cast or a conversion to a floating type, or null.
static const Expr *converted(const Expr *Value) {
  if (!isFloating(classify(Value->getType())) || (Value->isGLValue() && !Value->isTypeDependent()))
    return nullptr;
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Value))
    return asWritten(Cast->getSubExprAsWritten());
  if (const auto *Construct = dyn_cast<CXXUnresolvedConstructExpr>(Value))
    return Construct->getNumArgs() == 1 ? asWritten(Construct->getArg(0)) : nullptr;
  const auto *Call = dyn_cast<CallExpr>(Value);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  const KnownCall *Known = Callee ? findKnownCall(libraryName(*Callee)) : nullptr;
  return Known && Known->Kind == CallKind::Convert && Call->getNumArgs() == 1 &&
                 isFloating(classify(Call->getArg(0)->getType()))
             ? asWritten(Call->getArg(0))
             : nullptr;
}

namespace {

/// A call such as `-std::numeric_limits<T>::max()`.
struct LimitCall {
  std::string Scope; ///< "std::numeric_limits<T>::"
  QualType Type;     ///< T
  std::string Name;  ///< T as it is written, or empty.
  bool IsTorch = false;
  bool IsKnown = true; ///< The class is specialised for T.
};

class SeedWriter {
public:
  SeedWriter(const FixContext &Fix, const SeedText &Old)
      : Fix(Fix), Code(Fix.Code), Old(Old), Function(Old.Link.In ? Old.Link.In->Function : nullptr),
        Here(Code, Function, Old.At), Whole(asWritten(Old.Link.Source)), Core(Whole),
        CoreAt(Old.At), Instances(typesOfInstances(Function)), Type(Old.Type) {
    while (const Expr *Inner = converted(Core)) {
      const std::optional<Span> Bytes = Code.spanWithin(Inner->getSourceRange(), Old.At);
      if (!Bytes || isa<InitListExpr>(Inner))
        break;
      std::tie(Core, CoreAt) = std::pair(Inner, *Bytes);
    }
    // It may be a reference, which neither a cast nor numeric_limits takes.
    if (StringRef(Type).starts_with("decltype(") && Old.Declared && Function)
      Type = parameterFor(Old.Declared.getType(), Function);
    if (StringRef(Type).starts_with("decltype(") && Type.find_first_of("[*") != std::string::npos)
      Type.clear();
  }

  Patch write() {
    if (const std::optional<LimitCall> Limit = limitCall())
      if (std::optional<Patch> Remedy = fromLimits(*Limit))
        return *Remedy;
    if (mayBeInteger())
      return ofOpenType();
    // Within a cast, or on the way to a variable, the value is converted as the old one was.
    const QualType Written = Core->getType();
    const bool IsBare = !Core->isTypeDependent() && Written->isArithmeticType();
    if (IsBare && (Core != Whole || isConverted() || Written->isIntegerType()) &&
        !(Core != Whole && Written->isIntegerType() && Whole->getType()->isFloat32Type()))
      return put(withSign(Fix, Here.math("INFINITY")), Core == Whole ? Old.At : CoreAt);
    const bool IsFixed = !Whole->isTypeDependent() && !typeVaries(Code, Whole) &&
                         (isLiteral(Core) || !Here.isGeneric() || !Here.fixedType(Whole).isNull());
    Term Value = IsFixed ? infinityOf(Fix, Here, Whole->getType(), Type)
                         : withSign(Fix, Here.math("INFINITY"));
    if (!IsFixed)
      Value.Text = Old.Type.empty() ? "" : castTo(Type.empty() ? Old.Type : Type, Value.Text);
    return put(Value, Old.At);
  }

private:
  std::optional<LimitCall> limitCall() const {
    const auto *Sign = dyn_cast<UnaryOperator>(Core);
    const auto *Negation = dyn_cast<CXXOperatorCallExpr>(Core);
    const Expr *Name = calleeOf(asWritten(Sign       ? Sign->getSubExpr()
                                          : Negation ? Negation->getArg(0)
                                                     : Core));
    const auto *Resolved = dyn_cast_or_null<DeclRefExpr>(Name);
    const auto *Dependent = dyn_cast_or_null<DependentScopeDeclRefExpr>(Name);
    const NestedNameSpecifierLoc Scope = Resolved    ? Resolved->getQualifierLoc()
                                         : Dependent ? Dependent->getQualifierLoc()
                                                     : NestedNameSpecifierLoc();
    const TypeLoc Written = Scope ? Scope.getAsTypeLoc() : TypeLoc();
    const auto *Class = Written ? Written.getType()->getAs<TemplateSpecializationType>() : nullptr;
    const TemplateDecl *Template = Class ? Class->getTemplateName().getAsTemplateDecl() : nullptr;
    const std::string Library = Template ? libraryName(*Template) : "";
    const std::optional<Span> Bytes =
        Scope ? Code.spanWithin(Scope.getSourceRange(), CoreAt) : std::nullopt;
    if (!Bytes || (Library != "std::numeric_limits" && Library != "at::numeric_limits"))
      return std::nullopt;
    const QualType Argument = Class->template_arguments().front().getAsType();
    const auto Spelled = Written.getAs<TemplateSpecializationTypeLoc>();
    if (!isFloating(classify(Argument)))
      return std::nullopt;
    return LimitCall{Code.text(*Bytes).str(), Argument,
                     Spelled ? Code.textFor(Spelled.getArgLoc(0).getSourceRange(), Old.At).str()
                             : Type,
                     Library == "at::numeric_limits",
                     !(Resolved && isUnspecialised(dyn_cast<FunctionDecl>(Resolved->getDecl())))};
  }

  // Whether another build may put something other than float or double in the seed's text.
  bool buildsVary() const {
    return llvm::any_of(unseenIn(Code, Old.At), [](const Unseen &Each) {
      return Each.Meanings && llvm::any_of(Each.Meanings->Known, [](const auto &Variant) {
               return !llvm::is_contained({"float", "double"},
                                          llvm::join(Variant.first->Value, ""));
             });
    });
  }

  bool hasInteger() const {
    return llvm::any_of(Instances,
                        [](QualType Each) { return classify(Each) == NumberType::Integer; });
  }

  bool hasRawHalf() const {
    return llvm::any_of(Instances, [](QualType Each) {
      const CXXRecordDecl *Class = Each->getAsCXXRecordDecl();
      return Class && isFloating(classify(Each)) && !libraryName(*Class).starts_with("at::");
    });
  }

  // PyTorch's class has the identity of each type that it dispatches on, but is not constexpr.
  std::optional<Term> fromTorch(StringRef Name) const {
    const auto *Variable = dyn_cast_or_null<VarDecl>(Old.Target);
    const bool IsDispatched = Function && Function->getBody()->getBeginLoc().isMacroID();
    if (Name.empty() || !Function || (Function->isConstexpr() && !IsDispatched) ||
        (Variable && (Variable->isConstexpr() || Variable->hasGlobalStorage())) ||
        !Here.isGpuFile() || hasRawHalf() || (Instances.empty() && !IsDispatched) ||
        !(Here.mentions({"at", "::"}) || Here.mentions({"torch", "::"})))
      return std::nullopt;
    return Term{("at::numeric_limits<" + Name + ">::" + bound()).str(),
                "<ATen/cuda/NumericLimits.cuh>"};
  }

  StringRef bound() const { return isMax(Fix) ? "lower_bound()" : "upper_bound()"; }

  std::optional<Patch> fromLimits(const LimitCall &Limit) const {
    const Span &At = Core == Whole ? Old.At : CoreAt;
    if (Limit.IsTorch)
      return put({Limit.Scope + bound().str()}, At);
    // It builds wherever the old call did.
    const Term Infinite = withSign(Fix, {Limit.Scope + "infinity()"});
    if (isWrittenOut(Limit.Type) && !Old.At.InMacroBody && !buildsVary())
      return Limit.IsKnown && !(isOpen() && hasInteger()) ? std::optional(put(Infinite, At))
                                                          : std::nullopt;
    if (const std::optional<Term> Bound = fromTorch(Limit.Name))
      return put(*Bound, At);
    // Unconverted, a negated limit is an int for a narrower integer, and may lie below its lowest.
    const bool IsPromoted = Core == Whole && isa<UnaryOperator>(Core) && !isConverted();
    const std::string Finite = IsPromoted ? Code.text(At).str()
                               : isMax(Fix) || !Code.text(At).contains("max)")
                                   ? finiteLimit(Fix, Limit.Scope)
                                   : "(" + Limit.Scope + "max)()";
    if (hasRawHalf() || !Limit.IsKnown || buildsVary())
      return Limit.Name.empty()
                 ? Patch::manual(RuleId::UnnamedType, Infinite.Text)
                 : putChoice(unlessInteger(Fix, Here, Limit.Scope, Limit.Name, Finite), At);
    Term Choice{Limit.Scope + "has_infinity ? " + Infinite.Text + " : " + Finite};
    if (Core != Whole || IsPromoted || isConverted() || isArm() || !isMax(Fix) ||
        Limit.Name.empty())
      return putChoice(Choice, At);
    // The minus sign makes an int of a narrower integer.
    return put({castTo(Limit.Name, Choice.Text)}, At);
  }

  // Whether the accumulator's type may differ from one instance or expansion to the next.
  bool isOpen() const {
    const NamedDecl *Defines = Old.Start.Definition;
    if ((!Here.isGeneric() && !(Defines && isInTemplate(Defines->getDeclContext()))) ||
        Old.Type == "float" || Old.Type == "double")
      return false;
    const auto IsFixed = [&](TypeLoc Written) {
      return Written && !Old.At.InMacroBody && isWrittenOut(Written.getType());
    };
    const QualType Own = Here.fixedType(Whole);
    return !IsFixed(Old.Declared) && !(isa<ExplicitCastExpr>(Whole) && IsFixed(Old.Own)) &&
           (Own.isNull() || conversionTo(Own).empty());
  }

  // No integer holds -FLT_MAX either, so such a literal needs no care unless one is seen to get it.
  bool mayBeInteger() const {
    constexpr double BeyondIntegers = 0x1p64;
    const Node *Innermost = &Old.Link;
    while (Innermost->Value->Inner && !Innermost->Value->Transformed)
      Innermost = Innermost->Value->Inner;
    return isOpen() &&
           (!isLiteral(Core) || std::abs(Innermost->Value->Value) < BeyondIntegers || hasInteger());
  }

  Patch ofOpenType() const {
    if (Type.empty())
      return Patch::manual(RuleId::UnnamedType, identityName(Fix.TheReduction.Dir, Fix.Style));
    if (const std::optional<Term> Bound = fromTorch(Type))
      return put(*Bound, Old.At);
    // nvcc lets a kernel call no function of std::numeric_limits, unless it is given a flag.
    const LangOptions &Language = Code.Context.getLangOpts();
    const bool CanCall =
        Here.isHostOnly() || (Here.isSourceFile() && Language.HIP &&
                              !StringRef(Code.place(Old.At).File).ends_with(".cu"));
    const bool UsesLibcu = !CanCall && Here.mentions({"cuda", "::", "std", "::"});
    const std::string Limits =
        (UsesLibcu ? "::cuda::std::numeric_limits<" : "std::numeric_limits<") + Type + ">::";
    const StringRef Text = Code.text(Old.At);
    const bool IsNumber = isLiteral(Core) || isa<CXXScalarValueInitExpr, InitListExpr>(Core);
    const bool HasType = Text.contains("<" + Type + ">") || Text.starts_with(Type + "(") ||
                         Text.starts_with("(" + Type + ")");
    Term Choice = unlessInteger(Fix, Here, Limits, Type,
                                IsNumber && (CanCall || UsesLibcu)  ? finiteLimit(Fix, Limits)
                                : isa<InitListExpr>(Whole)          ? Type + Text.str()
                                : HasType && !Text.starts_with('-') ? Text.str()
                                                                    : castTo(Type, Text));
    Choice.use({"", UsesLibcu ? "<cuda/std/limits>" : "<limits>"});
    return putChoice(Choice, Old.At);
  }

  // Whether the seed goes straight into something that has a type of its own.
  bool isConverted() const {
    const QualType Taken = Old.Target ? Old.Target->getType() : QualType();
    const Stmt *Outer = Function ? Code.parent(Old.Link.Source, Function) : nullptr;
    if (isa_and_nonnull<ReturnStmt>(Outer))
      return !Function->getDeclaredReturnType()->getContainedAutoType() &&
             !isLambdaCallOperator(Function);
    return standsAlone(Code, Old.Link.Source, Function) &&
           (assignmentIn(Outer) || (!Taken.isNull() && !Taken->getContainedAutoType()));
  }

  bool isArm() const {
    const Stmt *Outer = Function ? Code.parent(Old.Link.Source, Function) : nullptr;
    while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(Outer))
      Outer = Code.parent(Outer, Function);
    return isa_and_nonnull<ConditionalOperator>(Outer);
  }

  // Whether brackets, or an = and a semicolon, set At apart already.
  bool isSetApart(const Span &At) const {
    const StringRef File = Code.Sources.getBufferData(At.File);
    const char Before = File.take_front(At.Begin).rtrim().back(),
               After = File.substr(At.End).ltrim().front();
    return llvm::is_contained({"()", "{}", "=;"}, std::string{Before, After}) &&
           !Code.Sources.isMacroArgExpansion(Whole->getBeginLoc());
  }

  Patch putChoice(Term Choice, const Span &At) const {
    const bool IsAlone = Core == Whole || At.Begin == Old.At.Begin;
    if (At.InMacroBody || !(isSetApart(At) || isa<InitListExpr>(Whole) ||
                            (IsAlone && standsAlone(Code, Old.Link.Source, Function))))
      Choice.Text = "(" + Choice.Text + ")";
    const size_t Growth =
        Choice.Text.size() - std::min<size_t>(Choice.Text.size(), At.End - At.Begin);
    Choice.Text = brokenAtArms(Choice.Text, spaceOrBreak(Code, At, Growth, /*Hang=*/4));
    return put(Choice, At);
  }

  Patch put(const Term &Value, const Span &At) const {
    if (Value.Text.empty())
      return Patch::manual(RuleId::UnnamedType, identityName(Fix.TheReduction.Dir, Fix.Style));
    const bool InBraces = isa<InitListExpr>(Old.Link.Source);
    return Value.writtenBy(splice(Code, At, {}, InBraces ? "{" + Value.Text + "}" : Value.Text, ""))
        .value_or(Patch::manual(RuleId::UnknownText, "#"));
  }

  const FixContext &Fix;
  SourceMap &Code;
  const SeedText &Old;
  const FunctionDecl *Function;
  const Idiom Here;
  const Expr *Whole;
  const Expr *Core; ///< The seed without its casts and conversions.
  Span CoreAt;
  const std::vector<QualType> Instances;
  std::string Type; ///< The accumulator's, if it has a name that is no reference.
};

} // namespace

Patch plainIdentity(const FixContext &Fix, const SeedText &Old) {
  return SeedWriter(Fix, Old).write();
}

} // namespace infimum
