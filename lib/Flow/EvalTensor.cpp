// What PyTorch's functions and operators do to the elements of a tensor.
#include "Flow/Evaluator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace infimum {
namespace {

enum class Role : std::uint8_t {
  Makes,     ///< Returns new elements.
  Fills,     ///< Sets all the elements.
  Shares,    ///< Returns the same elements, or a copy that stands in for them.
  Divides,   ///< Returns some of the elements.
  Points,    ///< Returns a pointer or an accessor.
  Reads,     ///< Returns one element.
  Describes, ///< Looks at no element.
};

enum class Filling : std::uint8_t { None, Zero, One, Argument };

/// A name stands for the function and for the method, whose object is the function's first
/// argument.
struct TensorCall {
  llvm::StringLiteral Names;
  Role Does;
  Filling With = Filling::None;
};

// clang-format off
constexpr TensorCall Table[] = {
  {"empty empty_like empty_strided new_empty", Role::Makes},
  {"zeros zeros_like new_zeros", Role::Makes, Filling::Zero},
  {"ones ones_like new_ones", Role::Makes, Filling::One},
  {"full full_like new_full", Role::Makes, Filling::Argument},
  {"zero_", Role::Fills, Filling::Zero},
  {"fill_", Role::Fills, Filling::Argument},
  {"contiguous view view_as reshape reshape_as flatten squeeze squeeze_ unsqueeze unsqueeze_ resize_ "
   "resize_as_ t transpose transpose_ permute expand expand_as detach data cuda cpu requires_grad_ "
   "set_requires_grad", Role::Shares},
  {"select narrow slice index as_strided diagonal", Role::Divides},
  {"data_ptr mutable_data_ptr const_data_ptr accessor packed_accessor packed_accessor32 "
   "packed_accessor64 generic_packed_accessor", Role::Points},
  {"item", Role::Reads},
  {"size sizes stride strides dim ndimension numel options dtype type scalar_type device get_device "
   "device_of layout defined is_cuda is_cpu is_contiguous element_size nbytes requires_grad "
   "suggest_memory_format canUse32BitIndexMath", Role::Describes},
};
// clang-format on

constexpr llvm::StringLiteral Bindings[] = {
    "::module_::def",           "::module::def",    "::class_::def",
    "at::class_::def",          "at::Library::def", "at::Library::impl",
    "at::RegisterOperators::op"};

const TensorCall *findTensorCall(llvm::StringRef Name) {
  static const llvm::StringMap<const TensorCall *> Rows = [] {
    llvm::StringMap<const TensorCall *> ByName;
    for (const TensorCall &Row : Table)
      for (llvm::StringRef Each : llvm::split(Row.Names, ' '))
        ByName[Each] = &Row;
    return ByName;
  }();
  return Rows.lookup(Name);
}

// The position of the parameter that takes the value to fill with, if it is a number.
std::optional<unsigned> scalarParameter(const FunctionDecl &Function) {
  for (auto [Index, Parameter] : llvm::enumerate(Function.parameters()))
    if (isTensorScalar(Parameter->getType()))
      return Index;
  return std::nullopt;
}

} // namespace

std::optional<Ref> Evaluator::callOnTensors(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const std::string Name = Made.Callee ? libraryName(*Made.Callee) : "";
  // Only Python calls what is bound, so its result leaves the project as an exported function's
  // does.
  if (llvm::is_contained(Bindings, Name))
    for (const Ref Each : Arguments)
      if (const FunctionDecl *Bound = Each.Object->Function)
        Flow.Unfollowed.erase(definitionOf(Bound) ? definitionOf(Bound) : Bound);
  if (!Name.starts_with("at::"))
    return std::nullopt;
  const QualType Returned = Made.Callee->getReturnType();
  Cell *Tensor = Made.Object.Object || Arguments.empty() ? Made.Object.Object : Arguments[0].Object;
  const auto *Method = dyn_cast<CXXMethodDecl>(Made.Callee);
  const bool HasTensor =
      Tensor && isTensor(Method                       ? Method->getFunctionObjectParameterType()
                         : Made.Callee->param_empty() ? QualType()
                                                      : Made.Callee->getParamDecl(0)->getType());
  if (!HasTensor && !isTensor(Returned))
    return std::nullopt;

  auto Unseen = [&] {
    const Ref Result = callUnseen(Made, Arguments, Op::Other);
    const bool Writes = Made.Name.ends_with('_') || Made.Name.ends_with("_out");
    if (!HasTensor || !Writes)
      return Result;
    AllTensors.change(Tensor);
    return isTensor(Returned) ? Ref{Tensor} : Result;
  };
  const TensorCall *Row = findTensorCall(Made.Name);
  if (!Row || (!HasTensor && Row->Does != Role::Makes))
    return Unseen();

  Node *Fill = nullptr;
  if (Row->With == Filling::Argument) {
    const std::optional<unsigned> Index = scalarParameter(*Made.Callee);
    if (!Index || *Index >= Arguments.size())
      return Unseen();
    Fill = Mem.read(Arguments[*Index]);
  } else if (Row->With != Filling::None) {
    Fill = Build.constant(NumberType::Float, Made.Site, Row->With == Filling::One ? 1 : 0);
    // The call is a tensor, so no fix may put a number in its place.
    Fill->Value->Closed = false;
  }

  const QualType Type = Made.Site->isTypeDependent() ? QualType() : Made.Site->getType();
  auto NumberOrNull = [](QualType Element) {
    return classify(Element) == NumberType::None ? QualType() : Element;
  };
  // data<T>() is the older name of data_ptr<T>().
  switch (Row->Does == Role::Shares && !isTensor(Returned) ? Role::Points : Row->Does) {
  case Role::Makes: {
    const Ref Result = AllTensors.make(Returned);
    if (Fill)
      AllTensors.fill(Result.Object, Fill);
    return Result;
  }
  case Role::Fills:
    if (AllTensors.isDivided(Tensor))
      return Unseen();
    AllTensors.fill(Tensor, Fill);
    return Ref{Tensor};
  case Role::Divides:
    AllTensors.divide(Tensor);
    [[fallthrough]];
  case Role::Shares:
    return Mem.addressOf({Mem.pointee(Tensor)}, Returned);
  case Role::Points:
    return Mem.addressOf({AllTensors.elements(Tensor, NumberOrNull(elementType(Type)), Made.Site)},
                         Type);
  case Role::Reads: {
    // A conversion to another type than the elements' own is more than a read.
    Cell *Elements = AllTensors.elements(Tensor, {}, Made.Site);
    return isFloating(classify(Type)) && classify(Type) == classify(Elements->Type) ? Ref{Elements}
                                                                                    : Unseen();
  }
  case Role::Describes:
    return Ref{Mem.unknown(Type)};
  }
  llvm_unreachable("no such role");
}

std::optional<Ref> Evaluator::evalTensorOperator(const CXXOperatorCallExpr *Operator) {
  const llvm::ArrayRef<const Expr *> Given = argumentsOf(Operator);
  const OverloadedOperatorKind Kind = Operator->getOperator();
  const QualType Left = Given.front()->getType();
  if (Kind == OO_Subscript && isTensorAccessor(Left)) {
    // A copy of an accessor keeps no offset, so each one stands for an address of its own.
    const Ref Rows = eval(Given.front());
    Node *Address =
        Build.pure(Op::Add, NumberType::None, nullptr, {Mem.read(Rows), value(Given.back())});
    const Ref Element{Mem.pointee(Rows.Object), Address};
    return isTensorAccessor(Operator->getType()) ? Mem.addressOf(Element, Operator->getType())
                                                 : Element;
  }
  const bool Rebinds = Kind == OO_Equal && isTensor(Given.back()->getType());
  if (Rebinds || Kind == OO_Call || (Kind == OO_LessLess && !isTensor(Left)) ||
      llvm::none_of(Given, [](const Expr *Each) { return isTensor(Each->getType()); }))
    return std::nullopt;
  const llvm::SmallVector<Ref, 4> Values = evalArguments(Given);
  if (Kind == OO_Subscript && isTensor(Left)) {
    AllTensors.divide(Values.front().Object);
    return Mem.addressOf({Mem.pointee(Values.front().Object)}, Operator->getType());
  }
  for (const Ref Each : Values) {
    sink(Each, Op::Escape, Operator);
    Flow.Handovers.back().Lasting = false;
  }
  if (!Operator->isAssignmentOp() || !isTensor(Left))
    return Ref{Mem.unknown(Operator->getType())};
  AllTensors.change(Values.front().Object);
  return Values.front();
}

} // namespace infimum
