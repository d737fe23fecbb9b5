// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

// The four operations in plain C++.

#ifndef INFIMUM_DETAIL_PORTABLE_H
#define INFIMUM_DETAIL_PORTABLE_H

#include "formats.h"

namespace infimum {
namespace __detail {

/// One of the four operations.
template <bool _IsMax, bool _NanWins> struct _Rule {
  static constexpr bool __is_max = _IsMax;
  static constexpr bool __nan_wins = _NanWins;
};
using _MaxRule = _Rule<true, true>;
using _MinRule = _Rule<false, true>;
using _MaxNumberRule = _Rule<true, false>;
using _MinNumberRule = _Rule<false, false>;

/// Whether `__a` is strictly further than `__b` in the rule's direction.
template <class _Rule, class _Tp>
INFIMUM_HOST_DEVICE constexpr bool __beats(const _Tp &__a, const _Tp &__b) {
  return _Rule::__is_max ? __detail::__less(__b, __a) : __detail::__less(__a, __b);
}

/// For constant expressions, which cannot read a sign bit. A sum of zeros is -0 only if both are.
template <class _Rule, class _Tp>
INFIMUM_HOST_DEVICE constexpr _Tp __select_constant(_Tp __a, _Tp __b) {
  return __is_nan(__a) || __is_nan(__b) ? (__is_nan(__a) == _Rule::__nan_wins ? __a : __b)
         : __a < 0 || __a > 0 || __b < 0 || __b > 0
             ? (__beats<_Rule>(__b, __a) ? __b : __a)
             : static_cast<_Tp>(_Rule::__is_max ? __a + __b : -(-__a + -__b));
}

/// Whether `__b` is the result, for a built-in floating-point type.
template <class _Rule, class _Tp> INFIMUM_HOST_DEVICE bool __takes_second(_Tp __a, _Tp __b) {
  if (__a < __b || __b < __a)
    return __beats<_Rule>(__b, __a);
  if (__is_nan(__a) || __is_nan(__b))
    return __is_nan(__b) == _Rule::__nan_wins;
  const bool __negative = (__copy_bits<unsigned>(static_cast<float>(__a)) & _Binary32::__sign) != 0;
  return __negative == _Rule::__is_max;
}

/// The operation on bit patterns.
template <class _Rule, class _Format, class _Bits>
INFIMUM_HOST_DEVICE _Bits __select_bits(_Bits __a, _Bits __b) {
  const bool __a_is_nan = _Format::__is_nan(__a);
  const bool __b_is_nan = _Format::__is_nan(__b);
  if (_Rule::__nan_wins ? __a_is_nan || __b_is_nan : __a_is_nan && __b_is_nan)
    return _Format::__nan_bits;
  if (__a_is_nan || __b_is_nan)
    return __a_is_nan ? __b : __a;
  return __beats<_Rule>(_Format::__order(__b), _Format::__order(__a)) ? __b : __a;
}

} // namespace __detail
} // namespace infimum

#endif // INFIMUM_DETAIL_PORTABLE_H
