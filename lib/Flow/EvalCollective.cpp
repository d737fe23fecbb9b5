// The library calls that reduce many values at once, and their function objects.
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace infimum {

// CCCL 3.2 made cuda::maximum, and the older names for it, call fmax.
constexpr unsigned FirstCcclThatSkips = 3'002'000;

Ref Evaluator::applyFunctor(const KnownCall &Known, Ref Callable, Ref Left, Ref Right,
                            const Expr *Site) {
  Ref Result{Mem.allocate(Left.Object->Type.isNull() ? QualType()
                                                     : Left.Object->Type.getUnqualifiedType())};
  auto Part = [&](Ref Pair, llvm::StringRef Name) {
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
  bool IsCccl = Known.has(FromCccl) && !Unit.Context.getLangOpts().HIP;
  NanRule Rule = IsCccl && Unit.CcclVersion >= FirstCcclThatSkips ? NanRule::Skips : Known.Rule;
  const Cell &Functor = *Callable.Object;
  Step &Made =
      Build.step(StepForm::Functor, Known.Dir, Rule, Functor.Origin ? Functor.Origin : Site, A, B);
  Made.In = Functor.Origin ? Functor.OriginFrame : Build.Active;
  Made.Known = &Known;
  Made.Collective = true;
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

// The first of a row's alternatives whose function objects and ranges are where it expects them.
static llvm::StringRef signatureOf(const KnownCall &Known, llvm::ArrayRef<Ref> Arguments) {
  for (llvm::StringRef Signature : llvm::split(Known.Arguments, ' ')) {
    bool Fits = Signature.size() <= Arguments.size() &&
                llvm::all_of(llvm::zip(Signature, Arguments), [](const auto &Pair) {
                  auto [Meaning, Argument] = Pair;
                  if (Meaning == 'f' || Meaning == 't')
                    return isCallable(*Argument.Object);
                  return (Meaning != 'r' && Meaning != 's') ||
                         classify(Argument.Object->Type) == NumberType::None ||
                         classify(Argument.Object->Type) == NumberType::Generic;
                });
    if (Fits)
      return Signature;
  }
  return "";
}

std::optional<Ref> Evaluator::callCollective(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  llvm::StringRef Signature = signatureOf(*Made.Known, Arguments);
  if (Signature.empty())
    return std::nullopt;
  auto Argument = [&](char Meaning) {
    return Signature.contains(Meaning) ? Arguments[Signature.find(Meaning)] : Ref{};
  };
  auto AnyElement = [&](Ref Range) {
    return Mem.element(Range, Build.make(Op::Data, NumberType::Integer, nullptr));
  };
  // Each thread may bring an array of items instead of one.
  auto Item = [&](Ref Value) {
    return !Value.Object->Type.isNull() && Value.Object->Type->isArrayType() ? AnyElement(Value)
                                                                             : Value;
  };
  Ref Element = Signature.contains('v') ? Item(Argument('v')) : AnyElement(Argument('r'));
  if (Signature.contains('s'))
    Element = invoke(Argument('t'), {Element, AnyElement(Argument('s'))}, Made.Site);
  else if (Signature.contains('t'))
    Element = invoke(Argument('t'), Element, Made.Site);

  Ref Start = Signature.contains('i') ? Argument('i') : Element;
  QualType Type = Start.Object->Type;
  Ref Partial{Mem.allocate(Type.isNull() ? Type : Type.getUnqualifiedType())};
  Mem.copy(Partial, Start);
  bool InOrder = Made.Known->has(CallTrait::InOrder);
  Mem.loop([&] {
    // In parallel, either operand can be an element or a partial result.
    if (!InOrder)
      Mem.zip(Partial, Element, [&](Ref To, Ref From) {
        Node *Each = Mem.read(From);
        if (Each->Type == NumberType::None)
          Each = Build.convert(Each, Mem.read(To)->Type, nullptr);
        Mem.write(To, Build.merge({Mem.read(To)}, {Each}));
      });
    Ref Left{Mem.allocate(Partial.Object->Type)};
    Mem.copy(Left, Partial);
    Mem.copy(Partial, invoke(Argument('f'),
                             {Left, InOrder ? Element : otherLane(Partial, Made.Site)}, Made.Site));
  });
  if (Signature.contains('o'))
    Mem.copy(AnyElement(Argument('o')), Partial);
  else if (Signature.contains('w'))
    Mem.copy(Item(Argument('w')), Partial);
  else
    return Partial;
  return Ref{Mem.unknown(Made.Site->getType())};
}

// The values of cudnnReduceTensorOp_t.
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
  if (Arguments.size() < Known.Arguments.size())
    return std::nullopt;

  Direction Dir = Known.Dir;
  bool Uncertain = false;
  Ref Input = Mem.element(Arguments[Known.Arguments.find('r')],
                          Build.make(Op::Data, NumberType::Integer, nullptr));
  Ref Output = IsElementSearch ? Ref{Mem.allocate(Input.Object->Type, Space::Local)}
                               : Mem.element(Arguments[Known.Arguments.find('o')]);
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
    size_t Index = Made.Arguments.size() - Arguments.size() + Known.Arguments.find('r');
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
    handOver(Made, Arguments[Known.Arguments.find('r')], 0, Op::Other);
    Mem.clobber(Mem.pointee(Arguments[Known.Arguments.find('o')].Object), {});
    return Status;
  }

  Node *Each = Mem.read(Input, Type, Made.Site);
  Step &Library =
      Build.step(Known.Kind == CallKind::Search ? StepForm::Search : StepForm::DeviceCall, Dir,
                 Known.Rule, Made.Site, Each, Build.make(Op::Lane, Type, Made.Site, Each));
  Library.Known = &Known;
  Library.Collective = true;
  Library.Uncertain = Uncertain;
  Mem.write(Output, Library.Result);
  return IsElementSearch ? Mem.addressOf(Output, Made.Site->getType()) : Status;
}

} // namespace infimum
