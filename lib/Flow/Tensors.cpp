#include "Flow/Tensors.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/Path.h"

using namespace clang;

namespace infimum {

static std::string libraryClass(QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  return Class ? libraryName(*Class) : "";
}

bool isTensor(QualType Type) {
  return llvm::is_contained({"at::Tensor", "at::TensorBase"}, libraryClass(Type));
}

bool isTensorScalar(QualType Type) { return libraryClass(Type) == "at::Scalar"; }

bool isTensorAccessor(QualType Type) {
  const std::string Name = libraryClass(Type);
  return Name.starts_with("at::") && Name.ends_with("TensorAccessor");
}

bool fillsIntegerTensor(const Node &Fill) {
  // Only here is a conversion spelled by something that is no number: the call of data_ptr().
  return llvm::any_of(Fill.Users, [](const Node *User) {
    return User->Kind == Op::Truncate && User->Source &&
           !elementType(User->Source->getType()).isNull();
  });
}

Ref Tensors::make(QualType Type) { return Mem.addressOf({Mem.allocate({}, Space::Global)}, Type); }

Cell *Tensors::elements(Cell *Tensor, QualType Type, const Expr *Site) {
  Cell *First = Mem.pointee(Tensor);
  Storage &Stored = storageOf(Tensor);
  auto *Known = llvm::find_if(Stored.Views, [&](const View &Each) {
    return Type.isNull() ? &Each == &Stored.Views.back()
                         : Each.Elements->Type.isNull() ||
                               ASTContext::hasSameUnqualifiedType(Each.Elements->Type, Type);
  });
  const bool IsNew = Known == Stored.Views.end();
  Cell *Elements = IsNew ? First : Known->Elements;
  // Outside the case that last asked for a type, an untyped pointer may lead to any of them.
  if (Type.isNull() && !IsNew && !isWithin(Build.Under, Known->Under))
    for (const View &Other : llvm::drop_end(Stored.Views))
      Elements->Aliases.push_back(Other.Elements);
  if (!IsNew) {
    Stored.Views.erase(Known);
  } else if (!Stored.Views.empty()) {
    Elements = Mem.allocate({}, Space::Global, First->Declared);
    Elements->Unknown = First->Unknown;
    Elements->Born = Elements->Entered = First->Born;
    First->FormerPointees.push_back(Elements);
    // Two types on one path are no dispatch, but two readings of the same bits.
    for (const View &Other : Stored.Views)
      if (isWithin(Build.Under, Other.Under))
        Elements->Aliases.push_back(Other.Elements);
  }
  if (Elements->Type.isNull() && !Type.isNull())
    Elements->Type = Type.getUnqualifiedType();
  // No store is made here: it would come after the head of a loop that the fill came before.
  if (IsNew && Stored.Fill && !contradict(Stored.FilledUnder, Build.Under) &&
      (Elements != First || First->Value == Stored.Filled) && !Type.isNull())
    Elements->Value = Build.convert(
        Stored.Fill, classify(Type),
        isFloating(Stored.Fill->Type) && !isFloating(classify(Type)) ? Site : nullptr);
  Stored.Views.push_back({Elements, Build.Under});
  return Elements;
}

void Tensors::use(Ref Object, const Expr *Site) {
  if (!isTensor(Object.Object->Type))
    return;
  // Not a load, which would settle the type of elements that have none yet.
  Node *Content = Build.make(Op::Data, NumberType::Generic, nullptr);
  Content->Home = Mem.pointee(Object.Object);
  Build.make(Op::Escape, NumberType::None, Site, Content);
}

void Tensors::fill(Cell *Tensor, Node *Value) {
  Storage &Stored = storageOf(Tensor);
  Stored.Fill = Value;
  Stored.FilledUnder = Build.Under;
  for (const View &Each : Stored.Views)
    if (!contradict(Each.Under, Build.Under))
      Mem.overwrite(Each.Elements, Build.convert(Value, classify(Each.Elements->Type), nullptr));
  if (!Stored.Views.empty())
    return;
  // An untyped pointer is most likely read as floats.
  Cell *First = Mem.pointee(Tensor);
  Mem.overwrite(First,
                isFloating(Value->Type) ? Value : Build.convert(Value, NumberType::Float, nullptr));
  Stored.Filled = First->Value;
}

void Tensors::change(Cell *Tensor) {
  Storage &Stored = storageOf(Tensor);
  Stored.Fill = nullptr;
  auto Forget = [&](Cell *Elements) {
    Elements->Unknown = true;
    if (!Elements->Value)
      return;
    Node *Before = Mem.read({Elements});
    Elements->Value = Build.make(Op::Merge, Before->Type, nullptr);
    connect(Elements->Value, {Before, nullptr, /*Stale=*/true});
    Elements->LastStore = nullptr;
  };
  Cell *First = Mem.pointee(Tensor);
  Forget(First);
  for (const View &Each : Stored.Views)
    if (Each.Elements != First)
      Forget(Each.Elements);
}

void Tensors::divide(Cell *Tensor) {
  change(Tensor);
  storageOf(Tensor).IsDivided = true;
}

} // namespace infimum
