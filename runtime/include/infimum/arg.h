// Argmax and argmin that always give a real index.
//
//   if (infimum::is_new_max(x[i], i, best, where)) {
//     best = x[i];
//     where = i;
//   }
//
// Ties go to the lowest index. Here -0 ties with +0, and NaN with NaN. A
// sentinel index (negative, INT_MAX, or the maximum of its type) loses every
// tie. The order is total, so the same test merges two partial results.

#ifndef INFIMUM_ARG_H
#define INFIMUM_ARG_H

#include "minmax.h"

namespace infimum {
namespace detail {

/// The type in which two values are compared.
template <class A, class B>
using Compared = Common<If<IsSmall<A>::value, float, A>, If<IsSmall<B>::value, float, B>>;

/// An index as an unsigned number, with all sentinels as the greatest.
template <class I, class J>
using Position = If<IsInteger<I>::value && IsInteger<J>::value && sizeof(I) <= 4 && sizeof(J) <= 4,
                    unsigned, unsigned long long>;

template <class P> INFIMUM_HOST_DEVICE constexpr P nowhere() { return ~P(0); }

template <class P, class I, Require<IsInteger<I>::value> = 0>
INFIMUM_HOST_DEVICE constexpr P position(I index) {
  // A negative index converts to more than its type's maximum.
  const P at = static_cast<P>(index);
  return at >= static_cast<P>(min_identity<I>()) || at == 0x7fffffff ? nowhere<P>() : at;
}

template <class P, class I, Require<IsFloating<I>::value> = 0>
INFIMUM_HOST_DEVICE constexpr P position(I index) {
  using Wide = Compared<I, float>;
  const Wide at = detail::convert<Wide>(index);
  const Wide int_max = static_cast<Wide>(0x7fffffff);
  const bool real =
      at >= 0 && at < static_cast<Wide>(0x7fffffffffffffff) && (at < int_max || at > int_max);
  return real ? static_cast<P>(at) : nowhere<P>();
}

INFIMUM_EITHER_SIDE
template <class P, class I, Require<!IsInteger<I>::value && !IsFloating<I>::value> = 0>
INFIMUM_HOST_DEVICE constexpr P position(I index) {
  return detail::position<P>(static_cast<long long>(index));
}

/// Whether a pair is still the seed. Only a comparison with NaN asks.
template <class Rule, class T, class P, Require<IsFloating<T>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool is_empty(const T &value, P at) {
  using Wide = Compared<T, T>;
  return at == nowhere<P>() &&
         !beats<Rule>(detail::convert<Wide>(value), detail::convert<Wide>(identity<Rule, T>()));
}
template <class Rule, class T, class P, Require<!IsFloating<T>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool is_empty(const T &, P at) {
  return at == nowhere<P>();
}

INFIMUM_EITHER_SIDE
template <class Rule, class V, class B, class P>
INFIMUM_HOST_DEVICE constexpr bool displaces(const V &value, P at, const B &best, P best_at) {
  const auto x = detail::convert<Compared<V, B>>(value);
  const auto y = detail::convert<Compared<V, B>>(best);
  if (detail::beats<Rule>(y, x))
    return false;
  if (detail::beats<Rule>(x, y))
    return true;
  const bool x_is_nan = detail::is_nan(x);
  if (x_is_nan == detail::is_nan(y))
    return at < best_at;
  if (Rule::nan_wins)
    return x_is_nan;
  return x_is_nan ? detail::is_empty<Rule>(best, best_at) : !detail::is_empty<Rule>(value, at);
}

template <class Rule, class V, class I, class B, class J>
INFIMUM_HOST_DEVICE constexpr bool is_new(const V &value, I index, const B &best, J best_index) {
  using P = Position<I, J>;
  return detail::displaces<Rule>(value, detail::position<P>(index), best,
                                 detail::position<P>(best_index));
}

template <class Rule> struct ArgFunctor {
  INFIMUM_EITHER_SIDE
  template <class Pair>
  INFIMUM_HOST_DEVICE constexpr Pair operator()(const Pair &a, const Pair &b) const {
    return detail::is_new<Rule>(b.value, b.key, a.value, a.key) ? b : a;
  }
};

template <bool NanLast> struct NanOrder {
  INFIMUM_EITHER_SIDE
  template <class A, class B> INFIMUM_HOST_DEVICE constexpr bool operator()(A a, B b) const {
    const auto x = detail::convert<Compared<A, B>>(a);
    const auto y = detail::convert<Compared<A, B>>(b);
    return detail::less(x, y) ||
           (detail::is_nan(x) != detail::is_nan(y) && detail::is_nan(y) == NanLast);
  }
};

} // namespace detail

/// Whether (value, index) replaces (best, best_index) in an argmax. NaN beats
/// every number.
INFIMUM_EITHER_SIDE
template <class V, class I, class B, class J>
INFIMUM_HOST_DEVICE constexpr bool is_new_max(V value, I index, B best, J best_index) {
  return detail::is_new<detail::MaxRule>(value, index, best, best_index);
}

/// The same for an argmin.
INFIMUM_EITHER_SIDE
template <class V, class I, class B, class J>
INFIMUM_HOST_DEVICE constexpr bool is_new_min(V value, I index, B best, J best_index) {
  return detail::is_new<detail::MinRule>(value, index, best, best_index);
}

/// As is_new_max, but NaN loses to every number. It still beats the identity
/// with a sentinel index, so that a row of NaN gives its first index.
INFIMUM_EITHER_SIDE
template <class V, class I, class B, class J>
INFIMUM_HOST_DEVICE constexpr bool is_new_max_number(V value, I index, B best, J best_index) {
  return detail::is_new<detail::MaxNumberRule>(value, index, best, best_index);
}

/// The same for an argmin.
INFIMUM_EITHER_SIDE
template <class V, class I, class B, class J>
INFIMUM_HOST_DEVICE constexpr bool is_new_min_number(V value, I index, B best, J best_index) {
  return detail::is_new<detail::MinNumberRule>(value, index, best, best_index);
}

// The better of two pairs with members `key` and `value`, like cub::ArgMax.
struct ArgMax : detail::ArgFunctor<detail::MaxRule> {};
struct ArgMin : detail::ArgFunctor<detail::MinRule> {};
struct ArgMaxNumber : detail::ArgFunctor<detail::MaxNumberRule> {};
struct ArgMinNumber : detail::ArgFunctor<detail::MinNumberRule> {};

/// A strict weak order with NaN above every number: max_element finds the
/// first NaN, and min_element skips NaN.
struct LessNanLast : detail::NanOrder<true> {};

/// A strict weak order with NaN below every number: min_element finds the
/// first NaN, and max_element skips NaN.
struct LessNanFirst : detail::NanOrder<false> {};

} // namespace infimum

#endif // INFIMUM_ARG_H
