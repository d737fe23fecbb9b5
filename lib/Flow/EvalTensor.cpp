// What PyTorch's functions and operators do to the elements of a tensor.
#include "Flow/Evaluator.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace infimum {
namespace {

enum class Role : std::uint8_t {
  Makes,     ///< Returns new elements.
  Fills,     ///< Sets all the elements.
  Shares,    ///< Returns the same elements, or a copy that stands in for them.
  MayShare,  ///< Converts the elements, or returns the same ones if they need no change.
  Adopts,    ///< Returns a tensor over the memory that it is given.
  Divides,   ///< Returns some of the elements.
  Splits,    ///< Returns a vector of parts.
  Points,    ///< Returns a pointer or an accessor.
  Wraps,     ///< Returns a TensorInfo.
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
  {"to toType type_as broadcast_to unfold", Role::MayShare},
  {"from_blob", Role::Adopts},
  {"select narrow slice index as_strided diagonal", Role::Divides},
  {"chunk split split_with_sizes unbind", Role::Splits},
  {"data_ptr mutable_data_ptr const_data_ptr accessor packed_accessor packed_accessor32 "
   "packed_accessor64 generic_packed_accessor", Role::Points},
  {"getTensorInfo", Role::Wraps},
  {"item", Role::Reads},
  {"size sizes stride strides dim ndimension numel options dtype type scalar_type device get_device "
   "device_of layout defined is_cuda is_cpu is_contiguous element_size nbytes requires_grad "
   "itemsize storage_offset is_floating_point is_complex is_sparse is_meta is_hip is_pinned is_same "
   "is_non_overlapping_and_dense suggest_memory_format canUse32BitIndexMath", Role::Describes},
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

// What torch::autograd::Function<Derived>::apply() runs. May be null.
const FunctionDecl *forwardOf(const FunctionDecl &Apply) {
  const auto *Base = dyn_cast<ClassTemplateSpecializationDecl>(Apply.getDeclContext());
  const CXXRecordDecl *Derived = Base ? classOf(Base->getTemplateArgs()[0].getAsType()) : nullptr;
  return Derived ? Derived->lookup(&Apply.getASTContext().Idents.get("forward"))
                       .find_first<FunctionDecl>()
                 : nullptr;
}

} // namespace

// The calls that connect the project's own functions.
std::optional<Ref> Evaluator::callThroughTorch(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const std::string Name = libraryName(*Made.Callee);
  // Only Python calls what is bound, so its result leaves the project.
  if (llvm::is_contained(Bindings, Name))
    for (const Ref Each : Arguments)
      if (const FunctionDecl *Bound = Each.Object->Function)
        Flow.Unfollowed.erase(definitionOf(Bound) ? definitionOf(Bound) : Bound);
  if (const FunctionDecl *Forward =
          Name == "at::Function::apply" ? forwardOf(*Made.Callee) : nullptr) {
    llvm::SmallVector<Ref, 8> WithContext = {{Mem.unknown({})}};
    llvm::append_range(WithContext, Arguments);
    const Ref Callable{Mem.allocate({})};
    Callable.Object->Function = Forward;
    return invoke(Callable, WithContext, Made.Site);
  }
  // A function in another file can write the elements, even through a constant handle.
  const auto IsTensor = [](Ref Each) { return isTensor(Each.Object->Type); };
  if (!isUserCode(*Made.Callee) || definitionOf(Made.Callee) || Made.Object.Object ||
      llvm::none_of(Arguments, IsTensor))
    return std::nullopt;
  const Ref Result = callUnseen(Made, Arguments, Op::Escape);
  for (const Ref Each : llvm::make_filter_range(Arguments, IsTensor))
    AllTensors.change(Each.Object);
  return Result;
}

std::optional<Ref> Evaluator::callOnTensors(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  if (!Made.Callee)
    return std::nullopt;
  if (std::optional<Ref> Result = callThroughTorch(Made, Arguments))
    return Result;
  if (!libraryName(*Made.Callee).starts_with("at::"))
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
    // Unlike a container's, a tensor's method may look at the elements to give an integer.
    if (HasTensor && Method) {
      handOver(Made, Made.Object, Port::Object, Op::Other);
      AllTensors.use(Made.Object, Made.Site);
    }
    for (const Ref Each : Arguments)
      AllTensors.use(Each, Made.Site);
    const Ref Result = callUnseen(Made, Arguments, Op::Other);
    const bool Writes = Made.Name.ends_with('_') || Made.Name.ends_with("_out");
    if (!HasTensor || !Writes)
      return Result;
    AllTensors.change(Tensor);
    return isTensor(Returned) ? Ref{Tensor} : Result;
  };
  const TensorCall *Row = findTensorCall(Made.Name);
  if (!Row || (!HasTensor && Row->Does != Role::Makes && Row->Does != Role::Adopts))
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
  case Role::MayShare: {
    const Ref Result = Unseen();
    Mem.pointee(Result.Object)->Aliases.push_back(Mem.pointee(Tensor));
    return Result;
  }
  case Role::Wraps: {
    const Ref Info{Mem.unknown(Type)};
    Mem.point(Mem.field(Info, &Unit.Context.Idents.get("data"), nullptr).Object,
              AllTensors.elements(Tensor, NumberOrNull(elementType(Type)), Made.Site));
    return Info;
  }
  case Role::Splits: {
    AllTensors.divide(Tensor);
    const Ref Parts{Mem.unknown(Returned)};
    Mem.point(Mem.pointee(Parts.Object), Mem.pointee(Tensor));
    return Parts;
  }
  case Role::Divides:
    for (Node *Index : floatsAmong(Arguments))
      Build.make(Op::Escape, NumberType::None, Made.Site, Index);
    AllTensors.divide(Tensor);
    [[fallthrough]];
  case Role::Shares:
  case Role::Adopts:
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
  // Assigning to a temporary, as in `y[0] = x`, copies the elements.
  const bool Rebinds = Kind == OO_Equal && isTensor(Given.back()->getType()) &&
                       Given.front()->IgnoreImplicit()->isLValue();
  if (Rebinds || Kind == OO_Call || (Kind == OO_LessLess && !isTensor(Left)) ||
      llvm::none_of(Given, [](const Expr *Each) { return isTensor(Each->getType()); }))
    return std::nullopt;
  const llvm::SmallVector<Ref, 4> Values = evalArguments(Given);
  if (Kind == OO_Subscript && isTensor(Left)) {
    AllTensors.divide(Values.front().Object);
    return Mem.addressOf({Mem.pointee(Values.front().Object)}, Operator->getType());
  }
  for (const Ref Each : Values) {
    AllTensors.use(Each, Operator);
    sink(Each, Op::Escape, Operator);
    Flow.Handovers.back().Lasting = false;
  }
  if (!Operator->isAssignmentOp() || !isTensor(Left))
    return Ref{Mem.unknown(Operator->getType())};
  AllTensors.change(Values.front().Object);
  return Values.front();
}

} // namespace infimum
