// The least and the greatest value of each kind of type.

#ifndef INFIMUM_DETAIL_IDENTITY_H
#define INFIMUM_DETAIL_IDENTITY_H

#include "formats.h"

namespace infimum {
namespace detail {

/// Shifts by less than the width, and never into the sign.
template <class T, class Wide = decltype(+some<T>())>
INFIMUM_HOST_DEVICE constexpr Wide signed_max() {
  return ((Wide(1) << (sizeof(T) * 8 - 2)) - 1) * 2 + 1;
}

template <class T, bool Least> INFIMUM_HOST_DEVICE constexpr T bound(Integer) {
  return static_cast<T>(-1) < static_cast<T>(1) && !Same<T, bool>::value
             ? static_cast<T>(Least ? ~signed_max<T>() : signed_max<T>())
             : static_cast<T>(Least ? 0 : -1);
}

template <class T> INFIMUM_HOST_DEVICE constexpr T greatest_real() {
#if INFIMUM_FINITE_MATH
  // numeric_limits may not know the extended types, so go by their layout. In bfloat16, 257 rounds
  // to 256.
  return static_cast<T>(
      sizeof(T) == 2
          ? (static_cast<T>(257) <= static_cast<T>(256) ? 3.3895313892515355e38L : 65504.0L)
      : sizeof(T) == 4 ? static_cast<long double>(__FLT_MAX__)
      : sizeof(T) == 8 ? static_cast<long double>(__DBL_MAX__)
                       : __LDBL_MAX__);
#elif defined(__CUDACC_RTC__)
  return static_cast<T>(__builtin_bit_cast(float, 0x7f800000));
#else
  return static_cast<T>(__builtin_huge_valf());
#endif
}

/// A constant, so that no long double is left in device code.
template <class T, bool Least> struct RealBound {
  static constexpr T value = Least ? -greatest_real<T>() : greatest_real<T>();
};

template <class T, bool Least> INFIMUM_HOST_DEVICE constexpr T bound(Real) {
  return RealBound<T, Least>::value;
}

template <class Format, bool Least>
INFIMUM_HOST_DEVICE constexpr typename Format::Bits bound_bits() {
  return static_cast<typename Format::Bits>(Format::greatest | (Least ? Format::sign : 0));
}

template <class T, bool Least, class Format>
INFIMUM_HOST_DEVICE constexpr T bound(Encoded<Format>) {
#if INFIMUM_HAS_BUILTIN(__builtin_bit_cast)
  return __builtin_bit_cast(T, (bound_bits<Format, Least>()));
#else
  return copy_bits<T>(bound_bits<Format, Least>());
#endif
}

template <class T, bool Least, class Format> INFIMUM_HOST_DEVICE T bound(Packed<Format>) {
  return copy_bits<T>(bound_bits<Format, Least>() * 0x10001U);
}

/// Braces refuse a class that would narrow the float to an integer.
template <class T, class From> using Holds = decltype(T{some<From>()});
template <class A, class> using Negation = decltype(-some<A>());

template <class T, bool = Limits<T>::is_specialized> struct HasInfinity : Bool<false> {};
template <class T>
struct HasInfinity<T, true>
    : Bool<Limits<T>::has_infinity && Valid<Negation, T>::value && !INFIMUM_FINITE_MATH> {};

INFIMUM_EITHER_SIDE
template <class T, bool Least, Require<HasInfinity<T>::value> = 0>
INFIMUM_HOST_DEVICE constexpr T class_bound(Rank<3>) {
  return Least ? static_cast<T>(-Limits<T>::infinity()) : Limits<T>::infinity();
}
INFIMUM_EITHER_SIDE
template <class T, bool Least, Require<Limits<T>::is_specialized> = 0>
INFIMUM_HOST_DEVICE constexpr T class_bound(Rank<2>) {
  return Least ? Limits<T>::lowest() : (Limits<T>::max)();
}
INFIMUM_EITHER_SIDE
template <class T, bool Least, class = Holds<T, float>, class = Cast<T, float>>
INFIMUM_HOST_DEVICE constexpr T class_bound(Rank<1>) {
  return static_cast<T>(bound<float, Least>(Real{}));
}
// What an unspecialised numeric_limits gives.
INFIMUM_EITHER_SIDE
template <class T, bool Least> INFIMUM_HOST_DEVICE constexpr T class_bound(Rank<0>) { return T(); }

INFIMUM_EITHER_SIDE
template <class T, bool Least, class WrappedOrOther>
INFIMUM_HOST_DEVICE constexpr T bound(WrappedOrOther) {
  return class_bound<T, Least>(Rank<3>{});
}

/// The value that loses to every other under `Rule`.
INFIMUM_EITHER_SIDE
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr T identity() {
  return bound<T, Rule::is_max>(Kind<T>{});
}

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_IDENTITY_H
