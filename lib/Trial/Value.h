// The numbers that the interpreter computes with.
//
//   1.5f is the word {Bits = 0x3fc00000} of the scalar type {Float, 32}.
#ifndef INFIMUM_TRIAL_VALUE_H
#define INFIMUM_TRIAL_VALUE_H

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/MathExtras.h"
#include <string>

namespace infimum::trial {

enum class Format : std::uint8_t { Integer, Pointer, Half, BFloat, Float, Double };

/// The type of one number or pointer.
struct Scalar {
  Format Kind = Format::Integer;
  std::uint8_t Bits = 0; ///< Zero if there is no type.

  static constexpr Scalar integer(unsigned Bits) {
    return {Format::Integer, static_cast<std::uint8_t>(Bits)};
  }
  bool isFloat() const { return Kind != Format::Integer && Kind != Format::Pointer; }
  unsigned bytes() const { return (Bits + 7) / 8; }
  std::uint64_t mask() const { return llvm::maskTrailingOnes<std::uint64_t>(Bits); }
  bool operator==(const Scalar &) const = default;
};

inline constexpr Scalar PointerType{Format::Pointer, 64}, HalfType{Format::Half, 16},
    BFloatType{Format::BFloat, 16}, FloatType{Format::Float, 32}, DoubleType{Format::Double, 64};

/// The value of one scalar. Bits beyond its type are zero.
struct Word {
  std::uint64_t Bits = 0;
  std::uint64_t Undefined = 0; ///< The bits that come from memory which was never set.

  static Word undefined(Scalar Type) { return {0, Type.mask()}; }
};

/// One scalar inside a larger value.
struct Leaf {
  std::int64_t Offset = 0;
  Scalar Type;
};

const llvm::fltSemantics &semanticsOf(Scalar Type);
llvm::APFloat toFloat(Scalar Type, std::uint64_t Bits);
inline std::uint64_t bitsOf(const llvm::APFloat &Value) {
  return Value.bitcastToAPInt().getZExtValue();
}
/// This is exact, since a double holds every value of the other types.
double toDouble(Scalar Type, std::uint64_t Bits);
/// Rounds to the nearest value of \p Type.
std::uint64_t fromDouble(Scalar Type, double Value);
inline std::int64_t toSigned(Scalar Type, std::uint64_t Bits) {
  return llvm::SignExtend64(Bits, Type.Bits);
}

/// Why a run came to its end.
enum class Ending : std::uint8_t {
  Running,
  Finished,  ///< The function returned, or the program called exit().
  Aborted,   ///< The code failed an assertion, trapped or threw.
  BadAccess, ///< It used a pointer that leads nowhere.
  Undefined, ///< Its course depends on memory that was never set.
  OverBudget,
  Unsupported ///< The interpreter lacks something.
};

/// Whether a run goes on, and how much more it may do.
struct Status {
  Ending End = Ending::Running;
  std::string Why;
  std::int64_t Budget = 0; ///< In instructions.

  bool isRunning() const { return End == Ending::Running; }
  /// Only the first reason counts.
  void stop(Ending How, const llvm::Twine &Reason);
  /// Takes \p Cost off the budget, and returns whether the run goes on.
  bool spend(std::uint64_t Cost) {
    if (Cost > static_cast<std::uint64_t>(Budget))
      stop(Ending::OverBudget, "it runs for too long");
    else
      Budget -= Cost;
    return isRunning();
  }
};

} // namespace infimum::trial

#endif
