// Calls of code that is not expanded: what it is given, and what it may hand back.
#include "Flow/Boundary.h"
#include "Flow/Effects.h"
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"

using namespace clang;

namespace infimum {

void Evaluator::sink(Ref Object, Op Use, const Expr *Site, const Port *Outlet) {
  const llvm::SetVector<Cell *> Parts = reachableFrom(Object.Object);
  if (Use != Op::Print) {
    keepLambdasAmong(Parts.getArrayRef());
    Flow.Handovers.push_back({Object.Object, Outlet, Site, true, Use == Op::Hidden});
    for (Cell *Part : Parts)
      Part->IsHandedOver = true;
  }
  for (Cell *Part : Parts)
    if (Part->Value && Part->Value->Type != NumberType::None)
      Build.make(Use, NumberType::None, Site, Mem.read({Part}))->Outlet = Outlet;
}

llvm::SmallVector<Node *, 4> Evaluator::floatsAmong(llvm::ArrayRef<Ref> Operands) {
  llvm::SmallVector<Node *, 4> Floats;
  for (Ref Each : Operands)
    if (Each.Object->Value && isFloating(Each.Object->Value->Type))
      Floats.push_back(Mem.read(Each));
  return Floats;
}

Ref Evaluator::madeFrom(QualType Type, llvm::ArrayRef<Node *> Given, Op Use) {
  Cell *Result = Mem.unknown(Type);
  Result->Broken = Use == Op::Hidden;
  if (!Given.empty())
    Mem.clobber(Result, Given);
  if (Use != Op::Other && (Result->Value || isFloating(classify(Type)))) {
    Node *Value = Mem.read({Result});
    (Value->Kind == Op::Merge ? Value->input(0) : Value)->Opaque = true;
  }
  return {Result};
}

static bool leadsToMemory(QualType Type) {
  return !Type.isNull() && (Type->isPointerType() || Type->isArrayType());
}

void Evaluator::handOver(const Call &Made, Ref Argument, unsigned Slot, Op Use) {
  if (leadsToMemory(Argument.Object->Type))
    Mem.pointee(Argument.Object);
  if (Use == Op::Other) {
    sink(Argument, Op::Escape, Made.Site);
    Flow.Handovers.back().Lasting = false;
    return;
  }
  // A function of the project's has a summary, in this unit or in another.
  if (Use != Op::Escape || !Made.Callee ||
      (Slot != Port::Object && Slot >= Made.Callee->getNumParams()))
    return sink(Argument, Use, Made.Site);
  sink(Argument, Use, Made.Site, Flow.port(functionPort(Made.Callee, PortKind::Into, Slot)));
  QualType Type = Slot == Port::Object ? QualType() : Made.Callee->getParamDecl(Slot)->getType();
  QualType Target = Type.isNull() ? Type : Type->getPointeeType();
  if (!Target.isNull() && Target.isConstQualified() && classify(Target) != NumberType::None)
    return;
  if (classify(Argument.Object->Type) == NumberType::None || Type.isNull() ||
      Type->isReferenceType())
    Argument.Object->Inlets.push_back(Flow.port(functionPort(Made.Callee, PortKind::OutOf, Slot)));
}

// Whether Operation leaves too little of an address to get back to its memory.
static bool testsAlignment(const Node *Operation) {
  constexpr double Page = 4096;
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Operation->Source);
  if (!Binary || Operation->Kind != Op::Other)
    return false;
  const Constant *Mask = Operation->input(1)->Value;
  return Binary->getOpcode() == BO_Rem ||
         (Binary->getOpcode() == BO_And && Mask && Mask->Value >= 0 && Mask->Value < Page);
}

void Evaluator::handOverAddresses() {
  for (auto [Address, Memory] : Addresses) {
    NodeSet Copies = downstream(Address, [](const Node *, const Node *User) {
      return !isCondition(User->Kind) && User->Kind != Op::Print && !testsAlignment(User);
    });
    if (llvm::any_of(Copies, [](const Node *Each) {
          return Each->Kind == Op::Escape || llvm::any_of(Each->Holders, [](const Cell *Holder) {
                   return Holder->Where != Space::Register ||
                          isa_and_nonnull<FieldDecl>(Holder->Declared);
                 });
        }))
      Flow.Handovers.push_back({Memory, nullptr, Address->Source});
  }
}

// Most only release memory.
static FloatEffect effectOf(const CXXDestructorDecl &Destructor) {
  if (definitionOf(&Destructor))
    return effectOnFloats(Destructor);
  const bool HasFloats = llvm::any_of(Destructor.getParent()->fields(), [](const FieldDecl *Each) {
    return isFloating(classify(Each->getType()));
  });
  return HasFloats ? FloatEffect::Stores : FloatEffect::None;
}

static bool mayLeadOutside(const CXXRecordDecl &Class) {
  return Class.getNumBases() > 0 || llvm::any_of(Class.fields(), [](const FieldDecl *Each) {
           return classify(Each->getType()) == NumberType::None ||
                  Each->getType()->isReferenceType();
         });
}

// Destructors are not run in their place, so their summaries speak for them.
void Evaluator::handOverToDestructors(Cell *Object, QualType Type, const Expr *Site) {
  llvm::SmallSetVector<const CXXRecordDecl *, 4> Classes;
  const auto Add = [&](QualType Part) {
    const CXXRecordDecl *Class =
        Part.isNull() ? nullptr : Part->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (Class && Class->hasDefinition() && !Class->hasTrivialDestructor())
      Classes.insert(Class);
  };
  Add(Type);
  for (size_t Next = 0; Next < Classes.size(); ++Next) {
    const CXXRecordDecl *Class = Classes[Next];
    if (!isUserCode(*Class)) {
      Add(elementType(Unit.Context.getCanonicalTagType(Class)));
      continue;
    }
    for (const CXXBaseSpecifier &Base : Class->bases())
      Add(Base.getType());
    for (const FieldDecl *Field : Class->fields())
      Add(Field->getType());
    const CXXDestructorDecl *Destructor = Class->getDestructor();
    if (!Destructor || !Destructor->isUserProvided())
      continue;
    keepLambdasAmong(reachableFrom(Object).getArrayRef());
    const FloatEffect Effect = effectOf(*Destructor);
    if (Effect == FloatEffect::None)
      continue;
    if (const FunctionDecl *Body = definitionOf(Destructor))
      Unit.NeedSummary.insert(Body);
    Flow.Handovers.push_back(
        {Object, Flow.port(functionPort(Destructor, PortKind::Into, Port::Object)), Site});
    // What it stores through a member would be read later, which no summary can show.
    if (Effect == FloatEffect::Stores && mayLeadOutside(*Class))
      Flow.Handovers.push_back({Object, nullptr, Site});
  }
}

void Evaluator::loseMembers(Ref Object, const Expr *Site) {
  // Another function's values come in by the members' own ports.
  if (const CXXRecordDecl *Class = classOf(Object.Object->Type); Class && Class->hasDefinition())
    for (const FieldDecl *Field : Class->fields())
      if (isFloating(classify(Field->getType())))
        Mem.field(Object, Field->getIdentifier(), Field);
  sink(Object, Op::Escape, Site);
}

// cudaHostGetDevicePointer(&mapped, host, 0) gives memory a second name, and
// cudaCreateTextureObject(&texture, &description, ...) a handle through which it is read later.
void Evaluator::linkOutputs(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  for (auto [Output, Parameter] : llvm::zip(Arguments, Made.Callee->parameters())) {
    QualType Written = Parameter->getType()->getPointeeType();
    if (Written.isNull() || Written.isConstQualified() ||
        !(Written->isPointerType() ||
          (Written->isUnsignedIntegerType() && Unit.Context.getTypeSize(Written) == 64)))
      continue;
    for (auto [Input, Declared] : llvm::zip(Arguments, Made.Callee->parameters())) {
      QualType Type = Declared->getType();
      if (Declared == Parameter || (!Type->isPointerType() && !Type->isReferenceType()))
        continue;
      Cell *Memory = leadsToMemory(Input.Object->Type) ? Mem.pointee(Input.Object) : Input.Object;
      if (Written->isPointerType())
        Mem.pointee(Mem.pointee(Output.Object))->Aliases.push_back(Memory);
      else
        Flow.Handovers.push_back({Memory, nullptr, Made.Site});
    }
  }
}

// Use is Other for a library's function, which keeps nothing that it is given.
Ref Evaluator::callUnseen(const Call &Made, llvm::ArrayRef<Ref> Arguments, Op Use) {
  QualType Returned = Made.Site->getType();
  if (!Made.Name.empty() && (!Made.Callee || Use == Op::Hidden))
    Flow.Undeclared.emplace_back(Made.Name, Made.Site);
  if (Node *Known = Use == Op::Other && Made.Callee && Returned == Made.Callee->getReturnType()
                        ? folded(Made.Site)
                        : nullptr)
    return number(Known);
  // tensor.data_ptr<float>() leads into its object, and does nothing else.
  if (Made.Object.Object && Returned->isPointerType() && llvm::all_of(Arguments, [](Ref Each) {
        return classify(Each.Object->Type) == NumberType::Integer;
      })) {
    Cell *Elements = Mem.pointee(Made.Object.Object);
    if (Elements->Type.isNull())
      Elements->Type = Returned->getPointeeType();
    return Mem.addressOf({Elements}, Returned);
  }

  llvm::SmallVector<Node *, 4> Numbers, Given = floatsAmong(Arguments);
  // What std::bind(), std::ref() or std::async() returns holds on to its arguments.
  const bool ResultKeeps = Use == Op::Other && isLibraryClass(Returned) &&
                           !isLibraryIterator(Returned) && tupleParts(Returned).empty();
  const bool IsOnContainer = Made.Object.Object && ownsElements(Made.Object.Object->Type);
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    if (ResultKeeps || IsOnContainer)
      keepCallable(Argument, Made.Site);
    else
      callBack(Argument, Made.Site);
    QualType Type = Made.Callee && Index < Made.Callee->getNumParams()
                        ? Made.Callee->getParamDecl(Index)->getType()
                        : Argument.Object->Type;
    QualType Target = leadsToMemory(Type)                               ? elementType(Type)
                      : !Type.isNull() && Type->isLValueReferenceType() ? Type.getNonReferenceType()
                                                                        : QualType();
    bool Writes = !Target.isNull() && !Target.isConstQualified();
    if (ResultKeeps && !ownsElements(Returned) && !Type.isNull() &&
        (Type->isReferenceType() || leadsToMemory(Type)))
      Flow.Handovers.push_back({Argument.Object, nullptr, Made.Site});
    if (Use == Op::Other && !Writes && (classify(Type) != NumberType::None || Type.isNull()))
      Numbers.push_back(Mem.read(Argument));
    else
      handOver(Made, Argument, Index, Use);
    if (Writes)
      Mem.clobber(leadsToMemory(Type) ? Mem.pointee(Argument.Object) : Argument.Object, Given);
  }
  if (Use == Op::Other && Made.Callee)
    linkOutputs(Made, Arguments);
  NumberType Number = classify(Returned);
  // A library's size() or resize() does not look at the elements.
  bool OnlyCounts = Use == Op::Other && Given.empty() &&
                    (Number == NumberType::Integer || Returned->isVoidType()) &&
                    Numbers.size() == Arguments.size();
  if (Made.Object.Object && !OnlyCounts)
    handOver(Made, Made.Object, Port::Object, Use);

  bool IsMathematics = !Numbers.empty() && Numbers.size() == Arguments.size() &&
                       !Made.Object.Object && Number != NumberType::None &&
                       (!isFloating(Number) || isFloating(Numbers.front()->Type));
  if (IsMathematics)
    return number(Build.pure(Op::Other, Number, Made.Site, Numbers, Made.Callee));
  for (Node *Each : Numbers)
    Build.make(Op::Escape, NumberType::None, Made.Site, Each);
  Ref Result = madeFrom(Returned, Given, Use);
  if (Use == Op::Escape && Made.Callee)
    Result.Object->Inlets.push_back(
        Flow.port(functionPort(Made.Callee, PortKind::OutOf, Port::Result)));
  // A pointer from out of sight may lead into an argument, or to memory that others read.
  if (Returned->isPointerType() || (Made.Site->isLValue() && Use != Op::Other)) {
    Cell *Memory = Returned->isPointerType() ? Mem.pointee(Result.Object) : Result.Object;
    for (Ref Each : Arguments)
      if (Each.Object->Pointee)
        Memory->Aliases.push_back(Each.Object->Pointee);
    if (Use != Op::Other)
      Flow.Handovers.push_back({Memory, nullptr, Made.Site, true, Use == Op::Hidden});
  }
  // An error may have left it without a type.
  if (Made.Site->containsErrors() && Returned->isDependentType())
    Flow.Handovers.push_back({Result.Object, nullptr, Made.Site, true, /*IsHidden=*/true});
  // So may what a library makes of a pointer: a descriptor, or the address as an integer.
  if (const auto *Pointer =
          llvm::find_if(Arguments, [](Ref Each) { return leadsToMemory(Each.Object->Type); });
      Use == Op::Other && Pointer != Arguments.end()) {
    if (Returned->isRecordType() && Number == NumberType::None && !isLibraryIterator(Returned) &&
        !ownsElements(Returned))
      Flow.Handovers.push_back({Result.Object, nullptr, Made.Site});
    else if (Arguments.size() == 1 && Returned->isUnsignedIntegerType())
      Addresses.emplace_back(Result.Object->Value = Build.make(Op::Data, Number, Made.Site),
                             Mem.pointee(Pointer->Object));
  }
  // So may an iterator, such as back_inserter(all) or table.find(key).
  if (Use == Op::Other && isLibraryIterator(Returned))
    for (Ref Each : llvm::concat<const Ref>(Arguments, llvm::ArrayRef(Made.Object)))
      if (Each.Object && (Each.Object->Pointee || ownsElements(Each.Object->Type)))
        Mem.pointee(Result.Object)->Aliases.push_back(Mem.pointee(Each.Object));
  return Result;
}

} // namespace infimum
