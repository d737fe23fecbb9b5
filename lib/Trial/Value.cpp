#include "Trial/Value.h"
#include "llvm/ADT/Twine.h"

using llvm::APFloat;

namespace infimum::trial {

const llvm::fltSemantics &semanticsOf(Scalar Type) {
  assert(Type.isFloat() && "an integer has no floating-point format");
  return Type.Kind == Format::Half     ? APFloat::IEEEhalf()
         : Type.Kind == Format::BFloat ? APFloat::BFloat()
         : Type.Kind == Format::Float  ? APFloat::IEEEsingle()
                                       : APFloat::IEEEdouble();
}

APFloat toFloat(Scalar Type, std::uint64_t Bits) {
  return {semanticsOf(Type), llvm::APInt(Type.Bits, Bits & Type.mask())};
}

double toDouble(Scalar Type, std::uint64_t Bits) {
  if (Type.Kind == Format::Float)
    return std::bit_cast<float>(static_cast<std::uint32_t>(Bits));
  return Type.Kind == Format::Double ? std::bit_cast<double>(Bits)
                                     : toFloat(Type, Bits).convertToDouble();
}

std::uint64_t fromDouble(Scalar Type, double Value) {
  APFloat Rounded(Value);
  bool Inexact = false;
  Rounded.convert(semanticsOf(Type), APFloat::rmNearestTiesToEven, &Inexact);
  return bitsOf(Rounded);
}

void Status::stop(Ending How, const llvm::Twine &Reason) {
  if (isRunning()) {
    End = How;
    Why = Reason.str();
  }
}

} // namespace infimum::trial
