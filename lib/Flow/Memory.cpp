#include "Flow/Memory.h"
#include "Flow/KnownCalls.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include <cmath>

using namespace clang;

namespace infimum {

Cell *Memory::allocate(QualType Type, Space Where, const ValueDecl *Declared) {
  Cell *Made = &Build.Flow.Cells.emplace_back();
  Made->Type = Type.isNull() ? Type : Type.getNonReferenceType();
  Made->Where = Where;
  Made->Declared = Declared;
  Made->Broken = isa_and_nonnull<VarDecl, FieldDecl>(Declared) && Declared->isInvalidDecl();
  Made->Born = Made->Entered = ++Clock;
  return Made;
}

Cell *Memory::unknown(QualType Type, const ValueDecl *Declared) {
  Cell *Made = allocate(Type, Space::Register, Declared);
  Made->Unknown = true;
  return Made;
}

Ref Memory::temporary(Node *Value, QualType Type) {
  Cell *Made = allocate(Type);
  Made->Value = Value;
  return {Made};
}

Ref Memory::addressOf(Ref Target, QualType Type) {
  Ref Pointer = temporary(Target.Address, Type);
  Pointer.Object->Pointee = Target.Object;
  Pointer.Object->Function = Target.Object->Function;
  return Pointer;
}

Cell *Memory::pointee(Cell *Pointer) {
  if (Pointer->Pointee)
    return Pointer->Pointee;
  bool Holds = isHolder(Pointer->Type);
  Space Where = Holds                               ? Pointer->Where
                : !isArray(Pointer)                 ? Space::Global
                : Pointer->Where == Space::Register ? Space::Local
                                                    : Pointer->Where;
  Cell *Made = allocate(elementType(Pointer->Type), Where, Pointer->Declared);
  Made->Unknown = Pointer->Unknown || !(Holds || isArray(Pointer));
  Made->Broken = Pointer->Broken;
  Made->Born = Made->Entered = Pointer->Born;
  return Pointer->Pointee = Made;
}

Ref Memory::element(Ref Pointer, Node *Index) {
  Cell *Elements = pointee(Pointer.Object);
  if (Elements->Where == Space::Register && !Index)
    return {Elements};
  bool HasOffset = (Pointer.Object->Value || Pointer.Object->Where != Space::Register) &&
                   !isHolder(Pointer.Object->Type);
  Node *Base = isArray(Pointer.Object) || !HasOffset ? Pointer.Address : read(Pointer);
  if (Index && Index->Value && Index->Value->Value == 0)
    Index = nullptr;
  const auto *Variable = dyn_cast_or_null<VarDecl>(Pointer.Object->Declared);
  const Cell *Through =
      Variable && Variable->isLocalVarDecl() && !isArray(Pointer.Object) ? Pointer.Object : nullptr;
  if (!Base || !Index)
    return {Elements, Base ? Base : Index, Through};
  return {Elements, Build.pure(Op::Add, NumberType::None, nullptr, {Base, Index}), Through};
}

// union { float f; int i; }, whose members are one value.
static bool isUnionOfScalars(QualType Type) {
  const RecordDecl *Union =
      !Type.isNull() && Type->isUnionType() ? Type->getAsRecordDecl() : nullptr;
  return Union && llvm::all_of(Union->fields(), [](const FieldDecl *Member) {
           return Member->getType()->isArithmeticType() ||
                  Member->getType()->isTemplateTypeParmType();
         });
}

Ref Memory::field(Ref Object, const IdentifierInfo *Name, const ValueDecl *Declared) {
  Cell *Owner = Object.Object;
  if (isUnionOfScalars(Owner->Type))
    return Object;
  // Half of a packed pair, a float array seen as float4, or a union: the same storage.
  NumberType OwnerType = classify(Owner->Type);
  if ((isFloating(OwnerType) && OwnerType != NumberType::Generic) ||
      (!Owner->Type.isNull() && Owner->Type->isUnionType()))
    return {Owner, Build.pure(Op::Other, NumberType::None, nullptr, Object.Address, Name)};
  Cell *&Slot = Owner->Fields[Name];
  if (!Slot) {
    Slot = allocate(Declared ? Declared->getType() : QualType(), Owner->Where, Declared);
    Slot->Unknown = Owner->Unknown;
    Slot->Broken |= Owner->Broken;
    Slot->Born = Slot->Entered = Owner->Born;
  }
  return {Slot, Object.Address};
}

// A pair's names serve for tuples too, since one converts to the other.
const IdentifierInfo *Memory::partName(unsigned Index) const {
  return &Build.Flow.Entry->getASTContext().Idents.get(Index == 0   ? "first"
                                                       : Index == 1 ? "second"
                                                                    : std::to_string(Index));
}

Ref Memory::part(Ref Tuple, unsigned Index, QualType Type) {
  if (auto Types = tupleParts(Tuple.Object->Type); Index < Types.size())
    Type = Types[Index];
  Ref Part = field(Tuple, partName(Index), nullptr);
  if (Part.Object->Type.isNull() && !Type.isNull())
    Part.Object->Type = Type.getNonReferenceType().getUnqualifiedType();
  return Part;
}

void Memory::bindPart(Ref Tuple, unsigned Index, Ref Target) {
  Tuple.Object->Fields[partName(Index)] = Target.Object;
}

Node *Memory::given(Cell *Target, NumberType Type) {
  if (!Target->Given) {
    NumberType Declared = classify(Target->Type);
    Target->Given = Build.make(Op::Data, Declared == NumberType::None ? Type : Declared, nullptr);
    Target->Given->Home = Target;
  }
  return Target->Given;
}

// Merges at loop heads are made on first use, so a loop costs only the cells that it touches.
void Memory::enterLoops(Cell *Target) {
  bool IsScalar = Target->Where == Space::Register;
  if (IsScalar && Target->Unknown && !Target->Value)
    Target->Value = given(Target, NumberType::None);
  if (IsScalar && !Target->Type.isNull() && Target->Type.isConstQualified())
    return;
  for (OpenLoop &Loop : Loops) {
    if (Loop.Start <= Target->Entered)
      continue;
    auto Around = llvm::find_if(llvm::reverse(Branches),
                                [&](const OpenBranch &Open) { return Open.Start < Loop.Start; });
    if (IsScalar && Around != Branches.rend() && Target->Born < Around->Start)
      Around->Before.insert({Target, Target->Value});
    Node *Head = Build.make(Op::Merge, Target->Value ? Target->Value->Type : classify(Target->Type),
                            nullptr, Target->Value);
    Head->Home = Target;
    Loop.Heads.push_back(Head);
    Target->Value = Head;
    Target->Entered = Loop.Start;
    Target->LastStore = nullptr;
  }
}

Node *Memory::read(Ref Source, NumberType Type, const Expr *Site) {
  Cell *Object = Source.Object;
  enterLoops(Object);
  if (Object->Where == Space::Register) {
    Node *Value = Object->Value ? Object->Value : given(Object, Type);
    if (!Source.Address || Value->Value || isFloating(Value->Type) != isFloating(Type))
      return Value;
  }
  Object->Consumed = true;
  Object->Cleared = false;
  Node *Last = Object->LastStore;
  auto IdentityOf = [](const Node *Address) { return Address ? Address->Identity : nullptr; };
  if (Last && Last->In == Build.Active && isWithin(Build.Under, Last->Under) && Source.Address &&
      IdentityOf(Last->Address) == Source.Address->Identity && !Object->Unknown)
    return Last;
  // A pattern that stands in for a missing instance reads whatever its caller really has.
  if (NumberType Held = classify(Object->Type);
      Type == NumberType::None || (Type == NumberType::Generic && Held != NumberType::None))
    Type = Held;
  Node *Given = Object->Unknown || !Object->Value ? given(Object, Type) : nullptr;
  Node *Load = Build.pure(Op::Load, Type, Site, {Object->Value, Given}, IdentityOf(Source.Address));
  Load->Home = Object;
  Load->Address = Source.Address;
  Load->Through = Source.Through;
  Load->FromMemory = true;
  return Load;
}

void Memory::assign(Cell *Target, Node *Value) {
  if (!Branches.empty() && Target->Born < Branches.back().Start)
    Branches.back().Before.insert({Target, Target->Value});
  for (Jump &Each : Jumps)
    if (Target->Born < Each.BornBefore && Target->Value)
      Each.Overwritten.insert({Target, Target->Value});
  Target->Value = Value;
}

void Memory::store(Ref Target, Node *Value, bool Replaces) {
  Cell *Object = Target.Object;
  assert(Object->Where != Space::Register && "a scalar is assigned, not stored to");
  Node *Store = Build.make(Op::Store, Value->Type, nullptr, Value);
  Store->Home = Object;
  Store->Address = Target.Address;
  Store->Through = Target.Through;
  if (Value->Value)
    Build.Flow.ConstantStores.push_back(Store);
  if (!Branches.empty())
    Branches.back().Stores.push_back(Store);
  Object->Value = Build.merge({Store, Build.Under}, {Object->Value, nullptr, Replaces});
  Object->LastStore = Store;
  Object->Consumed = false;
  const Node *Address = Target.Address ? Target.Address->Identity : nullptr;
  Object->Scattered |=
      Value->Value || !Address || (Object->OnlyAddress && Object->OnlyAddress != Address);
  Object->OnlyAddress = Address;
}

// Whether Value is worked out from the present content of Elements, as in a tree reduction.
static bool comesFrom(const Node *Value, const Cell *Elements, unsigned Depth = 6) {
  if (Value->Kind == Op::Load || Value->Kind == Op::Store)
    return Value->Home == Elements;
  return Depth > 0 && llvm::any_of(Value->Inputs, [&](const Edge &Input) {
           return comesFrom(Input.From, Elements, Depth - 1);
         });
}

// Where each thread only ever writes its own slot of a shared array, a branch that writes the slots
// anew does not see what another branch, or an earlier round, left there.
bool Memory::replacesForBranch(Ref Target, const Node *Value) const {
  const Cell *Array = Target.Object;
  return !Branches.empty() && Array->Where == Space::Shared && Array->Value && !Array->Scattered &&
         Target.Address && !Target.Address->Value && !Value->Value &&
         (!Array->OnlyAddress || Array->OnlyAddress == Target.Address->Identity) &&
         !comesFrom(Value, Array);
}

void Memory::write(Ref Target, Node *Value) {
  Cell *Object = Target.Object;
  enterLoops(Object);
  if (Value->Type != NumberType::None && !llvm::is_contained(Value->Holders, Object))
    Value->Holders.push_back(Object);
  if (Object->Where == Space::Register) {
    // Through a field: the raw bits of a half, or one half of a pair.
    NumberType OwnerType = Target.Address ? classify(Object->Type) : NumberType::None;
    if (isFloating(OwnerType))
      Value = Value->Type == NumberType::Integer ? Build.reinterpret(Value, OwnerType, nullptr)
                                                 : Build.merge({Value}, {Object->Value});
    assign(Object, Value);
    return;
  }
  // What the host puts in an array is one run's input. Other runs may have other input.
  Object->Unknown |=
      !Value->Value && !runsOnDevice(Build.Active) && !isFlow(Value->Kind) && !Value->AsStep;
  // Scratch memory that holds a maximum and later a sum starts afresh at the second use.
  bool ByConstant = Target.Address && Target.Address->Value;
  bool Replaces = Object->Consumed && !ByConstant && !comesFrom(Value, Object);
  // So does memory that is cleared, and then filled with another constant.
  if (const Constant *Fill = constantOf(Value); Fill && Fill->Value != 0)
    Replaces |= std::exchange(Object->Cleared, false);
  if (!Replaces && replacesForBranch(Target, Value)) {
    Node *&Held = Branches.back().SetAside[Object];
    Held = Build.merge({Held}, {Object->Value});
    Replaces = true;
  }
  store(Target, Value, Replaces);
}

void Memory::overwrite(Cell *Elements, Node *Value) {
  if (Elements->Where == Space::Register) {
    write({Elements}, Value);
    return;
  }
  enterLoops(Elements);
  Value->Holders.push_back(Elements);
  store({Elements}, Value, /*Replaces=*/true);
  Elements->Cleared = Value->Value && Value->Value->Value == 0;
}

void Memory::add(Cell *Elements, Node *Value) {
  if (Elements->Where == Space::Register)
    return write({Elements}, Build.merge({Value}, {Elements->Value}));
  enterLoops(Elements);
  Value->Holders.push_back(Elements);
  store({Elements}, Value, /*Replaces=*/false);
}

void Memory::point(Cell *Pointer, Cell *Target) {
  Cell *Before = std::exchange(Pointer->Pointee, Target);
  if (!Before || Before == Target || llvm::is_contained(Pointer->FormerPointees, Before))
    return;
  Pointer->FormerPointees.push_back(Before);
  // On another path, in another round or in another element, it still leads where it did.
  if (Pointer->Where != Space::Register ||
      (!Branches.empty() && Pointer->Born < Branches.back().Start) ||
      (!Loops.empty() && Pointer->Born < Loops.back().Start))
    Target->Aliases.push_back(Before);
}

void Memory::clobber(Cell *Target, llvm::ArrayRef<Node *> Given) {
  NumberType Type = classify(Target->Type);
  bool Undetermined =
      Target->Type.isNull() || Target->Type->isSpecificBuiltinType(BuiltinType::Dependent);
  if (Target->Where == Space::Register &&
      (Type != NumberType::None || (Undetermined && !Given.empty()))) {
    if (Undetermined)
      Type = Given.front()->Type;
    // It may hold what it was given, or its old value, so a use of those must stay in sight.
    Node *Fresh = Build.make(Op::Data, Type, nullptr);
    Fresh->Home = Target;
    Node *Written = Build.make(Op::Merge, Type, nullptr, Fresh);
    for (Node *Each : llvm::concat<Node *const>(Given, llvm::ArrayRef(Target->Value)))
      connect(Written, {Each, nullptr, /*Stale=*/true});
    write({Target}, Written);
    return;
  }
  Target->Unknown = true;
  if (isArray(Target) || isHolder(Target->Type))
    clobber(pointee(Target), Given);
  // A member that is a reference can lead back to its own object.
  for (Cell *Field : llvm::make_second_range(Target->Fields))
    if (Field->Born == Target->Born && !std::exchange(Field->Clobbering, true)) {
      clobber(Field, Given);
      Field->Clobbering = false;
    }
}

// Whether host code worked out what Array holds, and not by a step.
static bool isSampleInput(const Cell &Array) {
  if (Array.Where != Space::Local || !Array.Value)
    return false;
  NodeSet Sources = upstream(Array.Value, isCopy);
  return llvm::any_of(Sources, [](const Node *Each) { return isArithmetic(Each->Kind); }) &&
         llvm::none_of(Sources, [](const Node *Each) {
           return Each->AsStep || (isArithmetic(Each->Kind) && runsOnDevice(Each->In));
         });
}

void Memory::transfer(Cell *Target, Cell *Source) {
  zip({Target}, {Source}, [&](Ref To, Ref From) {
    if (To.Object->Where == Space::Register) {
      Node *Value = read(From);
      NumberType Type = classify(To.Object->Type);
      bool Puns = Type != NumberType::None && Value->Type != NumberType::None &&
                  isFloating(Type) != isFloating(Value->Type);
      write(To, Puns ? Build.reinterpret(Value, Type, nullptr) : Value);
      return;
    }
    Build.Flow.BulkCopies.emplace_back(From.Object, To.Object);
    enterLoops(From.Object);
    From.Object->Consumed = true;
    To.Object->Unknown |=
        From.Object->Unknown || (!runsOnDevice(Build.Active) && isSampleInput(*From.Object));
    From.Object->Cleared = false;
    if (From.Object->Value)
      overwrite(To.Object, From.Object->Value);
  });
}

// `*(int *)slot = 0x7f7fffff` seeds a float's slot. Smaller integers are more likely indices.
static void readAsSeed(Builder &Build, Node &Store, NumberType Type) {
  Node *Stored = Store.input(0);
  while (Stored->Invariant)
    Stored = Stored->input(0);
  if (!Stored->Value || Stored->Type != NumberType::Integer ||
      !(std::fabs(fromBits(Type, Stored->Value->Bits)) >= largest(NumberType::Half)))
    return;
  Store.Type = Type;
  replaceInput(&Store, Build.reinterpret(Stored, Type, nullptr));
}

void Memory::finish() {
  aliasViews();
  std::vector<const Node *> Results, Variables;
  for (const Node &Each : Build.Flow.Nodes)
    if (!Each.Value && !isFlow(Each.Kind))
      (Each.AsStep ? Results : Variables).push_back(&Each);
  llvm::DenseMap<const Cell *, NumberType> Accumulated;
  for (const Node *Reached : downstream(Results, passesOn))
    if (Reached->Kind == Op::Store) {
      Reached->Home->Accumulates = true;
      if (isFloating(Reached->Type))
        Accumulated[Reached->Home] = Reached->Type;
    }
  llvm::DenseSet<const Cell *> Computed;
  for (const Node *Reached : downstream(Variables, passesOn))
    if (Reached->Kind == Op::Store)
      Computed.insert(Reached->Home);
  for (size_t I = 0, End = Build.Flow.Nodes.size(); I < End; ++I) {
    Node &Each = Build.Flow.Nodes[I];
    if (Each.Kind == Op::Store && Accumulated.contains(Each.Home))
      readAsSeed(Build, Each, Accumulated.at(Each.Home));
    if (Each.Kind == Op::Load && Each.Home->Where != Space::Register && !Each.Home->Unknown &&
        !Each.Home->Accumulates && !Computed.contains(Each.Home))
      connect(&Each, {given(Each.Home, Each.Type)});
  }
}

} // namespace infimum
