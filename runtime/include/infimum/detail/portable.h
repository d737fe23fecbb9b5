// The four operations in plain C++.

#ifndef INFIMUM_DETAIL_PORTABLE_H
#define INFIMUM_DETAIL_PORTABLE_H

#include "formats.h"

namespace infimum {
namespace detail {

/// One of the four operations.
template <bool IsMax, bool NanWins> struct Rule {
  static constexpr bool is_max = IsMax;
  static constexpr bool nan_wins = NanWins;
};
using MaxRule = Rule<true, true>;
using MinRule = Rule<false, true>;
using MaxNumberRule = Rule<true, false>;
using MinNumberRule = Rule<false, false>;

/// Whether `a` is strictly further than `b` in the rule's direction.
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr bool beats(const T &a, const T &b) {
  return Rule::is_max ? detail::less(b, a) : detail::less(a, b);
}

/// For constant expressions, which cannot read a sign bit. A sum of zeros is -0 only if both are.
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr T select_constant(T a, T b) {
  return is_nan(a) || is_nan(b)             ? (is_nan(a) == Rule::nan_wins ? a : b)
         : a < 0 || a > 0 || b < 0 || b > 0 ? (beats<Rule>(b, a) ? b : a)
                                            : static_cast<T>(Rule::is_max ? a + b : -(-a + -b));
}

/// Whether `b` is the result, for a built-in floating-point type.
template <class Rule, class T> INFIMUM_HOST_DEVICE bool takes_second(T a, T b) {
  if (a < b || b < a)
    return beats<Rule>(b, a);
  if (is_nan(a) || is_nan(b))
    return is_nan(b) == Rule::nan_wins;
  const bool negative = (copy_bits<unsigned>(static_cast<float>(a)) & Binary32::sign) != 0;
  return negative == Rule::is_max;
}

/// The operation on bit patterns.
template <class Rule, class Format, class Bits>
INFIMUM_HOST_DEVICE Bits select_bits(Bits a, Bits b) {
  const bool a_is_nan = Format::is_nan(a);
  const bool b_is_nan = Format::is_nan(b);
  if (Rule::nan_wins ? a_is_nan || b_is_nan : a_is_nan && b_is_nan)
    return Format::nan;
  if (a_is_nan || b_is_nan)
    return a_is_nan ? b : a;
  return beats<Rule>(Format::order(b), Format::order(a)) ? b : a;
}

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_PORTABLE_H
