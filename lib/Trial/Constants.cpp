// Flattens LLVM's types and constants into rows of scalars.
#include "llvm/IR/Constants.h"
#include "Trial/Memory.h"
#include "Trial/Program.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace infimum::trial {

static std::optional<Scalar> scalarOf(const Type *Of) {
  if (Of->isIntegerTy() && Of->getIntegerBitWidth() <= 64)
    return Scalar::integer(Of->getIntegerBitWidth());
  switch (Of->getTypeID()) {
  case Type::PointerTyID:
    return PointerType;
  case Type::HalfTyID:
    return HalfType;
  case Type::BFloatTyID:
    return BFloatType;
  case Type::FloatTyID:
    return FloatType;
  case Type::DoubleTyID:
    return DoubleType;
  default:
    return std::nullopt;
  }
}

static std::uint64_t elementCount(const Type *Of) {
  const auto *Lanes = dyn_cast<FixedVectorType>(Of);
  return Lanes              ? Lanes->getNumElements()
         : Of->isArrayTy()  ? Of->getArrayNumElements()
         : Of->isStructTy() ? Of->getStructNumElements()
                            : 0;
}

static bool flatten(Type *Of, std::int64_t Offset, const DataLayout &Data, Layout &Leaves) {
  constexpr size_t MostLeaves = 1 << 16;
  if (std::optional<Scalar> Single = scalarOf(Of)) {
    Leaves.push_back({Offset, *Single});
    return Leaves.size() <= MostLeaves;
  }
  auto *Record = dyn_cast<StructType>(Of);
  if (Record ? Record->isOpaque() : !isa<ArrayType, FixedVectorType>(Of))
    return Of->isVoidTy();
  for (std::uint64_t Index = 0; Index < elementCount(Of); ++Index) {
    Type *Element = Of->getContainedType(Record ? Index : 0);
    std::uint64_t Within = Record ? Data.getStructLayout(Record)->getElementOffset(Index)
                                  : Data.getTypeAllocSize(Element) * Index;
    if (!flatten(Element, Offset + Within, Data, Leaves))
      return false;
  }
  return true;
}

std::optional<Layout> layoutOf(Type *Of, const DataLayout &Data) {
  Layout Leaves;
  return flatten(Of, 0, Data, Leaves) ? std::optional(std::move(Leaves)) : std::nullopt;
}

static bool evaluateExpression(const ConstantExpr *Value, Program &Whole,
                               std::vector<Word> &Words) {
  std::optional<Scalar> Made = scalarOf(Value->getType());
  if (!Made || !scalarOf(Value->getOperand(0)->getType()) ||
      !evaluateConstant(Value->getOperand(0), Whole, Words))
    return false;
  if (const auto *Address = dyn_cast<GEPOperator>(Value)) {
    APInt Offset(Whole.data().getIndexTypeSizeInBits(Value->getType()), 0);
    bool IsKnown = Address->accumulateConstantOffset(Whole.data(), Offset);
    Words.back().Bits = advance(Words.back().Bits, Offset.getSExtValue());
    return IsKnown;
  }
  Words.back().Bits &= Made->mask();
  return Value->isCast();
}

bool evaluateConstant(const Constant *Value, Program &Whole, std::vector<Word> &Words) {
  if (const auto *Global = dyn_cast<GlobalValue>(Value)) {
    Words.push_back({addressOfSymbol(Whole.symbolFor(Global->getName()))});
    return true;
  }
  if (const auto *Expression = dyn_cast<ConstantExpr>(Value))
    return evaluateExpression(Expression, Whole, Words);
  std::optional<Scalar> Single = scalarOf(Value->getType());
  if (!Single) {
    for (unsigned Index = 0; Index < elementCount(Value->getType()); ++Index)
      if (const Constant *Element = Value->getAggregateElement(Index);
          !Element || !evaluateConstant(Element, Whole, Words))
        return false;
    return Value->getType()->isAggregateType() || Value->getType()->isVectorTy();
  }
  if (const auto *Integer = dyn_cast<ConstantInt>(Value))
    Words.push_back({Integer->getZExtValue()});
  else if (const auto *Float = dyn_cast<ConstantFP>(Value))
    Words.push_back({bitsOf(Float->getValueAPF())});
  else
    Words.push_back(Value->isNullValue() ? Word() : Word::undefined(*Single));
  return true;
}

} // namespace infimum::trial
