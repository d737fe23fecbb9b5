// The library calls that compute, convert or move values.
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"

#include <cmath>
#include <limits>

using namespace clang;

namespace infimum {

Ref Evaluator::pack(const Expr *Site, llvm::ArrayRef<Node *> Parts) {
  Ref Packed{Mem.allocate(Site->getType())};
  if (NumberType Type = classify(Site->getType()); Type != NumberType::None) {
    Node *Both = sameValue(Parts.front(), Parts.back())
                     ? Parts.front()
                     : Build.merge({Parts.front()}, {Parts.back()});
    Packed.Object->Value = Build.convert(Both, Type, Site);
  } else if (const CXXRecordDecl *Class = classOf(Site->getType())) {
    for (auto [Part, Field] : llvm::zip(Parts, Class->fields()))
      Mem.write(Mem.field(Packed, Field->getIdentifier(), Field), Part);
  }
  return Packed;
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

bool isUnspecialised(const FunctionDecl *Limit) {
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

static double valueOf(LimitKind Limit, NumberType Type) {
  switch (Limit) {
  case LimitKind::Largest:
    return largest(Type);
  case LimitKind::Lowest:
    return -largest(Type);
  case LimitKind::SmallestNormal:
    return smallestNormal(Type);
  case LimitKind::Smallest:
    return fromBits(Type, 1);
  case LimitKind::Infinity:
    return Infinity;
  case LimitKind::Nan:
    return NotANumber;
  }
  llvm_unreachable("no such limit");
}

std::optional<Ref> Evaluator::callLimit(const Call &Made) {
  NumberType Type =
      Made.Site->isTypeDependent() ? NumberType::Generic : classify(Made.Site->getType());
  if (!isFloating(Type))
    return std::nullopt;
  if (Made.Known->Kind == CallKind::Identity)
    return number(
        Build.constant(Type, Made.Site, Made.Known->Dir == Direction::Max ? -Infinity : Infinity));
  bool Unspecialised = isUnspecialised(Made.Callee);
  Node *Limit =
      Build.constant(Type, Made.Site, Unspecialised ? 0 : valueOf(Made.Known->Limit, Type));
  if (Unspecialised)
    Limit->Value->Origin = ConstantOrigin::UnspecialisedLimit;
  return Mem.temporary(Limit, Made.Site->isTypeDependent() ? QualType() : Made.Site->getType());
}

// In terms of operations whose ranges are known, as far as a constant on either side allows.
Node *Evaluator::power(const Expr *Site, NumberType Type, Node *Base, Node *Exponent,
                       const KnownCall &Known) {
  auto Make = [&](Op Kind, llvm::ArrayRef<Node *> Inputs) {
    return Build.pure(Kind, Type, Site, Inputs, &Known);
  };
  if (Base->Value && Base->Value->Value >= 2)
    return Make(Op::Exp, {Base, Exponent});
  if (!Exponent->Value)
    return Make(Op::Other, {Base, Exponent});
  double Rest = std::fabs(std::fmod(Exponent->Value->Value, 2));
  Node *Result =
      Make(Op::Magnitude, {Rest == 0 || Rest == 1 ? Base : Make(Op::Root, Base), Exponent});
  if (Rest == 1)
    Result = Make(Op::Multiply, {Base, Result});
  return Exponent->Value->Value < 0 ? Make(Op::Divide, {Build.constant(Type, Site, 1), Result})
                                    : Result;
}

static std::optional<llvm::RoundingMode> directedRounding(const KnownCall &Known) {
  if (Known.has(RoundsToZero))
    return llvm::RoundingMode::TowardZero;
  if (Known.has(RoundsUp) || Known.has(RoundsDown))
    return Known.has(RoundsUp) ? llvm::RoundingMode::TowardPositive
                               : llvm::RoundingMode::TowardNegative;
  return std::nullopt;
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
                        ? widerOf(In.front()->Type, In.back()->Type)
                        : classify(Site->getType());
  auto Picks = [&](Direction Dir, Node *Kept, Node *Other) -> Step & {
    Step &Result =
        Build.step(StepForm::Call, Dir, Known.Rule, Site, Build.convert(Kept, Type, nullptr),
                   Build.convert(Other, Type, nullptr));
    Result.Known = &Known;
    Result.OnWrapper = isNumberWrapper(Site->getType());
    return Result;
  };
  switch (Known.Kind) {
  case CallKind::Convert:
    // Directed rounding can stop short of infinity, which a plain conversion in the graph does not.
    if (std::optional<llvm::RoundingMode> Mode = directedRounding(Known))
      return In[0]->Value && isFloating(Type)
                 ? std::optional(number(Build.round(In[0], Type, Site, *Mode)))
                 : std::nullopt;
    if (Type == NumberType::None)
      return pack(Site, {In[0], Build.make(Op::Lane, In[0]->Type, Site, In[0])});
    if (classify(Arguments[0].Object->Type) == NumberType::None &&
        !Arguments[0].Object->Fields.empty())
      return pack(Site, {Mem.read({Arguments[0].Object->Fields.front().second}),
                         Mem.read({Arguments[0].Object->Fields.back().second})});
    // __low2half(p) and __high2half(p) are different values.
    if (!In[0]->Value && Known.has(HighHalf))
      return number(Build.make(Op::Lane, Type, Site, In[0]));
    return number(Build.convert(In[0], Type, Site));
  case CallKind::Reinterpret:
    return number(Build.reinterpret(
        In[0],
        Site->isTypeDependent() && Made.Callee ? classify(Made.Callee->getReturnType()) : Type,
        Site));
  case CallKind::Pack:
    return pack(Site, In);
  case CallKind::Compute: {
    auto WithOne = [&](Op Kind, Node *Value) {
      Node *One = Build.constant(Type, Site, 1);
      return Kind == Op::Subtract ? Build.pure(Kind, Type, Site, {Value, One})
                                  : Build.pure(Kind, Type, Site, {One, Value});
    };
    if (Known.has(PlusOne))
      In.front() = WithOne(Op::Add, In.front());
    Node *Result =
        hasVariants(Known.Operation)
            ? Build.pure(Known.Operation, Type, Site, In, Made.Callee)
            : Build.arithmetic(Known.Operation,
                               isCondition(Known.Operation) ? NumberType::Integer : Type, Site, In);
    return number(Known.has(Reciprocal) ? WithOne(Op::Divide, Result)
                  : Known.has(MinusOne) ? WithOne(Op::Subtract, Result)
                                        : Result);
  }
  case CallKind::MultiplyAdd:
    if (In.size() != 3)
      return std::nullopt;
    return number(Build.arithmetic(
        Op::Add, Type, Site, {Build.arithmetic(Op::Multiply, Type, Site, {In[0], In[1]}), In[2]}));
  case CallKind::Power:
    return number(power(Site, Type, In.front(), In.back(), Known));
  case CallKind::Compare:
    return number(Build.compare(Known.Relation, Site, In.front(), In.back()));
  case CallKind::IsNew: {
    if (In.size() != 4)
      return std::nullopt;
    Node *Test = Build.compare(Known.Dir == Direction::Max ? Predicate::Greater : Predicate::Less,
                               Site, In[0], In[2]);
    Test->Known = &Known;
    return number(Test);
  }
  case CallKind::Clamp:
    if (In.size() != 3 || !isFloating(Type))
      return std::nullopt;
    // It hands NaN on, so it is never a fault. It is here for what flows through it.
    return number(
        Build.merge({In[0]}, {Build.make(Op::Round, Type, Site, Build.merge({In[1]}, {In[2]}))}));
  default:
    if (!isFloating(Type))
      return std::nullopt;
    // std::max({a, b, c}) folds its list.
    if (In.size() == 1 && Arguments[0].Object->Pointee) {
      Node *Each =
          Mem.read(Mem.element(Arguments[0], Build.make(Op::Data, NumberType::Integer, Site)));
      return number(Picks(Known.Dir, Each, Build.make(Op::Convert, Type, Site, Each)).Result);
    }
    if (In.size() != 2)
      return std::nullopt;
    return Mem.temporary(Picks(Known.Dir, In[0], In[1]).Result,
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
  llvm::StringRef Signature = Known.Arguments;
  if (Signature.contains(' '))
    Signature = signatureOf(Known, Arguments);
  // std::fill and thrust::copy may have an execution policy in front.
  if (Signature.size() == 3 && Arguments.size() == 4)
    Arguments = Arguments.drop_front();
  if (Signature.empty() || Arguments.size() < Signature.size())
    return std::nullopt;
  auto Argument = [&](char Meaning) { return Arguments[Signature.find(Meaning)]; };
  switch (Known.Kind) {
  case CallKind::Allocate: {
    Cell *Pointer = Mem.pointee(Arguments[0].Object);
    Cell *Fresh = Mem.allocate(elementType(Pointer->Type), Space::Global, Pointer->Declared);
    Fresh->Born = Fresh->Entered = Pointer->Born;
    Mem.point(Pointer, Fresh);
    break;
  }
  case CallKind::Sum: {
    Node *Index = Build.make(Op::Data, NumberType::Integer, nullptr);
    Node *Each = Mem.read(Mem.element(Argument('r'), Index));
    Node *Others = Build.make(Op::Data, Each->Type, nullptr);
    Mem.write(Mem.element(Argument('o'), Index),
              Build.make(Op::Add, Each->Type, Made.Site, {Each, Others}));
    break;
  }
  case CallKind::Copy:
    if (Signature.starts_with("r."))
      copyElements(storageOf(Mem, Argument('o')), Argument('r'), Made.Site);
    else
      Mem.transfer(storageOf(Mem, Argument('o')), storageOf(Mem, Argument('r')));
    // What pads a tile. In rocPRIM, the scratch can stand in its place.
    if (Signature.contains('v') && Mem.read(Argument('v'))->Type != NumberType::None) {
      Cell *Items = storageOf(Mem, Argument('o'));
      Mem.write({Items}, Build.convert(Mem.read(Argument('v')), classify(Items->Type), nullptr));
    }
    break;
  case CallKind::Fill: {
    Cell *Elements = storageOf(Mem, Argument('o'));
    if (classOf(Elements->Type) && classify(Elements->Type) == NumberType::None)
      fillElements(Elements, Argument('v'), /*KeepsOld=*/false);
    else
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
    Fill->Value->Bits = Bits;
    bool Mistaken = Meant->Value != 0 &&
                    (Byte->Kind == Op::Truncate || Meant->Value < -128 || Meant->Value > 255);
    Fill->Value->Origin = Mistaken ? ConstantOrigin::MistakenByteFill : ConstantOrigin::ByteFill;
    Mem.overwrite(Elements, Fill);
  }
  }
  return Ref{Mem.unknown(Made.Site->getType())};
}

std::optional<Ref> Evaluator::callLaunch(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  llvm::StringRef Signature = Made.Known->Arguments;
  if (Arguments.size() < Signature.size())
    return std::nullopt;
  Ref Kernel = Arguments[Signature.find('f')];
  llvm::SmallVector<Ref, 8> Given(Arguments.drop_front(Signature.size()));
  if (Signature.contains('r')) {
    Given.clear();
    for (Cell *Each : Mem.pointee(Arguments[Signature.find('r')].Object)->Items)
      Given.push_back({Each});
  }
  if (!Kernel.Object->Function || Kernel.Object->Function->getNumParams() != Given.size())
    return std::nullopt;
  invoke(Kernel, Given, Made.Site);
  return Ref{Mem.unknown(Made.Site->getType())};
}

std::optional<Ref> Evaluator::callKnown(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const KnownCall &Known = *Made.Known;
  QualType Type = Made.Site->getType();
  Ref Subject = Made.Object.Object || Arguments.empty() ? Made.Object : Arguments.front();
  switch (Known.Kind) {
  case CallKind::Limit:
  case CallKind::Identity:
    return callLimit(Made);
  case CallKind::NotANumber:
    return number(Build.constant(NumberType::Float, Made.Site, NotANumber));
  case CallKind::Forward:
    return Arguments.empty() ? std::nullopt : std::optional(Arguments.front());
  case CallKind::Shuffle:
    if (Arguments.size() < Known.Arguments.size())
      return std::nullopt;
    return otherLane(Arguments[Known.Arguments.size() - 1], Made.Site);
  case CallKind::Load:
  case CallKind::Store:
  case CallKind::Element: {
    if (!Subject.Object)
      return std::nullopt;
    bool Indexed = Known.Kind == CallKind::Element && !Arguments.empty();
    Ref Target =
        Indexed ? lookUp(Subject, Mem.read(Arguments.back()), Made.Site) : Mem.element(Subject);
    if (Known.Kind != CallKind::Store)
      return Target;
    size_t Value = Made.Object.Object ? 0 : 1;
    if (Value >= Arguments.size())
      return std::nullopt;
    Ref Before{Mem.allocate(Type)};
    if (classify(Type) != NumberType::None)
      Mem.copy(Before, Target);
    Mem.copy(Target, copyByLibrary(Arguments[Value], Made.Site));
    return Before;
  }
  case CallKind::Tuple:
  case CallKind::Tie:
  case CallKind::ValueOr:
  case CallKind::Refer:
  case CallKind::Swap:
  case CallKind::Elements:
  case CallKind::Transformed:
  case CallKind::Zipped:
    return callContainer(Made, Arguments);
  case CallKind::Time: {
    Node *Elapsed = Build.make(Op::Magnitude, NumberType::Double, Made.Site);
    if (Arguments.empty())
      return number(Build.convert(Elapsed, classify(Type), nullptr));
    Mem.write(Mem.element(Arguments.front()), Elapsed);
    return Ref{Mem.unknown(Type)};
  }
  case CallKind::Print:
    for (Ref Argument : Arguments)
      sink(Argument, Op::Print, Made.Site);
    return Ref{Mem.unknown(Type)};
  case CallKind::Release:
    for (Ref Argument : Arguments)
      if (const FunctionDecl *Kernel = Argument.Object->Function)
        Flow.Unfollowed.erase(definitionOf(Kernel) ? definitionOf(Kernel) : Kernel);
    return Ref{Mem.unknown(Type)};
  case CallKind::Launch:
    return callLaunch(Made, Arguments);
  case CallKind::Allocate:
  case CallKind::Sum:
  case CallKind::Copy:
  case CallKind::FillBytes:
  case CallKind::Fill:
    return callMemory(Made, Arguments);
  case CallKind::Refill:
  case CallKind::Emplace:
    return callMaker(Made, Arguments);
  case CallKind::Collective:
    return callCollective(Made, Arguments);
  case CallKind::BothSearches:
    return callSearches(Made, Arguments);
  case CallKind::DeviceCall:
  case CallKind::Search:
  case CallKind::DescribeReduction:
  case CallKind::DescribedReduction:
    return callWholeReduction(Made, Arguments);
  case CallKind::Atomic:
  case CallKind::GroupStep:
    return callAtomic(Made, Arguments);
  case CallKind::CompareAndSwap:
    return callCompareAndSwap(Made, Arguments);
  case CallKind::Functor:
  case CallKind::Order:
    return std::nullopt;
  case CallKind::Step:
    if (Arguments.size() == 2 && !tupleParts(Subject.Object->Type).empty())
      return applyFunctor(Known, number(nullptr), Arguments[0], Arguments[1], Made.Site);
    [[fallthrough]];
  default:
    return callNumeric(Made, Arguments);
  }
}

} // namespace infimum
