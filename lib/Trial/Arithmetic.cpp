#include "Trial/Arithmetic.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace infimum::trial {

static constexpr RoundingMode Nearest = APFloat::rmNearestTiesToEven;

static Word from(Scalar Type, std::uint64_t Bits, Word A, Word B = {}) {
  return {Bits & Type.mask(), A.Undefined || B.Undefined ? Type.mask() : 0};
}

static Word computeFloat(unsigned Opcode, Scalar Type, Word A, Word B) {
  APFloat Result = toFloat(Type, A.Bits), Other = toFloat(Type, B.Bits);
  switch (Opcode) {
  case Instruction::FAdd:
    Result.add(Other, Nearest);
    break;
  case Instruction::FSub:
    Result.subtract(Other, Nearest);
    break;
  case Instruction::FMul:
    Result.multiply(Other, Nearest);
    break;
  case Instruction::FDiv:
    Result.divide(Other, Nearest);
    break;
  case Instruction::FRem:
    Result.mod(Other);
    break;
  default:
    assert(Opcode == Instruction::FNeg && "not an operation on floats");
    Result.changeSign();
  }
  return from(Type, bitsOf(Result), A, B);
}

static Word divide(unsigned Opcode, Scalar Type, Word A, Word B, Status &State) {
  if (B.Bits == 0 || B.Undefined) {
    if (!B.Undefined)
      State.stop(Ending::Aborted, "it divides an integer by zero");
    return Word::undefined(Type);
  }
  APInt X(Type.Bits, A.Bits), Y(Type.Bits, B.Bits);
  APInt Result = Opcode == Instruction::UDiv   ? X.udiv(Y)
                 : Opcode == Instruction::SDiv ? X.sdiv(Y)
                 : Opcode == Instruction::URem ? X.urem(Y)
                                               : X.srem(Y);
  return from(Type, Result.getZExtValue(), A, B);
}

static Word shift(unsigned Opcode, Scalar Type, Word A, Word B) {
  auto Shifted = [&](std::uint64_t Bits) -> std::uint64_t {
    if (Opcode == Instruction::AShr)
      return (toSigned(Type, Bits) >> std::min<std::uint64_t>(B.Bits, 63)) & Type.mask();
    if (B.Bits >= Type.Bits)
      return 0;
    return Opcode == Instruction::Shl ? (Bits << B.Bits) & Type.mask() : Bits >> B.Bits;
  };
  return {Shifted(A.Bits), B.Undefined ? Type.mask() : Shifted(A.Undefined)};
}

Word computeBinary(unsigned Opcode, Scalar Type, Word A, Word B, Status &State) {
  // Bit operations keep track of single bits, since small values share a word with others.
  std::uint64_t Both = A.Undefined & B.Undefined;
  switch (Opcode) {
  case Instruction::Add:
    return from(Type, A.Bits + B.Bits, A, B);
  case Instruction::Sub:
    return from(Type, A.Bits - B.Bits, A, B);
  case Instruction::Mul:
    return from(Type, A.Bits * B.Bits, A, B);
  case Instruction::And:
    return {A.Bits & B.Bits, Both | (A.Undefined & B.Bits) | (A.Bits & B.Undefined)};
  case Instruction::Or:
    return {A.Bits | B.Bits, Both | (A.Undefined & ~B.Bits) | (~A.Bits & B.Undefined)};
  case Instruction::Xor:
    return {A.Bits ^ B.Bits, A.Undefined | B.Undefined};
  case Instruction::Shl:
  case Instruction::LShr:
  case Instruction::AShr:
    return shift(Opcode, Type, A, B);
  default:
    return Type.isFloat() ? computeFloat(Opcode, Type, A, B) : divide(Opcode, Type, A, B, State);
  }
}

Word compare(unsigned Predicate, Scalar Type, Word A, Word B) {
  auto Asked = static_cast<CmpInst::Predicate>(Predicate);
  bool Holds = Type.isFloat()
                   ? FCmpInst::compare(toFloat(Type, A.Bits), toFloat(Type, B.Bits), Asked)
                   : ICmpInst::compare(APInt(Type.Bits, A.Bits), APInt(Type.Bits, B.Bits), Asked);
  return from(Scalar::integer(1), Holds, A, B);
}

Word convert(unsigned Opcode, Scalar From, Scalar To, Word Value) {
  bool Ignored = false;
  switch (Opcode) {
  case Instruction::SExt:
    return {toSigned(From, Value.Bits) & To.mask(), toSigned(From, Value.Undefined) & To.mask()};
  case Instruction::FPExt:
  case Instruction::FPTrunc:
    return from(To, fromDouble(To, toDouble(From, Value.Bits)), Value);
  case Instruction::FPToSI:
  case Instruction::FPToUI: {
    APSInt Result(To.Bits, Opcode == Instruction::FPToUI);
    toFloat(From, Value.Bits).convertToInteger(Result, APFloat::rmTowardZero, &Ignored);
    return from(To, Result.getZExtValue(), Value);
  }
  case Instruction::SIToFP:
  case Instruction::UIToFP: {
    APFloat Result(semanticsOf(To));
    Result.convertFromAPInt(APInt(From.Bits, Value.Bits), Opcode == Instruction::SIToFP, Nearest);
    return from(To, bitsOf(Result), Value);
  }
  default:
    return {Value.Bits & To.mask(), Value.Undefined & To.mask()};
  }
}

Word extremum(Scalar Type, Word A, Word B, bool IsMax, bool NanWins) {
  APFloat X = toFloat(Type, A.Bits), Y = toFloat(Type, B.Bits);
  APFloat Result = NanWins ? (IsMax ? maximum(X, Y) : minimum(X, Y))
                           : (IsMax ? maximumnum(X, Y) : minimumnum(X, Y));
  return from(Type, bitsOf(Result), A, B);
}

Word integerExtremum(Scalar Type, Word A, Word B, bool IsMax, bool IsSigned) {
  bool IsLess = IsSigned ? toSigned(Type, A.Bits) < toSigned(Type, B.Bits) : A.Bits < B.Bits;
  return from(Type, IsLess == IsMax ? B.Bits : A.Bits, A, B);
}

std::optional<Word> computeUpdate(unsigned Kind, Scalar Type, Word Old, Word Value, Status &State) {
  using Atomic = AtomicRMWInst;
  static constexpr std::pair<Atomic::BinOp, unsigned> Plain[] = {
      {Atomic::Add, Instruction::Add},  {Atomic::Sub, Instruction::Sub},
      {Atomic::And, Instruction::And},  {Atomic::Or, Instruction::Or},
      {Atomic::Xor, Instruction::Xor},  {Atomic::FAdd, Instruction::FAdd},
      {Atomic::FSub, Instruction::FSub}};
  for (auto [Each, Opcode] : Plain)
    if (Each == Kind)
      return computeBinary(Opcode, Type, Old, Value, State);
  switch (Kind) {
  case Atomic::Xchg:
    return Value;
  case Atomic::Max:
  case Atomic::Min:
  case Atomic::UMax:
  case Atomic::UMin:
    return integerExtremum(Type, Old, Value, Kind == Atomic::Max || Kind == Atomic::UMax,
                           Kind == Atomic::Max || Kind == Atomic::Min);
  case Atomic::FMax:
  case Atomic::FMin:
    return extremum(Type, Old, Value, Kind == Atomic::FMax, /*NanWins=*/false);
  case Atomic::UIncWrap:
    return from(Type, Old.Bits >= Value.Bits ? 0 : Old.Bits + 1, Old, Value);
  case Atomic::UDecWrap:
    return from(Type, Old.Bits == 0 || Old.Bits > Value.Bits ? Value.Bits : Old.Bits - 1, Old,
                Value);
  default:
    return std::nullopt;
  }
}

} // namespace infimum::trial
