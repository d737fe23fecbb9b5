// The library calls that compute, convert or move values.
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "llvm/ADT/StringSwitch.h"
#include <cmath>
#include <limits>

using namespace clang;

namespace infimum {

constexpr double Infinity = std::numeric_limits<double>::infinity();
constexpr double NotANumber = std::numeric_limits<double>::quiet_NaN();

Ref Evaluator::pack(const Expr *Site, llvm::ArrayRef<Node *> Parts) {
  Ref Whole{Mem.allocate(Site->getType())};
  if (NumberType Type = classify(Site->getType()); Type != NumberType::None) {
    Node *Both = sameValue(Parts.front(), Parts.back())
                     ? Parts.front()
                     : Build.merge({Parts.front()}, {Parts.back()});
    Whole.Object->Value = Build.convert(Both, Type, Site);
  } else if (const CXXRecordDecl *Class = classOf(Site->getType())) {
    for (auto [Part, Field] : llvm::zip(Parts, Class->fields()))
      Mem.write(Mem.field(Whole, Field->getIdentifier(), Field), Part);
  }
  return Whole;
}

Ref Evaluator::otherLane(Ref Source, const Expr *Site) {
  Ref Copy{Mem.allocate(Source.Object->Type.isNull() ? QualType()
                                                     : Source.Object->Type.getUnqualifiedType())};
  Mem.zip(Copy, Source, [&](Ref To, Ref From) {
    Node *Value = Mem.read(From);
    Mem.write(To, Build.make(Op::Lane, Value->Type, Site, Value));
  });
  return Copy;
}

static bool isUnspecialised(const FunctionDecl *Limit) {
  const auto *Class = Limit ? dyn_cast<CXXRecordDecl>(Limit->getDeclContext()) : nullptr;
  if (!Class)
    return false;
  ASTContext &Context = Class->getASTContext();
  const auto *Flag = Class->lookup(&Context.Idents.get("is_specialized")).find_first<VarDecl>();
  // libstdc++ inherits `false` from a base class.
  if (!Flag)
    return Class->isInStdNamespace() &&
           Class->getTemplateSpecializationKind() == TSK_ImplicitInstantiation;
  const Expr *Init = cast<VarDecl>(patternOf(Flag))->getAnyInitializer();
  const auto *Literal = Init ? dyn_cast<CXXBoolLiteralExpr>(Init->IgnoreParenImpCasts()) : nullptr;
  return Literal && !Literal->getValue() && Limit->getReturnType()->isRecordType();
}

std::optional<Ref> Evaluator::callLimit(const Call &Made) {
  NumberType Type =
      Made.Site->isTypeDependent() ? NumberType::Generic : classify(Made.Site->getType());
  if (!isFloating(Type))
    return std::nullopt;
  if (Made.Known->Does == Role::Identity)
    return number(
        Build.constant(Type, Made.Site, Made.Known->Way == Direction::Max ? -Infinity : Infinity));
  bool Unspecialised = isUnspecialised(Made.Callee);
  Node *Limit = Build.constant(Type, Made.Site,
                               Unspecialised ? 0
                                             : llvm::StringSwitch<double>(Made.Name)
                                                   .CaseLower("max", largest(Type))
                                                   .CaseLower("lowest", -largest(Type))
                                                   .Case("min", smallestNormal(Type))
                                                   .Case("denorm_min", fromBits(Type, 1))
                                                   .Case("infinity", Infinity)
                                                   .Default(NotANumber));
  if (Unspecialised)
    Limit->Value->Origin = Constant::Kind::UnspecialisedLimit;
  return Mem.temporary(Limit, Made.Site->isTypeDependent() ? QualType() : Made.Site->getType());
}

std::optional<Ref> Evaluator::callNumeric(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const KnownCall &Known = *Made.Known;
  const Expr *Site = Made.Site;
  llvm::SmallVector<Node *, 4> In;
  for (Ref Argument : Arguments)
    In.push_back(Mem.read(Argument));
  if (In.empty())
    return std::nullopt;
  NumberType Type = Site->isTypeDependent() || Made.Arguments.empty()
                        ? std::max(In.front()->Type, In.back()->Type)
                        : classify(Site->getType());
  auto Picks = [&](Direction Way, Node *Kept, Node *Other) -> Step & {
    Step &Result =
        Build.step(Step::Form::Call, Way, Known.Rule, Site, Build.convert(Kept, Type, nullptr),
                   Build.convert(Other, Type, nullptr));
    Result.Known = &Known;
    Result.OnWrapper = isNumberWrapper(Site->getType());
    return Result;
  };
  switch (Known.Does) {
  case Role::Convert:
    if (Type == NumberType::None)
      return pack(Site, {In[0], Build.make(Op::Lane, In[0]->Type, Site, In[0])});
    if (classify(Arguments[0].Object->Type) == NumberType::None &&
        !Arguments[0].Object->Fields.empty())
      return pack(Site, {Mem.read({Arguments[0].Object->Fields.front().second}),
                         Mem.read({Arguments[0].Object->Fields.back().second})});
    // __low2half(p) and __high2half(p) are different values.
    if (!In[0]->Value && (Made.Name.starts_with("__high") || Made.Name.starts_with("__lowhigh")))
      return number(Build.make(Op::Lane, Type, Site, In[0]));
    return number(Build.convert(In[0], Type, Site));
  case Role::Reinterpret:
    return number(Build.reinterpret(
        In[0],
        Site->isTypeDependent() && Made.Callee ? classify(Made.Callee->getReturnType()) : Type,
        Site));
  case Role::Pack:
    return pack(Site, In);
  case Role::Compute:
    return number(Build.arithmetic(
        Known.Operation, Known.Operation >= Op::IsNan ? NumberType::Integer : Type, Site, In));
  case Role::MultiplyAdd:
    if (In.size() != 3)
      return std::nullopt;
    return number(Build.arithmetic(
        Op::Add, Type, Site, {Build.arithmetic(Op::Multiply, Type, Site, {In[0], In[1]}), In[2]}));
  case Role::Power: {
    const Constant *Base = In.front()->Value, *Exponent = In.back()->Value;
    bool IsSigned = !Exponent || std::fabs(std::fmod(Exponent->Value, 2)) == 1;
    return number(Build.pure(Base       ? Op::Exp
                             : IsSigned ? Op::Other
                                        : Op::Magnitude,
                             Type, Site, In, &Known));
  }
  case Role::Compare:
    return number(Build.compare(Known.Relation, Site, In.front(), In.back()));
  case Role::IsNew: {
    if (In.size() != 4)
      return std::nullopt;
    Node *Test = Build.compare(Known.Way == Direction::Max ? BO_GT : BO_LT, Site, In[0], In[2]);
    Test->Known = &Known;
    return number(Test);
  }
  case Role::Clamp:
    if (In.size() != 3 || !isFloating(Type))
      return std::nullopt;
    // It hands NaN on, so it is never a fault. It is here for what flows through it.
    return number(Build.merge({In[0]}, {Build.make(Op::Other, Type, Site, {In[1], In[2]})}));
  default:
    if (!isFloating(Type))
      return std::nullopt;
    // std::max({a, b, c}) folds its list.
    if (In.size() == 1 && Arguments[0].Object->Pointee) {
      Node *Each =
          Mem.read(Mem.element(Arguments[0], Build.make(Op::Data, NumberType::Integer, Site)));
      return number(Picks(Known.Way, Each, Build.make(Op::Convert, Type, Site, Each)).Result);
    }
    if (In.size() != 2)
      return std::nullopt;
    return Mem.temporary(Picks(Known.Way, In[0], In[1]).Result,
                         Site->isTypeDependent() ? QualType() : Site->getType());
  }
}

// A pointer's target, or the variable itself where cudaMemcpyToSymbol is given one.
static Cell *storageOf(Memory &Mem, Ref Argument) {
  return classify(Argument.Object->Type) != NumberType::None ? Argument.Object
                                                             : Mem.pointee(Argument.Object);
}

std::optional<Ref> Evaluator::callMemory(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const KnownCall &Known = *Made.Known;
  // std::fill and thrust::copy may have an execution policy in front.
  if (Known.Arguments.size() == 3 && Arguments.size() == 4)
    Arguments = Arguments.drop_front();
  if (Arguments.size() < Known.Arguments.size())
    return std::nullopt;
  auto Argument = [&](char Meaning) { return Arguments[Known.Arguments.find(Meaning)]; };
  switch (Known.Does) {
  case Role::Allocate: {
    Cell *Pointer = Mem.pointee(Arguments[0].Object);
    Pointer->Pointee = nullptr;
    Mem.pointee(Pointer)->Unknown = false;
    break;
  }
  case Role::Copy:
    Mem.transfer(storageOf(Mem, Argument('o')), storageOf(Mem, Argument('r')));
    break;
  case Role::Fill: {
    Cell *Elements = storageOf(Mem, Argument('o'));
    Mem.overwrite(Elements,
                  Build.convert(Mem.read(Argument('v')), classify(Elements->Type), nullptr));
    break;
  }
  default: {
    Cell *Elements = storageOf(Mem, Argument('o'));
    NumberType Type = classify(Elements->Type);
    const Expr *Written = asWritten(Made.Arguments[1]);
    const Node *Byte = Mem.read(Argument('v'));
    const Constant *Meant = constantOf(Byte->Kind == Op::Truncate ? Byte->input(0) : Byte);
    if (!Meant || Type == NumberType::None)
      return std::nullopt;
    // Out of range, the conversion to int is undefined; x86 and the GPUs end on a zero byte.
    bool Fits = std::fabs(Meant->Value) <= std::numeric_limits<int>::max();
    std::uint64_t Bits = (Fits ? static_cast<int>(Meant->Value) & 0xFF : 0) * 0x0101010101010101ULL;
    Node *Fill = Build.constant(
        Type, Written, isFloating(Type) ? fromBits(Type, Bits) : static_cast<std::int32_t>(Bits));
    bool Mistaken = Meant->Value != 0 &&
                    (Byte->Kind == Op::Truncate || Meant->Value < -128 || Meant->Value > 255);
    Fill->Value->Origin = Mistaken ? Constant::Kind::MistakenByteFill : Constant::Kind::ByteFill;
    Mem.overwrite(Elements, Fill);
  }
  }
  return Ref{Mem.unknown(Made.Site->getType())};
}

std::optional<Ref> Evaluator::callKnown(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const KnownCall &Known = *Made.Known;
  QualType Type = Made.Site->getType();
  Ref Subject = Made.Object.Object || Arguments.empty() ? Made.Object : Arguments.front();
  switch (Known.Does) {
  case Role::Limit:
  case Role::Identity:
    return callLimit(Made);
  case Role::NotANumber:
    return number(Build.constant(NumberType::Float, Made.Site, NotANumber));
  case Role::Forward:
    return Arguments.empty() ? std::nullopt : std::optional(Arguments.front());
  case Role::Shuffle:
    if (Arguments.size() < Known.Arguments.size())
      return std::nullopt;
    return otherLane(Arguments[Known.Arguments.size() - 1], Made.Site);
  case Role::Load:
  case Role::Store:
  case Role::Element: {
    if (!Subject.Object)
      return std::nullopt;
    bool Indexed = Known.Does == Role::Element && !Arguments.empty();
    Ref Target = Mem.element(Subject, Indexed ? Mem.read(Arguments.back()) : nullptr);
    if (Known.Does == Role::Store)
      Mem.copy(Target, Arguments.back());
    return Target;
  }
  case Role::Elements:
    if (!Subject.Object || classify(Type) != NumberType::None)
      return std::nullopt;
    return Mem.addressOf({Mem.pointee(Subject.Object)}, Type);
  case Role::Transformed: {
    if (Arguments.size() != 2)
      return std::nullopt;
    Ref Image = invoke(Arguments[1], Mem.element(Arguments[0]), Made.Site);
    Cell *Elements = Mem.allocate(Image.Object->Type, Space::Local);
    Mem.copy({Elements}, Image);
    Elements->Unknown = false;
    Elements->Computed = true;
    return Mem.addressOf({Elements}, Type);
  }
  case Role::Time: {
    Node *Elapsed = Build.make(Op::Magnitude, NumberType::Double, Made.Site);
    if (Arguments.empty())
      return number(Build.convert(Elapsed, classify(Type), nullptr));
    Mem.write(Mem.element(Arguments.front()), Elapsed);
    return Ref{Mem.unknown(Type)};
  }
  case Role::Print:
    for (Ref Argument : Arguments)
      sink(Argument, Op::Print, Made.Site);
    return Ref{Mem.unknown(Type)};
  case Role::Allocate:
  case Role::Copy:
  case Role::FillBytes:
  case Role::Fill:
    return callMemory(Made, Arguments);
  case Role::Collective:
    return callCollective(Made, Arguments);
  case Role::DeviceCall:
  case Role::Search:
  case Role::DescribeReduction:
  case Role::DescribedReduction:
    return callWholeReduction(Made, Arguments);
  case Role::Atomic:
    return callAtomic(Made, Arguments);
  case Role::CompareAndSwap:
    return callCompareAndSwap(Made, Arguments);
  case Role::Functor:
  case Role::Order:
    return std::nullopt;
  default:
    return callNumeric(Made, Arguments);
  }
}

} // namespace infimum
