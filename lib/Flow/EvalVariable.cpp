// Variables and members: which cell a name stands for.
#include "Flow/Boundary.h"
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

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
    // Its initialiser may take its address.
    Build.Active->Variables[Variable] = Object = {Mem.allocate(Type, Space::Register, Variable)};
    if (Init)
      initialize(Object, Init, Type);
    else if (const CXXRecordDecl *Class = Type->isDependentType() ? classOf(Type) : nullptr)
      initializeMembers(Object, Class, nullptr);
    handOverToDestructors(Object.Object, Type, Init);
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
  else if (Type->isArrayType() || isFixedArray(Type))
    for (const BindingDecl *Binding : Decomposed->bindings())
      Build.Active->Variables[Binding] =
          Mem.element(Object, Build.make(Op::Data, NumberType::Integer, nullptr));
  else if (Class && Class->getNumFields() == Decomposed->bindings().size())
    for (auto [Binding, Field] : llvm::zip(Decomposed->bindings(), Class->fields()))
      Build.Active->Variables[Binding] = Mem.field(Object, Field->getIdentifier(), Field);
  else
    sink(Object, Op::Escape, Variable->getInit());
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
  Object->Broken |= Type->isPointerType() && lostInitializer(Definition);
  Globals[Variable] = Object;
  if (!IsConstant && !IsShared && isUserCode(*Variable))
    Object->Inlets = Object->Outlets = {Flow.port(globalPort(Variable))};
  // A variable whose address it starts from may be read through it.
  if (Init && !Type->isArithmeticType())
    contains(Init, [&](const Stmt *Each) {
      const auto *Name = dyn_cast<DeclRefExpr>(Each);
      if (const auto *Other = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
          Other && Other->hasGlobalStorage() && !Other->getType().isConstQualified())
        sink(global(Other), Op::Escape, Name);
      return false;
    });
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

// All the `extern __shared__` arrays of one launch are the same memory.
void Evaluator::joinDynamicShared(Cell *Elements) {
  const Frame *Launch = Build.Active;
  while (Launch->Caller && !Launch->Function->hasAttr<CUDAGlobalAttr>())
    Launch = Launch->Caller;
  Cell *First = DynamicShared.try_emplace(Launch, Elements).first->second;
  if (First == Elements || llvm::is_contained(First->Aliases, Elements))
    return;
  First->Aliases.push_back(Elements);
  Mem.pun(First);
  Mem.pun(Elements);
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

  // Where its initialiser is lost, other code may know the same memory by another name.
  if (Variable && Found.Object->Broken && !isa<ParmVarDecl>(Variable) &&
      (Variable->getType()->isReferenceType() ||
       classify(Variable->getType()) == NumberType::None) &&
      LostVariables.insert(Found.Object).second)
    Flow.Handovers.push_back({Found.Object, nullptr, Name, true, /*IsHidden=*/true});

  if (Variable && Variable->hasAttr<CUDASharedAttr>() && Variable->hasExternalStorage())
    joinDynamicShared(Mem.pointee(Found.Object));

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

} // namespace infimum
