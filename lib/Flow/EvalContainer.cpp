// The libraries' tuples, optionals and iterators, which only hold values or lead to them.
//
//   A tuple is a cell with a field for each part. A zip iterator leads to a tuple whose parts are
//   the elements of other arrays.
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"

using namespace clang;

namespace infimum {

void Evaluator::copyConverting(Ref Target, Ref Source) {
  Mem.zip(Target, Source, [&](Ref To, Ref From) {
    if (From.Object->Value || From.Object->Unknown || From.Object->Where != Space::Register)
      Mem.write(To, Build.convert(Mem.read(From), classify(To.Object->Type), nullptr));
  });
}

void Evaluator::fillContainer(Ref Object, llvm::ArrayRef<Ref> Parts) {
  QualType Type = Object.Object->Type;
  if (Parts.size() == 1 && (isHolder(Type) || !tupleParts(Parts.front().Object->Type).empty()))
    return copyConverting(Object, Parts.front());
  auto Types = tupleParts(Type);
  for (auto [Index, Each] : llvm::enumerate(Parts))
    if (Index < Types.size() && Types[Index]->isReferenceType())
      Mem.bindPart(Object, Index, Each);
    else
      copyConverting(Mem.part(Object, Index), Each);
}

// What is between the angle brackets of get<1>(t) or t.get<1>(), or null.
static const TemplateArgument *firstTemplateArgument(const Expr *Call) {
  const Expr *Callee = calleeOf(Call);
  llvm::ArrayRef<TemplateArgumentLoc> Written;
  if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(Callee))
    Written = Name->template_arguments();
  else if (const auto *Member = dyn_cast_or_null<MemberExpr>(Callee))
    Written = Member->template_arguments();
  else if (const auto *Overloads = dyn_cast_or_null<OverloadExpr>(Callee))
    Written = Overloads->template_arguments();
  else if (const auto *Dependent = dyn_cast_or_null<CXXDependentScopeMemberExpr>(Callee))
    Written = Dependent->template_arguments();
  return Written.empty() ? nullptr : &Written.front().getArgument();
}

static std::optional<unsigned> indexOfPart(const TemplateArgument &Asked, QualType Tuple,
                                           const ASTContext &Context) {
  if (Asked.getKind() == TemplateArgument::Type) {
    for (auto [Index, Each] : llvm::enumerate(tupleParts(Tuple)))
      if (ASTContext::hasSameType(Each, Asked.getAsType()))
        return Index;
  } else if (Asked.getKind() == TemplateArgument::Expression && !Asked.isDependent()) {
    if (std::optional<llvm::APSInt> Index = Asked.getAsExpr()->getIntegerConstantExpr(Context))
      return Index->getZExtValue();
  }
  return std::nullopt;
}

std::optional<Ref> Evaluator::callContainer(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  QualType Type = Made.Site->getType();
  Ref Subject = Made.Object.Object || Arguments.empty() ? Made.Object : Arguments.front();
  if (!Subject.Object)
    return std::nullopt;
  switch (Made.Known->Kind) {
  case CallKind::Tuple: {
    Ref Object{Mem.allocate(Type)};
    fillContainer(Object, Arguments);
    return Object;
  }
  case CallKind::Tie: {
    Ref Object{Mem.allocate(Type)};
    for (auto [Index, Each] : llvm::enumerate(Arguments))
      Mem.bindPart(Object, Index, Each);
    return Object;
  }
  case CallKind::ValueOr: {
    if (Arguments.size() != 1)
      return std::nullopt;
    Ref Either{Mem.allocate(Type)};
    fork(
        Made.Site, Build.make(Op::Data, NumberType::Integer, Made.Site),
        [&] { copyConverting(Either, Mem.element(Subject)); },
        [&] { copyConverting(Either, Arguments.front()); });
    return Either;
  }
  case CallKind::Refer:
    return Mem.addressOf(Subject, Type);
  case CallKind::Swap: {
    if (Arguments.size() != 2)
      return std::nullopt;
    if (classify(Subject.Object->Type) == NumberType::None) {
      if (!isUsersClass(classOf(Subject.Object->Type)))
        return std::nullopt;
      // With its name, so that it does not pass for a temporary.
      const Ref Spare{
          Mem.allocate(Subject.Object->Type, Space::Register, Subject.Object->Declared)};
      Mem.copy(Spare, Arguments[0]);
      Mem.copy(Arguments[0], Arguments[1]);
      Mem.copy(Arguments[1], Spare);
      return number(nullptr);
    }
    Node *First = Mem.read(Arguments[0]), *Second = Mem.read(Arguments[1]);
    Mem.write(Arguments[0], Second);
    Mem.write(Arguments[1], First);
    return number(nullptr);
  }
  case CallKind::Elements: {
    QualType Whole = Subject.Object->Type;
    const TemplateArgument *Asked = Made.Name == "get" ? firstTemplateArgument(Made.Site) : nullptr;
    if (Asked && (!classOf(Whole) || !tupleParts(Whole).empty())) {
      std::optional<unsigned> Index = indexOfPart(*Asked, Whole, Unit.Context);
      return Index ? std::optional(Mem.part(Subject, *Index,
                                            Made.Site->isTypeDependent() ? QualType() : Type))
                   : std::nullopt;
    }
    if (classify(Type) != NumberType::None)
      return std::nullopt;
    return Mem.addressOf({Mem.pointee(Subject.Object)}, Type);
  }
  case CallKind::Transformed: {
    if (Arguments.size() != 2)
      return std::nullopt;
    Ref Each = Mem.element(Subject, Build.make(Op::Data, NumberType::Integer, nullptr));
    // The function is run here and now, so it does not see what the array is given later.
    if (!Each.Object->Value)
      Flow.Handovers.push_back({Each.Object, nullptr, Made.Site});
    Ref Image = invoke(Arguments[1], Each, Made.Site);
    // It is no array of input, so a constant that the function gives can be a seed.
    Ref Elements{Mem.allocate(Image.Object->Type)};
    Mem.copy(Elements, Image);
    return Mem.addressOf(Elements, Type);
  }
  case CallKind::Zipped: {
    size_t Listed = Arguments.size() > 1 ? 0 : Subject.Object->Fields.size();
    if (Arguments.size() == 1 && Listed == 0)
      return std::nullopt;
    Ref Row{Mem.allocate(elementType(Type), Space::Global)};
    for (size_t Index = 0; Index < std::max(Listed, Arguments.size()); ++Index)
      Mem.bindPart(Row, Index,
                   {Mem.pointee((Listed ? Mem.part(Subject, Index) : Arguments[Index]).Object)});
    return Mem.addressOf(Row, Type);
  }
  default:
    return std::nullopt;
  }
}

} // namespace infimum
