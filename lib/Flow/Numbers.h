// The number types that a reduction can have, and their values.
#ifndef INFIMUM_FLOW_NUMBERS_H
#define INFIMUM_FLOW_NUMBERS_H

#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <string>

namespace infimum {

/// A packed pair has the type of its halves, and types wider than double count as double.
enum class NumberType : std::uint8_t {
  None,
  Integer,
  Half,
  BFloat,
  Float,
  Double,
  Generic, ///< A template parameter, which is judged as if it were float.
};

inline bool isFloating(NumberType Type) {
  return Type != NumberType::None && Type != NumberType::Integer;
}
/// The type in which \p A and \p B are combined. A template parameter is the widest of all.
NumberType widerOf(NumberType A, NumberType B);

/// \p Value rounded to \p Type.
double roundTo(NumberType Type, double Value,
               llvm::RoundingMode Mode = llvm::RoundingMode::NearestTiesToEven);
/// The value of \p Type whose representation is the low end of \p Bits.
double fromBits(NumberType Type, std::uint64_t Bits);
double largest(NumberType Type);
double smallestNormal(NumberType Type);
/// Whether \p Value is no larger than FLT_MIN, or than what stands for that in \p Type.
bool isAtMostSmallest(NumberType Type, double Value);

/// The shortest text that reads back as \p Value in \p Type.
std::string formatNumber(NumberType Type, double Value);
/// The name of \p Type in messages.
llvm::StringRef typeName(NumberType Type);

} // namespace infimum

#endif
