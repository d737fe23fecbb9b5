// The part of Memory for storage that is used as more than one type.
//
//   After `((float *)&v)[k] = m`, m may be in v.x as well as in v.y. Each view keeps its own cells,
//   and they all become aliases, so that a walk loses nothing.
#include "Flow/Inventory.h"
#include "Flow/Memory.h"
#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace infimum {

// Object, and the cells that lie in its own bytes.
static llvm::SetVector<Cell *> partsWithin(Cell *Object) {
  llvm::SetVector<Cell *> Parts;
  Parts.insert(Object);
  for (size_t Next = 0; Next < Parts.size(); ++Next) {
    const Cell &Part = *Parts[Next];
    for (Cell *Field : llvm::make_second_range(Part.Fields))
      if (Field->Born == Part.Born)
        Parts.insert(Field);
    // A number or a union has elements only as the array that another view sees there.
    if (Part.Pointee && !Part.Type.isNull() &&
        (isArray(&Part) || isFixedArray(Part.Type) || Part.Type->isUnionType() ||
         isFloating(classify(Part.Type))))
      Parts.insert(Part.Pointee);
  }
  return Parts;
}

static bool isBytes(QualType Type) {
  return Type->isVoidType() || Type->isCharType() || Type->isStdByteType();
}

void Memory::viewAs(Cell *Object, QualType Type) {
  const auto IsKnown = [](QualType Each) {
    return !Each.isNull() && !Each->isDependentType() && !Each->isPointerType();
  };
  if (!IsKnown(Type) || isBytes(Type) || (!Object->Type.isNull() && Object->Type->isPointerType()))
    return;
  // Bytes have the type that they are first used as.
  const bool HasType = IsKnown(Object->Type) && !isBytes(Object->Type);
  const QualType Own = HasType ? Object->Type : FirstViews.try_emplace(Object, Type).first->second;
  Object->IsPunned |= !HasType;
  if (!ASTContext::hasSameUnqualifiedType(Own, Type))
    pun(Object);
}

void Memory::pun(Cell *Object) {
  Object->IsPunned = true;
  Punned.insert(Object);
  // A read of a scalar just gives its last value, and an alias would not reach that.
  if (Object->Where == Space::Register && classOf(Object->Type) &&
      classify(Object->Type) == NumberType::None)
    for (Cell *Part : partsWithin(Object))
      if (Part->Where == Space::Register && (Part->Type.isNull() || !Part->Type->isPointerType()))
        Part->Where = Space::Local;
}

void Memory::aliasViews() {
  for (Cell &Each : Build.Flow.Cells)
    if (const Node *Whole = Each.Given ? Each.Given : Each.Value;
        (Whole && isFloating(Whole->Type) && !Each.Fields.empty()) ||
        (Each.Pointee && !Each.Type.isNull() && Each.Type->isUnionType()))
      Punned.insert(&Each);
  for (Cell *Each : Punned)
    for (Cell *Part : partsWithin(Each))
      if (Part != Each && (Part->Type.isNull() || !(Part->Type->isPointerType() || isArray(Part))))
        Build.Flow.Overlaps.emplace_back(Each, Part);
}

} // namespace infimum
