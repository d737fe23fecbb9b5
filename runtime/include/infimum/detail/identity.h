// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

// The least and the greatest value of each kind of type.

#ifndef INFIMUM_DETAIL_IDENTITY_H
#define INFIMUM_DETAIL_IDENTITY_H

#include "formats.h"

namespace infimum {
namespace __detail {

/// Shifts by less than the width, and never into the sign.
template <class _Tp, class _Wide = decltype(+__some<_Tp>())>
INFIMUM_HOST_DEVICE constexpr _Wide __signed_max() {
  return ((_Wide(1) << (sizeof(_Tp) * 8 - 2)) - 1) * 2 + 1;
}

template <class _Tp, bool _Least> INFIMUM_HOST_DEVICE constexpr _Tp __extreme(_Integer) {
  return static_cast<_Tp>(-1) < static_cast<_Tp>(1) && !_Same<_Tp, bool>::__value
             ? static_cast<_Tp>(_Least ? ~__signed_max<_Tp>() : __signed_max<_Tp>())
             : static_cast<_Tp>(_Least ? 0 : -1);
}

template <class _Tp> INFIMUM_HOST_DEVICE constexpr _Tp __greatest_real() {
#if INFIMUM_FINITE_MATH
  // numeric_limits may not know the extended types, so go by their layout. In bfloat16, 257 rounds
  // to 256.
  return static_cast<_Tp>(
      sizeof(_Tp) == 2
          ? (static_cast<_Tp>(257) <= static_cast<_Tp>(256) ? 3.3895313892515355e38L : 65504.0L)
      : sizeof(_Tp) == 4 ? static_cast<long double>(__FLT_MAX__)
      : sizeof(_Tp) == 8 ? static_cast<long double>(__DBL_MAX__)
                         : __LDBL_MAX__);
#elif defined(__CUDACC_RTC__)
  return static_cast<_Tp>(__builtin_bit_cast(float, 0x7f800000));
#else
  return static_cast<_Tp>(__builtin_huge_valf());
#endif
}

/// A constant, so that no long double is left in device code.
template <class _Tp, bool _Least> struct _RealBound {
  static constexpr _Tp __value = _Least ? -__greatest_real<_Tp>() : __greatest_real<_Tp>();
};

template <class _Tp, bool _Least> INFIMUM_HOST_DEVICE constexpr _Tp __extreme(_Real) {
  return _RealBound<_Tp, _Least>::__value;
}

template <class _Format, bool _Least>
INFIMUM_HOST_DEVICE constexpr typename _Format::_Bits __bound_bits() {
  return static_cast<typename _Format::_Bits>(_Format::__greatest | (_Least ? _Format::__sign : 0));
}

template <class _Tp, bool _Least, class _Format>
INFIMUM_HOST_DEVICE constexpr _Tp __extreme(_Encoded<_Format>) {
#if INFIMUM_HAS_BUILTIN(__builtin_bit_cast)
  return __builtin_bit_cast(_Tp, (__bound_bits<_Format, _Least>()));
#else
  return __copy_bits<_Tp>(__bound_bits<_Format, _Least>());
#endif
}

template <class _Tp, bool _Least, class _Format>
INFIMUM_HOST_DEVICE _Tp __extreme(_Packed<_Format>) {
  return __copy_bits<_Tp>(__bound_bits<_Format, _Least>() * 0x10001U);
}

/// Braces refuse a class that would narrow the float to an integer.
template <class _Tp, class _From> using _Holds = decltype(_Tp{__some<_From>()});
template <class _Ap, class> using _Negation = decltype(-__some<_Ap>());

template <class _Tp, bool = _Limits<_Tp>::is_specialized> struct _HasInfinity : _Truth<false> {};
template <class _Tp>
struct _HasInfinity<_Tp, true> : _Truth<_Limits<_Tp>::has_infinity &&
                                        _Valid<_Negation, _Tp>::__value && !INFIMUM_FINITE_MATH> {};

INFIMUM_EITHER_SIDE
template <class _Tp, bool _Least, _Require<_HasInfinity<_Tp>::__value> = 0>
INFIMUM_HOST_DEVICE constexpr _Tp __class_bound(_Rank<3>) {
  return _Least ? static_cast<_Tp>(-_Limits<_Tp>::infinity()) : _Limits<_Tp>::infinity();
}
INFIMUM_EITHER_SIDE
template <class _Tp, bool _Least, _Require<_Limits<_Tp>::is_specialized> = 0>
INFIMUM_HOST_DEVICE constexpr _Tp __class_bound(_Rank<2>) {
  return _Least ? _Limits<_Tp>::lowest() : (_Limits<_Tp>::max)();
}
INFIMUM_EITHER_SIDE
template <class _Tp, bool _Least, class = _Holds<_Tp, float>, class = _Cast<_Tp, float>>
INFIMUM_HOST_DEVICE constexpr _Tp __class_bound(_Rank<1>) {
  return static_cast<_Tp>(__extreme<float, _Least>(_Real{}));
}
// What an unspecialised numeric_limits gives.
INFIMUM_EITHER_SIDE
template <class _Tp, bool _Least> INFIMUM_HOST_DEVICE constexpr _Tp __class_bound(_Rank<0>) {
  return _Tp();
}

INFIMUM_EITHER_SIDE
template <class _Tp, bool _Least, class _WrappedOrOther>
INFIMUM_HOST_DEVICE constexpr _Tp __extreme(_WrappedOrOther) {
  return __class_bound<_Tp, _Least>(_Rank<3>{});
}

/// The value that loses to every other under `_Rule`.
INFIMUM_EITHER_SIDE
template <class _Rule, class _Tp> INFIMUM_HOST_DEVICE constexpr _Tp __identity_of() {
  return __extreme<_Tp, _Rule::__is_max>(_Kind<_Tp>{});
}

} // namespace __detail
} // namespace infimum

#endif // INFIMUM_DETAIL_IDENTITY_H
