// Initialisers and constructors.
#include "Flow/Evaluator.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>

using namespace clang;

namespace infimum {

void Evaluator::initialize(Ref Target, const Expr *Source, QualType Type) {
  NumberType Wanted = classify(Type);
  const Expr *Plain = Source->IgnoreImplicit();
  if (const auto *List = dyn_cast<InitListExpr>(Plain)) {
    initializeList(Target, List->inits(), List);
    return;
  }
  if (const auto *List = dyn_cast<ParenListExpr>(Plain)) {
    llvm::SmallVector<const Expr *, 4> Items;
    for (const Stmt *Item : List->children())
      Items.push_back(cast<Expr>(Item));
    initializeList(Target, Items, List);
    return;
  }
  if (isa<ImplicitValueInitExpr>(Plain)) {
    zeroFill(Target, Plain);
    return;
  }
  Node *Again = repeated(Source);
  Ref From = Again ? number(Again) : eval(Source);
  // A std::function is assigned a lambda.
  if (isLibraryClass(Type))
    keepCallable(From, Source);
  bool IsNumber = classify(Source->getType()) != NumberType::None;
  Mem.zip(Target, From, [&](Ref To, Ref Part) {
    const Cell &Held = *Part.Object;
    if (!Held.Value && !Held.Unknown && Held.Where == Space::Register)
      return;
    bool IsWhole = Part.Object == From.Object;
    Node *Value = IsWhole && IsNumber ? load(Part, Source) : Mem.readCopied(Part);
    Mem.write(To, IsWhole ? Build.convert(Value, Wanted, nullptr) : Value);
  });
}

void Evaluator::initializeList(Ref Target, llvm::ArrayRef<const Expr *> Items, const Expr *List) {
  QualType Type = Target.Object->Type;
  const auto *Braces = dyn_cast<InitListExpr>(List);
  const Expr *Filler = Braces ? Braces->getArrayFiller() : nullptr;
  if (Items.empty() && !(Filler && hasUsersConstructor(Type))) {
    zeroFill(Target, List);
    return;
  }
  if (!Type.isNull() && Type->isArrayType()) {
    Cell *Elements = Mem.pointee(Target.Object);
    size_t Before = Flow.ConstantStores.size();
    // A table of plain numbers can be very long, and two that differ show that it is data.
    auto IsData = [&] {
      return !llvm::all_equal(llvm::map_range(
          llvm::ArrayRef(Flow.ConstantStores).drop_front(Before).take_back(2),
          [](const Node *Store) { return std::fabs(Store->input(0)->Value->Value); }));
    };
    bool IsTable = false;
    for (const Expr *Item : Items) {
      if (IsTable && !Item->isValueDependent() && Item->isEvaluatable(Unit.Context))
        continue;
      if (Elements->Type.isNull() || !Elements->Type->isVoidPointerType())
        initialize({Elements}, Item, Elements->Type);
      else
        Elements->Items.push_back(Mem.element(eval(Item)).Object);
      IsTable |= IsData();
    }
    llvm::append_range(Elements->FormerPointees, Elements->Items);
    // {1, 5, -FLT_MAX} is input. {-FLT_MAX, -FLT_MAX} or {FLT_MAX, -FLT_MAX} may be seeds.
    if (IsTable) {
      Node *Listed =
          std::exchange(Elements->Value, Build.make(Op::Merge, classify(Elements->Type), nullptr));
      connect(Elements->Value, {Listed, nullptr, /*Stale=*/true});
      Elements->LastStore = nullptr;
      Elements->Unknown = true;
    }
    // float m[4] = {-FLT_MAX} leaves three zeros.
    if (Filler && hasUsersConstructor(Type))
      initialize({Elements}, Filler, Elements->Type);
    else if (Filler)
      zeroFill({Elements}, List);
    return;
  }
  if (Items.size() > 1 && !tupleParts(Type).empty())
    return fillContainer(Target, evalArguments(Items));
  const CXXRecordDecl *Class = classify(Type) == NumberType::None ? classOf(Type) : nullptr;
  bool IsCopy = Items.size() == 1 && (!Class || classOf(Items.front()->getType()) == Class);
  // __half_raw{0xfbff} lists the bits.
  if (IsCopy && isFloating(classify(Type)) && Type->isRecordType() && Type->isAggregateType() &&
      classify(Items.front()->getType()) == NumberType::Integer) {
    Mem.write(Target, Build.reinterpret(value(Items.front()), classify(Type), nullptr));
  } else if (IsCopy) {
    initialize(Target, Items.front(), Type);
  } else if (!Class || !Class->hasDefinition()) {
    Target.Object->Unknown = true;
    for (const Expr *Item : Items)
      sink(eval(Item), Op::Escape, Item);
  } else {
    size_t Bases = std::min<size_t>(Class->getNumBases(), Items.size());
    for (auto [Item, Field] : llvm::zip(Items.drop_front(Bases), Class->fields()))
      initializeMember(Target, *Field, Item);
    for (const Expr *Base : Items.take_front(Bases))
      Mem.copy(Target, eval(Base));
    // Its elements are reached through the library's functions.
    if (isFixedArray(Type) && !Target.Object->Fields.empty())
      Mem.point(Target.Object, Mem.pointee(Target.Object->Fields.front().second));
  }
}

void Evaluator::zeroFill(Ref Target, const Expr *Source) {
  QualType Type = Target.Object->Type;
  if (Type.isNull() || Flow.isFull())
    return;
  if (NumberType Number = classify(Type); Number != NumberType::None) {
    const bool IsFirst = !Target.Object->Value && Target.Object->Where == Space::Local;
    Mem.write(Target, Build.constant(Number, Source, 0));
    Target.Object->Cleared |= IsFirst;
    return;
  }
  if (Type->isUnionType())
    Mem.write(Target, Build.constant(NumberType::Integer, Source, 0));
  else if (Type->isArrayType())
    zeroFill({Mem.pointee(Target.Object)}, Source);
  else if (const CXXRecordDecl *Class = classOf(Type); Class && Type->isDependentType())
    initializeMembers(Target, Class, nullptr);
  else if (Class)
    for (const FieldDecl *Field : Class->fields())
      zeroFill(Mem.field(Target, Field->getIdentifier(), Field), Source);
}

void Evaluator::initializeMember(Ref Object, const FieldDecl &Field, const Expr *Source) {
  // In the class's own initialiser, `this` is the new object, whoever makes it.
  std::optional<llvm::SaveAndRestore<Ref>> InClass;
  if (isa<CXXDefaultInitExpr>(Source))
    InClass.emplace(Build.Active->ThisObject, Object);
  if (Field.getType()->isReferenceType()) {
    Cell *Referred = eval(Source).Object;
    Object.Object->Fields[Field.getIdentifier()] = Referred;
    return;
  }
  const Ref Member = Mem.field(Object, Field.getIdentifier(), &Field);
  initialize(Member, Source, Field.getType());
  if (Field.getType()->isPointerType())
    Flow.MemberPointers[Member.Object] = Source;
}

void Evaluator::initializeMembers(Ref Object, const CXXRecordDecl *Class,
                                  const CXXConstructorDecl *Constructor) {
  llvm::SmallPtrSet<const FieldDecl *, 8> Done;
  if (Constructor)
    for (const CXXCtorInitializer *Each : Constructor->inits()) {
      const FieldDecl *Field = Each->getAnyMember();
      if (Field) {
        initializeMember(Object, *Field, Each->getInit());
      } else {
        const Ref Base = eval(Each->getInit());
        // In a template, which constructor takes the arguments is not known.
        if (isa<ParenListExpr>(Each->getInit()))
          sink(Base, Op::Escape, Each->getInit());
        Mem.copy(Object, Base);
      }
      Done.insert(Field);
    }
  for (const FieldDecl *Field : Class->fields())
    if (const Expr *Init = Field->getInClassInitializer(); Init && !Done.contains(Field))
      initializeMember(Object, *Field, Init);
}

Ref Evaluator::construct(const Expr *Site, QualType Type, llvm::ArrayRef<const Expr *> Arguments,
                         const CXXConstructorDecl *Constructor) {
  if (Arguments.size() == 1 && classify(Arguments[0]->getType()) != NumberType::None &&
      isTensorScalar(Type))
    return Mem.temporary(value(Arguments[0]), Arguments[0]->getType());
  const auto *Plain = dyn_cast<CXXConstructExpr>(Site);
  bool IsWritten = !Plain || isa<CXXTemporaryObjectExpr>(Plain);
  Ref Object{Mem.allocate(Type)};
  Object.Object->Origin = Site;
  Object.Object->OriginFrame = Build.Active;
  if (NumberType Number = classify(Type); Number != NumberType::None) {
    if (Arguments.empty() && (IsWritten || Plain->getParenOrBraceRange().isValid()))
      zeroFill(Object, Site);
    else if (Arguments.size() == 2 && !isNumberWrapper(Type) && Number != NumberType::Generic &&
             classify(Arguments[1]->getType()) != NumberType::None)
      Object = pack(Site, {value(Arguments[0]), value(Arguments[1])});
    else if (Arguments.size() == 2 && classify(Arguments[0]->getType()) == NumberType::Integer)
      Object.Object->Value = Build.reinterpret(value(Arguments[0]), Number, Site);
    else if (!Arguments.empty())
      Object.Object->Value = Build.convert(value(Arguments[0]), Number, IsWritten ? Site : nullptr);
    return Object;
  }
  if (Constructor && Constructor->isCopyOrMoveConstructor()) {
    const llvm::SmallVector<Ref, 4> Given = evalArguments(Arguments);
    Mem.copy(Object, Given.front());
    if (isUsersCopy(*Constructor))
      runConstructor(Object, *Constructor, Given, Site);
    return Object;
  }
  if (Plain && Plain->requiresZeroInitialization())
    zeroFill(Object, Site);
  llvm::SmallVector<Ref, 4> Values = evalArguments(Arguments);
  const CXXRecordDecl *Class = classOf(Type);
  if (Constructor && isUserCode(*Constructor)) {
    // Each element of an array is constructed alike.
    Ref Each = Object;
    while (isArray(Each.Object))
      Each = {Mem.pointee(Each.Object)};
    if (!Constructor->isTrivial())
      runConstructor(Each, *Constructor, Values, Site);
    return Object;
  }
  if (Values.empty() && hasUsersConstructor(Type)) {
    constructByDefault(Object, Type, Site);
    return Object;
  }
  if (size_t Parts = isHolder(Type) ? 1 : tupleParts(Type).size();
      Parts > 0 && (Values.size() <= 1 || Values.size() == Parts)) {
    fillContainer(Object, Values);
    return Object;
  }
  if (const KnownCall *Known = Class ? findKnownCall(libraryName(*Class)) : nullptr)
    if (std::optional<Ref> Made = callContainer({.Site = Site, .Known = Known}, Values))
      return *Made;
  if (Class && std::ranges::distance(Class->fields()) == 2 && Values.size() == 2 &&
      !hasUsersConstructor(elementType(Type))) {
    for (auto [Value, Field] : llvm::zip(Values, Class->fields()))
      Mem.copy(Mem.field(Object, Field->getIdentifier(), Field), Value);
    return Object;
  }
  // A container or iterator: of a count and a value, or of what its first argument leads to.
  bool Counted = !Arguments.empty() && classify(Arguments[0]->getType()) == NumberType::Integer;
  if (Counted && Values.size() > 1 && classify(Arguments[1]->getType()) != NumberType::None) {
    Cell *Elements = Mem.pointee(Object.Object);
    Elements->Unknown = false;
    Mem.overwrite(Elements, Mem.read(Values[1]));
  } else if (Counted && Values.size() > 1 && classOf(Arguments[1]->getType()) &&
             classOf(Arguments[1]->getType()) == classOf(elementType(Type))) {
    fillElements(Mem.pointee(Object.Object), copyByLibrary(Values[1], Site), /*KeepsOld=*/false);
  } else if (Counted && hasUsersConstructor(elementType(Type))) {
    addElement(Mem.pointee(Object.Object), {}, Site);
  } else if (!Values.empty() && !elementType(Arguments[0]->getType()).isNull()) {
    if (ownsElements(Type) && classify(elementType(Arguments[0]->getType())) != NumberType::None)
      copyElements(Mem.pointee(Object.Object), Values[0], Site);
    else
      Object.Object->Pointee = Mem.pointee(Values[0].Object);
    // A deleter is given the elements.
    for (Ref Each : llvm::drop_begin(Values))
      if (keepCallable(Each, Site))
        sink(Object, Op::Escape, Site);
  } else if (!Values.empty()) {
    Object.Object->Unknown = true;
    for (Ref Each : Values) {
      keepCallable(Each, Site);
      sink(Each, Op::Escape, Site);
    }
  }
  return Object;
}

// After `using Base::Base`, a constructor hands all its parameters on.
Ref Evaluator::constructInherited(const CXXInheritedCtorInitExpr *Site) {
  llvm::SmallVector<Ref, 4> Given;
  for (const ParmVarDecl *Each : Build.Active->Function->parameters())
    Given.push_back(Build.Active->Variables.lookup(Each));
  const Ref Base{Mem.allocate(Site->getType())};
  runConstructor(Base, *Site->getConstructor(), Given, Site);
  return Base;
}

Ref Evaluator::evalNew(const CXXNewExpr *New) {
  if (!New->getConstructExpr() || !hasUsersConstructor(New->getAllocatedType()))
    return evalOpaque(New, Op::Escape);
  if (const Expr *Count = New->getArraySize().value_or(nullptr))
    eval(Count);
  const Ref Pointer{Mem.unknown(New->getType())};
  Cell *Elements = Mem.pointee(Pointer.Object);
  for (const Expr *Place : New->placement_arguments())
    Elements->Aliases.push_back(Mem.pointee(eval(Place).Object));
  Ref Made = eval(New->getConstructExpr());
  while (isArray(Made.Object))
    Made = {Mem.pointee(Made.Object)};
  fillElements(Elements, Made, /*KeepsOld=*/true);
  handOverToDestructors(Elements, New->getAllocatedType(), New);
  return Pointer;
}

} // namespace infimum
