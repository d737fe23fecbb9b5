// The part of Memory that copies one object to another, field by field.
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/Memory.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/ScopeExit.h"

using namespace clang;

namespace infimum {

static void forEachField(const CXXRecordDecl *Record,
                         llvm::function_ref<void(const FieldDecl *)> Visit) {
  if (!Record || !Record->hasDefinition() || Record->isLambda())
    return;
  for (const CXXBaseSpecifier &Base : Record->bases())
    forEachField(Base.getType()->getAsCXXRecordDecl(), Visit);
  for (const FieldDecl *Field : Record->fields())
    // One that did not compile can be of its own class.
    if (Field->getIdentifier() && !(Field->isInvalidDecl() && Field->getType()->isRecordType()))
      Visit(Field);
}

static bool isTemporary(const Cell &Object) {
  return Object.Where == Space::Register &&
         (!Object.Declared || isa<FunctionDecl>(Object.Declared));
}

// A temporary is really made in its final place. A class that is not copied as bytes may point the
// copy at itself.
static bool innerPointersMove(const Cell &Original) {
  const CXXRecordDecl *Class =
      Original.Type.isNull() ? nullptr
                             : Original.Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return isUsersClass(Class) && (isTemporary(Original) || !Class->isTriviallyCopyable());
}

static void addOnce(llvm::SmallVectorImpl<Cell *> &List, Cell *Added) {
  if (!llvm::is_contained(List, Added))
    List.push_back(Added);
}

// What leads from Original to a part of itself leads from Copy to that part of Copy.
static void moveInnerPointers(Cell *Copy, Cell *Original) {
  llvm::SmallMapVector<Cell *, Cell *, 8> Copies;
  Copies.insert({Original, Copy});
  for (size_t Next = 0; Next < Copies.size(); ++Next) {
    const auto [From, To] = Copies.begin()[Next];
    // A reference, which both still share, is no part.
    for (const auto &[Name, Field] : From->Fields)
      if (Cell *Twin = To->Fields.lookup(Name); Twin && Twin != Field)
        Copies.insert({Field, Twin});
    if (isArray(From) && From->Pointee && To->Pointee && To->Pointee != From->Pointee)
      Copies.insert({From->Pointee, To->Pointee});
  }
  const auto Move = [&](Cell *&Target) {
    Cell *Moved = Copies.lookup(Target);
    // Or the copy of a named object leaves this pointer as it is.
    if (Moved && !isTemporary(*Original))
      addOnce(Moved->Aliases, Target);
    Target = Moved ? Moved : Target;
  };
  for (const auto [From, To] : Copies) {
    llvm::for_each(llvm::make_second_range(To->Fields), Move);
    Move(To->Pointee);
    if (From->IsHandedOver && isTemporary(*Original)) {
      To->IsHandedOver = true;
      addOnce(To->Aliases, From);
    }
    // On another path, it leads to the object's own buffer.
    for (Cell *Former : From->FormerPointees)
      if (Cell *Moved = Copies.lookup(Former); Moved && To->Pointee) {
        addOnce(To->FormerPointees, Moved);
        addOnce(To->Pointee->Aliases, Moved);
      }
  }
}

// An array of floats is read as a float4, or as a struct around an array.
void Memory::zipIntoMembers(Ref Target, Ref Source, llvm::function_ref<void(Ref, Ref)> Visit) {
  const QualType Type = Target.Object->Type;
  const auto Fill = [&](Ref Part) {
    if (isFloating(classify(Part.Object->Type)))
      Visit(Part, Source);
    else
      zipIntoMembers(Part, Source, Visit);
  };
  if (Type.isNull() || classify(Type) != NumberType::None || Type->isUnionType())
    return;
  if (Type->isArrayType() || isFixedArray(Type))
    Fill({pointee(Target.Object), Target.Address});
  else
    forEachField(Type->getAsCXXRecordDecl(), [&](const FieldDecl *Field) {
      if (!Field->getType()->isScalarType() || isFloating(classify(Field->getType())))
        Fill(field(Target, Field->getIdentifier(), Field));
    });
}

void Memory::zip(Ref Target, Ref Source, llvm::function_ref<void(Ref, Ref)> Visit) {
  Cell *To = Target.Object, *From = Source.Object;
  // An optional is assigned a value, another optional, or nothing.
  if (isHolder(To->Type) || (To->Type.isNull() && isHolder(From->Type))) {
    const CXXRecordDecl *Given = From->Type.isNull() ? nullptr : From->Type->getAsCXXRecordDecl();
    To->Type = To->Type.isNull() ? From->Type : To->Type;
    if (To != From && !(Given && Given->isEmpty()))
      zip(element(Target), isHolder(From->Type) ? element(Source) : Source, Visit);
    return;
  }
  if (To->Type.isNull() || (To->Type->isDependentType() && !From->Type.isNull() &&
                            classify(From->Type) == NumberType::None))
    To->Type = From->Type.isNull() || !isArray(From) ? From->Type : To->Type;
  // An untyped buffer holds whatever is read from it.
  bool IsUntyped =
      !From->Type.isNull() && !To->Type.isNull() &&
      (From->Type->isVoidType() || (From->Type->isCharType() && !To->Type->isScalarType()));
  QualType Type = From->Type.isNull() || IsUntyped ? To->Type : From->Type;
  NumberType Number = classify(Type);
  if (Number != NumberType::None && (IsUntyped || (From->Fields.empty() && !From->Pointee))) {
    if (isFloating(Number))
      zipIntoMembers(Target, Source, Visit);
    Visit(Target, Source);
    return;
  }
  // A struct around an array is stored to an array of floats.
  if (isArray(From) && isFloating(classify(To->Type)))
    return zip(Target, {pointee(From), Source.Address}, Visit);
  To->Function = From->Function;
  To->Captured = From->Captured;
  To->Origin = From->Origin;
  To->OriginFrame = From->OriginFrame;
  // An object can lead back to itself, through a reference or a type that is not known.
  if (To == From || Build.Flow.isFull() || llvm::is_contained(Copying, From))
    return;
  if (!Type.isNull() && Type->isUnionType()) {
    Visit(Target, Source);
    if (From->Pointee)
      point(To, From->Pointee);
    return;
  }
  Copying.append({To, From});
  const llvm::scope_exit Done([&] {
    Copying.pop_back_n(2);
    if (Copying.empty() && innerPointersMove(*From))
      moveInnerPointers(To, From);
  });
  if (isArray(To) && isArray(From)) {
    // All of one array is assigned, so nothing that it held is left.
    pointee(To)->Consumed |= To->Where == Space::Register;
    zip({pointee(To), Target.Address}, {pointee(From), Source.Address}, Visit);
    return;
  }
  if (auto Parts = tupleParts(Type); !Parts.empty())
    return zipParts(Target, Source, Parts, Visit);
  const CXXRecordDecl *Record = Type.isNull() ? nullptr : Type->getAsCXXRecordDecl();
  // The copies of a handle, such as a tensor, share its elements.
  bool IsHandle = Record && Record->hasDefinition() && !Record->isLambda() &&
                  (Record->field_empty() || !Record->isTriviallyCopyable());
  if (!Record || IsHandle || From->Pointee || !elementType(Type).isNull())
    point(To, pointee(From));
  if (!Record && From->Fields.empty()) {
    if (!isArray(From) && (From->Value || From->Unknown || From->Where != Space::Register))
      Visit(Target, Source);
    return;
  }
  // What was stored to it as a whole, by another type, is in none of its members.
  if (Record && From->Value && isFloating(From->Value->Type) &&
      llvm::none_of(llvm::make_second_range(From->Fields), [](const Cell *Field) {
        return Field->Value && isFloating(Field->Value->Type);
      })) {
    zipIntoMembers(Target, Source, Visit);
    Visit(Target, Source);
  }
  llvm::SmallMapVector<const IdentifierInfo *, const ValueDecl *, 4> Names;
  for (const auto &[Name, Field] : From->Fields)
    Names.insert({Name, Field->Declared});
  // The insides of a library's class are never read, except in a pair or a vector type.
  if (Record && Record->hasDefinition() &&
      (isUserCode(*Record) || Record->isTriviallyCopyable() || Record->isStruct()))
    forEachField(Record, [&](const FieldDecl *Field) { Names[Field->getIdentifier()] = Field; });
  To->Unknown |= From->Unknown && To->Where == Space::Register;
  for (const auto &[Name, Declared] : Names) {
    Ref Part = field(Source, Name, Declared);
    if (Declared && Declared->getType()->isReferenceType())
      To->Fields[Name] = Part.Object;
    else
      zip(field(Target, Name, Declared), Part, Visit);
  }
}

void Memory::zipParts(Ref Target, Ref Source, llvm::ArrayRef<QualType> Types,
                      llvm::function_ref<void(Ref, Ref)> Visit) {
  auto Wanted = tupleParts(Target.Object->Type);
  for (auto [Index, Type] : llvm::enumerate(Types)) {
    Ref Part = part(Source, Index, Type);
    // A reference is bound when its tuple is made, and assigned through after that.
    if (Index < Wanted.size() && Wanted[Index]->isReferenceType() && !Target.Object->Unknown &&
        !Target.Object->Fields.contains(partName(Index)))
      bindPart(Target, Index, Part);
    else
      zip(part(Target, Index, Type), Part, Visit);
  }
}

// A long list is no set of seeds, so the search ends early.
static bool holdsFewConstants(const Node *Content) {
  constexpr unsigned MostNodes = 256;
  llvm::SmallVector<const Node *> Pending = {Content};
  for (unsigned Count = 0; Count < MostNodes && !Pending.empty(); ++Count) {
    const Node *Each = Pending.pop_back_val();
    if (!Each->Value && Each->Kind != Op::Store && (Each->Kind != Op::Merge || Each->Home))
      return false;
    for (const Edge &Input : Each->Inputs)
      if (!Input.Stale)
        Pending.push_back(Input.From);
  }
  return Pending.empty();
}

Node *Memory::readCopied(Ref Source) {
  const Cell &Object = *Source.Object;
  // One that is older than a loop may get more in a later round.
  const bool IsSettled = Object.Where == Space::Local && Object.Value && !Object.Unknown &&
                         (Loops.empty() || Object.Born > Loops.back().Start) &&
                         llvm::any_of(Copying, isArray);
  return IsSettled && holdsFewConstants(Object.Value) ? Object.Value : read(Source);
}

void Memory::copy(Ref Target, Ref Source) {
  zip(Target, Source, [&](Ref To, Ref From) {
    // Copying what was never set sets nothing.
    const Cell *Object = From.Object;
    if (Object->Value || Object->Unknown || Object->Where != Space::Register)
      write(To, readCopied(From));
  });
}

} // namespace infimum
