#include "Flow/Numbers.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include <array>
#include <charconv>
#include <cmath>

using llvm::APFloat;

namespace infimum {

NumberType widerOf(NumberType A, NumberType B) {
  for (NumberType Each : {NumberType::Generic, NumberType::Double, NumberType::Float,
                          NumberType::BFloat, NumberType::Half, NumberType::Integer})
    if (A == Each || B == Each)
      return Each;
  return NumberType::None;
}

static const llvm::fltSemantics &semantics(NumberType Type) {
  switch (Type) {
  case NumberType::Half:
    return APFloat::IEEEhalf();
  case NumberType::BFloat:
    return APFloat::BFloat();
  case NumberType::Float:
  case NumberType::Generic:
    return APFloat::IEEEsingle();
  default:
    return APFloat::IEEEdouble();
  }
}

double roundTo(NumberType Type, double Value, llvm::RoundingMode Mode) {
  APFloat Rounded(Value);
  bool Inexact = false;
  Rounded.convert(semantics(Type), Mode, &Inexact);
  return Rounded.convertToDouble();
}

double fromBits(NumberType Type, std::uint64_t Bits) {
  unsigned Width = APFloat::getSizeInBits(semantics(Type));
  return APFloat(semantics(Type), llvm::APInt(64, Bits).trunc(Width)).convertToDouble();
}

double largest(NumberType Type) {
  if (Type == NumberType::Float || Type == NumberType::Generic)
    return std::numeric_limits<float>::max();
  return &semantics(Type) == &APFloat::IEEEdouble()
             ? std::numeric_limits<double>::max()
             : APFloat::getLargest(semantics(Type)).convertToDouble();
}

double smallestNormal(NumberType Type) {
  return APFloat::getSmallestNormalized(semantics(Type)).convertToDouble();
}

bool isAtMostSmallest(NumberType Type, double Value) {
  return std::fabs(Value) <= std::max(smallestNormal(Type), smallestNormal(NumberType::Float));
}

std::string formatNumber(NumberType Type, double Value) {
  if (std::isnan(Value))
    return "nan";
  std::array<char, 32> Text{};
  char *End = &semantics(Type) == &APFloat::IEEEdouble()
                  ? std::to_chars(Text.begin(), Text.end(), Value).ptr
                  : std::to_chars(Text.begin(), Text.end(), static_cast<float>(Value)).ptr;
  return {Text.begin(), End};
}

llvm::StringRef typeName(NumberType Type) {
  switch (Type) {
  case NumberType::Half:
    return "half";
  case NumberType::BFloat:
    return "bfloat16";
  case NumberType::Double:
    return "double";
  default:
    return "float";
  }
}

} // namespace infimum
