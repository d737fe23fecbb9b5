// Variables, members, initialisers and constructors.
#include "Flow/Boundary.h"
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>

using namespace clang;

namespace infimum {

void Evaluator::declare(const VarDecl *Variable) {
  const Expr *Init = Variable->getInit();
  QualType Type = Variable->getType();
  if (Variable->hasGlobalStorage())
    return;
  Ref Object;
  if (Type->isReferenceType() && Init) {
    Object = eval(Init);
  } else if (Variable->isInvalidDecl()) {
    Object = {Mem.unknown({}, Variable)};
    if (Init)
      sink(eval(Init), Op::Hidden, Init);
  } else if (lostInitializer(Variable)) {
    Object = madeFrom(Type, {}, Op::Hidden);
    Object.Object->Declared = Variable;
  } else {
    Object = {Mem.allocate(Type, Space::Register, Variable)};
    if (Init)
      initialize(Object, Init, Type);
    else if (const CXXRecordDecl *Class = Type->isDependentType() ? classOf(Type) : nullptr)
      initializeMembers(Object, Class, nullptr);
  }
  bind(Variable, Object);
}

void Evaluator::bind(const VarDecl *Variable, Ref Object) {
  Build.Active->Variables[Variable] = Object;
  const auto *Decomposed = dyn_cast<DecompositionDecl>(Variable);
  if (!Decomposed)
    return;
  QualType Type = Variable->getType().getNonReferenceType();
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!tupleParts(Type).empty() || !tupleParts(Object.Object->Type).empty())
    for (auto [Index, Binding] : llvm::enumerate(Decomposed->bindings()))
      Build.Active->Variables[Binding] = Mem.part(Object, Index);
  else if (Class)
    for (auto [Binding, Field] : llvm::zip(Decomposed->bindings(), Class->fields()))
      Build.Active->Variables[Binding] = Mem.field(Object, Field->getIdentifier(), Field);
}

Ref Evaluator::global(const VarDecl *Variable) {
  Variable = Variable->getCanonicalDecl();
  if (Cell *Known = Globals.lookup(Variable))
    return {Known};
  QualType Type = Variable->getType();
  const VarDecl *Definition = Variable;
  const Expr *Init = Variable->getAnyInitializer(Definition);
  bool IsShared = Variable->hasAttr<CUDASharedAttr>();
  bool IsConstant = Type.isConstQualified() && Init && !Type->isArrayType();
  Cell *Object = Mem.allocate(Type,
                              IsConstant ? Space::Register
                              : IsShared ? Space::Shared
                                         : Space::Global,
                              Init ? Definition : Variable);
  Object->Born = Object->Entered = 0;
  Globals[Variable] = Object;
  if (!IsConstant && !IsShared && isUserCode(*Variable))
    Object->Inlets = Object->Outlets = {Flow.port(globalPort(Variable))};
  // Tables and objects are data, however they start.
  if (!Init || IsShared || (classify(Type) == NumberType::None && !IsConstant)) {
    Object->Unknown = !IsShared;
    // What its class starts from may still be there.
    if (Init && !IsShared && hasUsersConstructor(Type) &&
        isa<CXXConstructExpr>(Init->IgnoreImplicit())) {
      llvm::SaveAndRestore Unguarded(Build.Under, static_cast<const Guard *>(nullptr));
      fillElements(Object, eval(Init), /*KeepsOld=*/true);
    }
    return {Object};
  }
  llvm::SaveAndRestore Unguarded(Build.Under, static_cast<const Guard *>(nullptr));
  Ref Initial{Mem.allocate(Type, Space::Register, Definition)};
  initialize(Initial, Init, Type);
  if (IsConstant)
    Globals[Variable] = Object = Initial.Object;
  else
    Object->Value = Initial.Object->Value;
  return {Object};
}

// Only a library's skipped body calls `Pick<true>::operator()`, so there is just the pattern to
// run. The object's type still says what its class's parameters are.
static std::optional<llvm::APSInt> argumentOfClass(const ValueDecl *Declared, Ref Object) {
  const auto *Parameter = dyn_cast<NonTypeTemplateParmDecl>(Declared);
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Parameter && Object.Object ? classOf(Object.Object->Type) : nullptr);
  if (!Class || !declaresSameEntity(cast<Decl>(Parameter->getDeclContext()),
                                    Class->getSpecializedTemplate()->getTemplatedDecl()))
    return std::nullopt;
  const TemplateArgument &Argument = Class->getTemplateArgs()[Parameter->getIndex()];
  return Argument.getKind() == TemplateArgument::Integral ? std::optional(Argument.getAsIntegral())
                                                          : std::nullopt;
}

Ref Evaluator::variable(const ValueDecl *Declared, const Expr *Name) {
  Ref Found;
  for (Frame *Scope = Build.Active; Scope && !Found.Object; Scope = Scope->Captured)
    Found = Scope->Variables.lookup(Declared);
  const auto *Variable = dyn_cast<VarDecl>(Declared);
  if (!Found.Object) {
    if (std::optional<llvm::APSInt> Given = argumentOfClass(Declared, Build.Active->ThisObject))
      return number(Build.integer(Name, *Given));
    bool IsOurs = Variable && isUserCode(*Variable);
    if (Node *Known = !IsOurs || classify(Variable->getType()) == NumberType::Integer ? folded(Name)
                                                                                      : nullptr)
      return number(Known);
    if (Variable && (Variable->hasGlobalStorage() || Variable->isConstexpr()))
      Found = global(Variable);
    else
      Found = Build.Active->Variables[Declared] = {Mem.unknown(Declared->getType(), Declared)};
  }

  // A named constant: remember the name, since a fix can go here or in its definition.
  Node *Held = Found.Object->Value;
  bool IsNamed = Variable && !isa<ParmVarDecl>(Variable) &&
                 Variable->getType().isConstQualified() && Held && Held->Value &&
                 Held->Value->Closed && isSpelledInside(Held, Variable->getAnyInitializer());
  return IsNamed ? Mem.temporary(Build.rename(Held, Name, Variable), Variable->getType()) : Found;
}

Ref Evaluator::thisObject() {
  for (Frame *Scope = Build.Active; Scope; Scope = Scope->Captured)
    if (Scope->ThisObject.Object)
      return Scope->ThisObject;
  return Build.Active->ThisObject = {Mem.unknown({})};
}

Ref Evaluator::member(const Expr *Base, bool IsArrow, const IdentifierInfo *Name,
                      const ValueDecl *Declared) {
  Ref Object = !Base ? thisObject() : IsArrow ? Mem.element(eval(Base)) : eval(Base);
  if (const CXXRecordDecl *Class = Declared ? nullptr : classOf(Object.Object->Type))
    Declared = Class->lookup(Name).find_first<FieldDecl>();
  return Name ? Mem.field(Object, Name, Declared) : Object;
}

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
      initialize(Mem.field(Target, Field->getIdentifier(), Field), Item, Field->getType());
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
  if (NumberType Number = classify(Type); Number != NumberType::None)
    Mem.write(Target, Build.constant(Number, Source, 0));
  else if (Type->isUnionType())
    Mem.write(Target, Build.constant(NumberType::Integer, Source, 0));
  else if (Type->isArrayType())
    zeroFill({Mem.pointee(Target.Object)}, Source);
  else if (const CXXRecordDecl *Class = classOf(Type); Class && Type->isDependentType())
    initializeMembers(Target, Class, nullptr);
  else if (Class)
    for (const FieldDecl *Field : Class->fields())
      zeroFill(Mem.field(Target, Field->getIdentifier(), Field), Source);
}

void Evaluator::initializeMembers(Ref Object, const CXXRecordDecl *Class,
                                  const CXXConstructorDecl *Constructor) {
  llvm::SmallPtrSet<const FieldDecl *, 8> Done;
  if (Constructor)
    for (const CXXCtorInitializer *Each : Constructor->inits()) {
      const FieldDecl *Field = Each->getAnyMember();
      if (!Field) {
        Mem.copy(Object, eval(Each->getInit()));
      } else if (Field->getType()->isReferenceType()) {
        Object.Object->Fields[Field->getIdentifier()] = eval(Each->getInit()).Object;
      } else {
        initialize(Mem.field(Object, Field->getIdentifier(), Field), Each->getInit(),
                   Field->getType());
      }
      Done.insert(Field);
    }
  for (const FieldDecl *Field : Class->fields())
    if (const Expr *Init = Field->getInClassInitializer(); Init && !Done.contains(Field))
      initialize(Mem.field(Object, Field->getIdentifier(), Field), Init, Field->getType());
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
    Mem.copy(Object, eval(Arguments.front()));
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
    fillElements(Mem.pointee(Object.Object), Values[1], /*KeepsOld=*/false);
  } else if (Counted && hasUsersConstructor(elementType(Type))) {
    addElement(Mem.pointee(Object.Object), {}, Site);
  } else if (!Values.empty() && !elementType(Arguments[0]->getType()).isNull()) {
    Object.Object->Pointee = Mem.pointee(Values[0].Object);
  } else if (!Values.empty()) {
    Object.Object->Unknown = true;
    for (Ref Each : Values)
      sink(Each, Op::Escape, Site);
  }
  return Object;
}

} // namespace infimum
