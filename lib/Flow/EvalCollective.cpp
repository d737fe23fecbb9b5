// The library calls that reduce many values at once, and their function objects.
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace infimum {

// CCCL 3.2 made cuda::maximum, and the older names for it, call fmax.
constexpr unsigned FirstCcclThatSkips = 3'002'000;
// From these versions on, the seed of ArgMin and ArgMax only serves empty input.
constexpr unsigned FirstCcclWithoutArgSeed = 2'002'000, FirstCcclWithoutSegmentSeed = 3'005'000;

NanRule Evaluator::ruleOf(const KnownCall &Known) const {
  bool IsCccl = Known.has(FromCccl) && !Unit.Context.getLangOpts().HIP;
  return IsCccl && Unit.CcclVersion >= FirstCcclThatSkips ? NanRule::Skips : Known.Rule;
}

Ref Evaluator::applyFunctor(const KnownCall &Known, Ref Callable, Ref Left, Ref Right,
                            const Expr *Site) {
  Ref Result{Mem.allocate(Left.Object->Type.isNull() ? QualType()
                                                     : Left.Object->Type.getUnqualifiedType())};
  // Tuples compare by their first parts, and the others go along.
  size_t Parts = Known.has(Indexed) ? 0 : tupleParts(Left.Object->Type).size();
  for (size_t Index = 1; Index < Parts; ++Index)
    for (Ref Either : {Left, Right})
      Mem.zip(Mem.part(Result, Index), Mem.part(Either, Index), [&](Ref To, Ref From) {
        Mem.write(To, Build.merge({Mem.read(From)}, {To.Object->Value}));
      });
  auto Part = [&](Ref Pair, llvm::StringRef Name) {
    if (Parts > 0)
      return Mem.part(Pair, 0);
    const IdentifierInfo *Field = &Unit.Context.Idents.get(Name);
    const CXXRecordDecl *Class = classOf(Pair.Object->Type);
    return Known.has(Indexed)
               ? Mem.field(Pair, Field,
                           Class ? Class->lookup(Field).find_first<FieldDecl>() : nullptr)
               : Pair;
  };
  Node *A = Mem.read(Part(Left, "value")), *B = Mem.read(Part(Right, "value"));
  if (Known.Kind == CallKind::Order) {
    Node *Test = Build.compare(Predicate::Less, Site, A, B);
    Test->Known = &Known;
    return number(Test);
  }
  if (!isFloating(A->Type) && !isFloating(B->Type)) {
    Mem.write(Part(Result, "value"), Build.make(Op::Other, A->Type, Site, {A, B}));
    return Result;
  }
  NanRule Rule = Parts > 0 ? NanRule::Compares : ruleOf(Known);
  const Cell &Functor = *Callable.Object;
  Step &Made =
      Build.step(StepForm::Functor, Known.Dir, Rule, Functor.Origin ? Functor.Origin : Site, A, B);
  Made.In = Functor.Origin ? Functor.OriginFrame : Build.Active;
  Made.Applied = Site;
  Made.Known = &Known;
  Made.Collective = Parts == 0;
  Made.Replaceable = Parts == 0;
  Mem.write(Part(Result, "value"), Made.Result);
  if (Known.has(Indexed)) {
    Choice Index{.Site = Made.Site,
                 .In = Made.In,
                 .Then = Mem.read(Part(Right, "key")),
                 .Else = Mem.read(Part(Left, "key"))};
    Index.Result = Build.merge({Index.Then}, {Index.Else});
    Mem.write(Part(Result, "key"), Index.Result);
    Made.Payloads.push_back(Index);
  }
  return Result;
}

static bool isCallable(const Cell &Object) {
  if (Object.Function || Object.Captured || callOperatorOf(Object.Type))
    return true;
  const CXXRecordDecl *Class = classOf(Object.Type);
  const KnownCall *Known = Class ? findKnownCall(libraryName(*Class)) : nullptr;
  return Known && Known->Kind == CallKind::Functor;
}

static QualType itemType(Ref Value) {
  QualType Type = Value.Object->Type;
  return !Type.isNull() && Type->isArrayType() ? elementType(Type) : Type;
}

static bool fits(llvm::StringRef Signature, llvm::ArrayRef<Ref> Arguments, size_t Index) {
  const Cell &Given = *Arguments[Index].Object;
  NumberType Number = classify(Given.Type);
  bool IsOpen = Given.Type.isNull() || Given.Type->isDependentType();
  switch (Signature[Index]) {
  case 'f':
  case 't':
  case 'c':
    return isCallable(Given);
  case 'r':
  case 's':
  case 'x':
    return Number == NumberType::None || Number == NumberType::Generic;
  case 'e': {
    // An execution policy is of another class than the iterator after it.
    const CXXRecordDecl *Before = classOf(Arguments[Index - 1].Object->Type);
    return !Before || IsOpen || Before == classOf(Given.Type);
  }
  case 'n':
    return Number == NumberType::Integer ||
           (IsOpen && !Given.Pointee && elementType(Given.Type).isNull());
  case 'w':
    return classOf(itemType(Arguments[Index])) == classOf(itemType(Arguments[Signature.find('w')]));
  default:
    return true;
  }
}

llvm::StringRef Evaluator::signatureOf(const KnownCall &Known, llvm::ArrayRef<Ref> Arguments) {
  for (llvm::StringRef Signature : llvm::split(Known.Arguments, ' '))
    if (Signature.size() <= Arguments.size() &&
        llvm::all_of(llvm::seq(Signature.size()),
                     [&](size_t Index) { return fits(Signature, Arguments, Index); }))
      return Signature;
  return "";
}

std::optional<Ref> Evaluator::callCollective(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  llvm::StringRef Signature = signatureOf(*Made.Known, Arguments);
  if (Signature.empty())
    return std::nullopt;
  auto Argument = [&](char Meaning) { return Arguments[Signature.find(Meaning)]; };
  auto AnyElement = [&](Ref Range) {
    return Mem.element(Range, Build.make(Op::Data, NumberType::Integer, nullptr));
  };
  // Each thread may bring an array of items instead of one.
  auto Item = [&](Ref Value) {
    return !Value.Object->Type.isNull() && Value.Object->Type->isArrayType() ? AnyElement(Value)
                                                                             : Value;
  };
  Ref Element = Signature.contains('v') ? Item(Argument('v'))
                                        : AnyElement(Argument(Signature.contains('x') ? 'x' : 'r'));
  if (Signature.contains('s'))
    Element = invoke(Argument('t'), {Element, AnyElement(Argument('s'))}, Made.Site);
  else if (Signature.contains('t'))
    Element = invoke(Argument('t'), Element, Made.Site);

  Ref Start = Signature.contains('i')   ? Argument('i')
              : Signature.contains('u') ? Mem.element(Argument('u'))
                                        : Element;
  // thrust::reduce(x, x + n, 0, maximum<float>()) keeps its maximum in an int.
  Node *Truncating = nullptr;
  if (Node *Seed = Start.Object->Value;
      Made.Known->has(InSeedType) && Seed && Seed->Value && Seed->Type == NumberType::Integer)
    if (NumberType Wanted = Mem.read(Element)->Type;
        isFloating(Wanted) && Wanted != NumberType::Generic) {
      Truncating = Build.convert(Seed, Wanted, nullptr);
      Truncating->Value->Origin = ConstantOrigin::TruncatingInteger;
    }
  size_t EarlierNodes = Flow.Nodes.size();
  QualType Type = Start.Object->Type;
  if (Type.isNull() && Signature.contains('i') && Made.Arguments.size() == Arguments.size())
    Type = Made.Arguments[Signature.find('i')]->getType();
  Ref Partial{Mem.allocate(Type.isNull() ? Type : Type.getUnqualifiedType())};
  Mem.copy(Partial, Start);
  bool InOrder = Made.Known->has(CallTrait::InOrder);
  Mem.loop([&] {
    auto MayBe = [&](Ref Other) {
      Mem.zip(Partial, Other, [&](Ref To, Ref From) {
        Node *Each = Mem.read(From);
        if (Each->Type == NumberType::None)
          Each = Build.convert(Each, Mem.read(To)->Type, nullptr);
        Mem.write(To, Build.merge({Mem.read(To)}, {Each}));
      });
    };
    // In parallel, either operand can be an element or a partial result.
    if (!InOrder)
      MayBe(Element);
    // The callback is given the total, and returns what comes before all the values.
    if (Signature.contains('c'))
      MayBe(invoke(Argument('c'), Partial, Made.Site));
    Ref Left{Mem.allocate(Partial.Object->Type)};
    Mem.copy(Left, Partial);
    Mem.copy(Partial, invoke(Argument('f'),
                             {Left, InOrder ? Element : otherLane(Partial, Made.Site)}, Made.Site));
  });
  // Unless the function object itself converts to an integer, which is then meant.
  auto IsNew = [&](const Node *Each) { return Each->Id > EarlierNodes; };
  if (Truncating)
    for (const Node *Each : upstream(
             Mem.read(Partial), [&](const Node *Value) { return isCopy(Value) && IsNew(Value); }))
      if (Each->AsStep && IsNew(Each))
        Each->AsStep->TruncatingSeed = Truncating;
  for (auto [Meaning, Output] : llvm::zip(Signature, Arguments))
    if (Meaning == 'w')
      Mem.copy(Item(Output), Partial);
    else if (Meaning == 'u' || (Meaning == 'o' && isHolder(Output.Object->Type)))
      Mem.copy(Mem.element(Output), Partial);
    else if (Meaning == 'o' || Meaning == 'x')
      Mem.copy(AnyElement(Output), Partial);
  return Signature.find_first_of("wox") == llvm::StringRef::npos
             ? Partial
             : Ref{Mem.unknown(Made.Site->getType())};
}

std::optional<Ref> Evaluator::callSearches(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  Ref Both{Mem.allocate(Made.Site->getType())};
  size_t EarlierSteps = Flow.Steps.size();
  for (unsigned Index : {0U, 1U}) {
    std::optional<Ref> Place = callWholeReduction(Made, Arguments);
    if (!Place)
      return std::nullopt;
    Mem.point(Mem.part(Both, Index).Object, Mem.pointee(Place->Object));
  }
  if (Flow.Steps.size() > EarlierSteps)
    Flow.Steps[EarlierSteps].Dir = Direction::Min;
  return Both;
}

// The values of cudnnReduceTensorOp_t, and of miopenReduceTensorOp_t.
constexpr double CudnnMin = 2, CudnnMax = 3;

std::optional<Ref> Evaluator::callWholeReduction(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const KnownCall &Known = *Made.Known;
  Ref Status{Mem.unknown(Made.Site->getType())};
  if (Known.Kind == CallKind::DescribeReduction) {
    if (Arguments.size() < 2)
      return std::nullopt;
    Cell *Descriptor = Mem.pointee(Arguments[0].Object);
    Descriptor->Value =
        Build.merge({Mem.read(Arguments[1])}, {Build.Under ? Descriptor->Value : nullptr});
    return Status;
  }
  bool IsElementSearch = !Known.writesOutput();
  if (IsElementSearch && Arguments.size() > 2) {
    if (isCallable(*Arguments.back().Object))
      return Arguments[Arguments.size() - 3];
    Arguments = Arguments.drop_front();
  }
  // A name that nothing declares passes for an int, so only the place of the size is telling.
  auto [Signature, WithoutScratch] = Known.Arguments.split(' ');
  if (!WithoutScratch.empty() &&
      (Arguments.size() < Signature.size() || !fits(Signature, Arguments, 1)))
    Signature = WithoutScratch;
  if (Arguments.size() < Signature.size())
    return std::nullopt;

  Direction Dir = Known.Dir;
  bool Uncertain = false;
  Ref Input = Mem.element(Arguments[Signature.find('r')],
                          Build.make(Op::Data, NumberType::Integer, nullptr));
  Ref Output = IsElementSearch ? Ref{Mem.allocate(Input.Object->Type, Space::Local)}
                               : Mem.element(Arguments[Signature.find('o')]);
  NumberType Type = classify(Input.Object->Type);
  if (Known.Kind == CallKind::DescribedReduction) {
    llvm::SmallVector<const Node *, 4> Operations;
    if (const Node *Described = Mem.pointee(Arguments[1].Object)->Value)
      Operations.push_back(Described);
    else
      for (const Expr *Elsewhere : Unit.Contents.DescribedOperations)
        Operations.push_back(folded(Elsewhere)
                                 ? folded(Elsewhere)
                                 : Build.make(Op::Data, NumberType::Integer, nullptr));
    bool Certain = false;
    Uncertain = Operations.empty();
    for (const Node *Each : upstream(Operations, isCopy)) {
      Uncertain |= !Each->Value && !isFlow(Each->Kind);
      if (Each->Value && (Each->Value->Value == CudnnMin || Each->Value->Value == CudnnMax)) {
        Certain = true;
        Dir = Each->Value->Value == CudnnMin ? Direction::Min : Direction::Max;
      }
    }
    if (!Certain && !Uncertain)
      return std::nullopt;
    Uncertain = !Certain;
    Type = isFloating(Type) ? Type : NumberType::Float;
  } else {
    size_t Index = Made.Arguments.size() - Arguments.size() + Signature.find('r');
    // What the call is given counts, not what the memory was declared as: it may be void.
    QualType Given = Made.Arguments[Index]->getType();
    if (NumberType Written = classify(elementType(Given));
        Written != NumberType::None || !elementType(Given).isNull())
      Type = Written;
    else if (Given->isDependentType() && Type == NumberType::None)
      Type = NumberType::Generic;
    else if (Type == NumberType::None && Known.Kind == CallKind::DeviceCall)
      Type = classify(elementType(Made.Arguments[Index + 1]->getType()));
  }
  if (!isFloating(Type)) {
    if (!Known.writesOutput() || Known.Kind == CallKind::DescribedReduction)
      return std::nullopt;
    // One untyped buffer may take the results of all types. This call only writes to it.
    handOver(Made, Arguments[Signature.find('r')], 0, Op::Other);
    Mem.clobber(Mem.pointee(Arguments[Signature.find('o')].Object), {});
    return Status;
  }

  Node *Each = Mem.read(Input, Type, Made.Site);
  Step &Library = Build.step(
      Known.Kind == CallKind::Search || IsElementSearch ? StepForm::Search : StepForm::DeviceCall,
      Dir, Known.Rule, Made.Site, Each, Build.make(Op::Lane, Type, Made.Site, Each));
  Library.Known = &Known;
  Library.Collective = true;
  Library.Replaceable = !Known.has(NoDropIn);
  if (Known.Kind == CallKind::Search && Known.writesOutput())
    Library.Seeded = Known.has(Segmented)
                         ? Unit.CcclVersion < FirstCcclWithoutSegmentSeed
                         : Unit.CcclVersion != 0 && Unit.CcclVersion < FirstCcclWithoutArgSeed;
  Library.Uncertain = Uncertain;
  Mem.write(Output, Library.Result);
  return IsElementSearch ? Mem.addressOf(Output, Made.Site->getType()) : Status;
}

} // namespace infimum
