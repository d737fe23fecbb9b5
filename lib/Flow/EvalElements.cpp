// The elements that a library makes or fills. Its body is not entered, but the user's constructors
// that it calls may hold seeds.
//
//   `std::vector<Box> bins(8)` runs Box() once, and gives the elements what that sets.
#include "Flow/Evaluator.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace infimum {

// An instance has a member's initialiser only once some parsed body has needed it.
static const Expr *initializerOf(const FieldDecl &Field, const CXXRecordDecl &Class) {
  const CXXRecordDecl *Pattern = Class.getTemplateInstantiationPattern();
  const FieldDecl *Written =
      Pattern ? Pattern->lookup(Field.getDeclName()).find_first<FieldDecl>() : nullptr;
  return Field.getInClassInitializer() || !Written ? Field.getInClassInitializer()
                                                   : Written->getInClassInitializer();
}

// A constructor template is listed too, since the library's call of it was never seen.
static llvm::SmallVector<const FunctionDecl *, 2> constructorsFor(const CXXRecordDecl &Class,
                                                                  size_t Count) {
  llvm::SmallVector<const FunctionDecl *, 2> Found;
  for (const Decl *Member : Class.decls())
    if (const auto *Each = dyn_cast_or_null<CXXConstructorDecl>(Member->getAsFunction());
        Each && Each->isUserProvided() && !Each->isCopyOrMoveConstructor() &&
        Each->getMinRequiredArguments() <= Count && Count <= Each->getNumParams())
      Found.push_back(Each);
  return Found;
}

static bool takesAsItIs(const ParmVarDecl &Parameter, Ref Argument) {
  const Cell &Given = *Argument.Object;
  const QualType Wanted = Parameter.getType().getNonReferenceType();
  if (Parameter.isParameterPack())
    return false;
  if (Given.Value && isFloating(Given.Value->Type))
    return isFloating(classify(Wanted));
  return classOf(Given.Type) == classOf(Wanted);
}

void Evaluator::constructByDefault(Ref Object, QualType Type, const Expr *Site) {
  const CXXRecordDecl *Class = classify(Type) == NumberType::None ? classOf(Type) : nullptr;
  if (Type.isNull() || Type->isReferenceType() || Flow.isFull())
    return;
  if (Type->isArrayType() || isFixedArray(Type))
    return constructByDefault({Mem.pointee(Object.Object)}, elementType(Type), Site);
  for (auto [Index, Part] : llvm::enumerate(tupleParts(Type)))
    constructByDefault(Mem.part(Object, Index), Part, Site);
  if (!isUsersClass(Class))
    return;
  if (auto Constructors = constructorsFor(*Class, 0); !Constructors.empty())
    return runConstructor(Object, *Constructors.front(), {}, Site);
  // A template may derive from itself, and an initialiser make another of its class.
  if (!Constructing.insert(Class).second) {
    Object.Object->Unknown = true;
    return;
  }
  const llvm::scope_exit Done([&] { Constructing.erase(Class); });
  const llvm::SaveAndRestore InClass(Build.Active->ThisObject, Object);
  for (const CXXBaseSpecifier &Base : Class->bases())
    constructByDefault(Object, Base.getType(), Site);
  for (const FieldDecl *Field : Class->fields()) {
    if (const Expr *Init = initializerOf(*Field, *Class))
      initializeMember(Object, *Field, Init);
    else if (!Field->getType()->isScalarType())
      constructByDefault(Mem.field(Object, Field->getIdentifier(), Field), Field->getType(), Site);
  }
}

void Evaluator::runConstructor(Ref Object, const FunctionDecl &Constructor,
                               llvm::ArrayRef<Ref> Arguments, const Expr *Site) {
  const FunctionDecl *Definition = definitionOf(&Constructor);
  if (!Definition || !mayEnter(Definition, Site)) {
    callUnseen({.Site = Site, .Object = Object, .Callee = &Constructor}, Arguments, Op::Escape);
    Object.Object->Unknown = true;
    return;
  }
  llvm::SmallVector<Ref, 4> All(Arguments);
  for (const ParmVarDecl *Each : Constructor.parameters().drop_front(
           std::min<size_t>(Arguments.size(), Constructor.getNumParams())))
    if (Each->hasDefaultArg() && !Each->hasUnparsedDefaultArg())
      All.push_back(eval(Each->hasUninstantiatedDefaultArg() ? Each->getUninstantiatedDefaultArg()
                                                             : Each->getDefaultArg()));
  enter(Definition, Object, All);
}

Ref Evaluator::copyByLibrary(Ref Original, const Expr *Site) {
  const QualType Type = Original.Object->Type;
  const CXXRecordDecl *Class = classify(Type) == NumberType::None ? classOf(Type) : nullptr;
  if (!isUsersClass(Class))
    return Original;
  const auto Found =
      llvm::find_if(Class->ctors(), [](const auto *Each) { return isUsersCopy(*Each); });
  if (Found == Class->ctor_end())
    return Original;
  const Ref Copy{Mem.allocate(Type.getUnqualifiedType())};
  Mem.copy(Copy, Original);
  runConstructor(Copy, **Found, Original, Site);
  return Copy;
}

void Evaluator::fillElements(Cell *Elements, Ref Source, bool KeepsOld) {
  Mem.zip({Elements}, Source, [&](Ref To, Ref From) {
    if (!From.Object->Value && !From.Object->Unknown) {
      To.Object->Unknown = true;
      return;
    }
    Node *Value = Build.convert(Mem.readCopied(From), classify(To.Object->Type), nullptr);
    // A class's zero is mostly overwritten, which the one cell for all elements cannot show.
    if (KeepsOld && Value->Value && Value->Value->Value == 0 && To.Object != Elements)
      To.Object->Unknown = true;
    else if (KeepsOld)
      Mem.add(To.Object, Value);
    else
      Mem.overwrite(To.Object, Value);
  });
}

void Evaluator::copyElements(Cell *Elements, Ref Source, const Expr *Site) {
  Cell *Given = Mem.pointee(Source.Object);
  // A conversion to an integer or a class runs in the library.
  if (isFloating(classify(Given->Type)) && !Elements->Type.isNull() &&
      !Elements->Type->isDependentType() && !Elements->Type->isVoidType() &&
      !isFloating(classify(Elements->Type))) {
    sink(Source, Op::Escape, Site);
    Flow.Handovers.back().Lasting = false;
  }
  Mem.transfer(Elements, Given);
}

bool Evaluator::addElement(Cell *Elements, llvm::ArrayRef<Ref> Arguments, const Expr *Site) {
  const QualType Type = Elements->Type;
  if (!hasUsersConstructor(Type))
    return false;
  if (Arguments.size() == 1 && classOf(Arguments.front().Object->Type) == classOf(Type)) {
    fillElements(Elements, copyByLibrary(Arguments.front(), Site), /*KeepsOld=*/true);
    return true;
  }
  if (Arguments.empty()) {
    Ref Made{Mem.allocate(Type)};
    constructByDefault(Made, Type, Site);
    fillElements(Elements, Made, /*KeepsOld=*/true);
    return true;
  }
  // Which constructor the library picks is not known, so each with that many parameters runs.
  const CXXRecordDecl *Class = classOf(Type);
  const auto Constructors = isUsersClass(Class) ? constructorsFor(*Class, Arguments.size())
                                                : llvm::SmallVector<const FunctionDecl *, 2>();
  for (const FunctionDecl *Each : Constructors) {
    // What it may convert first, or give to another constructor, is out of sight.
    for (auto [Argument, Parameter] : llvm::zip(Arguments, Each->parameters()))
      if (Class->hasInheritedConstructor() || !takesAsItIs(*Parameter, Argument))
        sink(Argument, Op::Escape, Site);
    Ref Made{Mem.allocate(Type)};
    runConstructor(Made, *Each, Arguments, Site);
    fillElements(Elements, Made, /*KeepsOld=*/true);
  }
  return !Constructors.empty();
}

Ref Evaluator::lookUp(Ref Container, Node *Key, const Expr *Site) {
  Ref Element = Mem.element(Container, Key);
  if (!isMap(Container.Object->Type))
    return Element;
  if (isFloating(Key->Type))
    Build.make(Op::Escape, NumberType::None, Site, Key);
  Ref Mapped = Mem.part(Element, 1);
  if (isa<CXXOperatorCallExpr>(Site))
    addElement(Mapped.Object, {}, Site);
  return Mapped;
}

std::optional<Ref> Evaluator::callMaker(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  const Ref Result{Mem.unknown(Made.Site->getType())};
  const Ref Owner = Made.Object.Object ? Made.Object : Result;
  const bool IsMap = isMap(Owner.Object->Type);
  if (elementType(Owner.Object->Type).isNull())
    return std::nullopt;
  Cell *Elements = Mem.pointee(Owner.Object);
  // A position comes first, and then a count or a key.
  if (isLibraryIterator(Made.Site->getType()) && !Arguments.empty() &&
      isLibraryIterator(Arguments.front().Object->Type))
    Arguments = Arguments.drop_front();
  if (Made.Known->Arguments.starts_with("n") || IsMap) {
    if (Arguments.empty() ||
        (!IsMap && classify(Arguments.front().Object->Type) != NumberType::Integer &&
         Mem.read(Arguments.front())->Type != NumberType::Integer))
      return std::nullopt;
    if (IsMap)
      sink(Arguments.front(), Op::Escape, Made.Site);
    Arguments = Arguments.drop_front();
  }
  if (!Made.Object.Object && ownsArray(Owner.Object->Type))
    Arguments = {};
  if (IsMap)
    Elements = Mem.part({Elements}, 1).Object;
  if (Made.Known->Kind == CallKind::Refill && Arguments.size() == 1)
    fillElements(Elements, Arguments.front(), /*KeepsOld=*/false);
  else if (Arguments.size() == 1 && classify(Elements->Type) != NumberType::None)
    fillElements(Elements, Arguments.front(), /*KeepsOld=*/true);
  else if (!addElement(Elements, Arguments, Made.Site))
    return std::nullopt;
  // What emplace() returns leads to the new element.
  if (Made.Site->isLValue())
    return Ref{Elements};
  if (Made.Object.Object && !Made.Site->getType()->isVoidType())
    sink(Owner, Op::Escape, Made.Site);
  return Result;
}

} // namespace infimum
