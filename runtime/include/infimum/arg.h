// Argmax and argmin that always give a real index.
//
//   if (infimum::is_new_max(x[i], i, best, where)) {
//     best = x[i];
//     where = i;
//   }
//
// Ties go to the lowest index. Here -0 ties with +0, and NaN with NaN. A sentinel index (negative,
// INT_MAX, or the maximum of its type) loses every tie with a real one. The order is total, so the
// same test merges two partial results.

#ifndef INFIMUM_ARG_H
#define INFIMUM_ARG_H

#include "minmax.h"

namespace infimum {
namespace detail {

/// The type in which two values are compared.
template <class A, class B>
using Compared = Common<If<IsSmall<A>::value, float, A>, If<IsSmall<B>::value, float, B>>;

// The conditions below use & and |. With && and || a kernel's loop gets branches, and then its
// loads no longer overlap.

/// An unsigned type that holds every real index of two types.
template <class I, class J>
using Position = If<IsInteger<I>::value && IsInteger<J>::value && sizeof(I) <= 4 && sizeof(J) <= 4,
                    unsigned, unsigned long long>;

template <class P> INFIMUM_HOST_DEVICE constexpr P nowhere() { return ~P(0); }

/// An index as a number for which `is_sentinel` can tell.
template <class I>
using IndexNumber = If<IsInteger<I>::value, I,
                       If<IsFloating<I>::value, If<IsSmall<I>::value, float, I>, long long>>;

template <class I, Require<IsInteger<I>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool is_sentinel(I index) {
  // A negative index converts to more than its type's maximum.
  const auto at = static_cast<Position<I, I>>(index);
  return (at >= static_cast<Position<I, I>>(min_identity<I>())) | (at == 0x7fffffff);
}

template <class I, Require<IsReal<I>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool is_sentinel(I index) {
  const I int_max = static_cast<I>(0x7fffffff);
  return !(index >= 0 && index < static_cast<I>(0x7fffffffffffffff) &&
           (index < int_max || index > int_max));
}

/// Whether `a` wins a tie with `b`.
template <class I, class J> INFIMUM_HOST_DEVICE constexpr bool precedes(I a, J b) {
  using P = Position<I, J>;
  // Read as unsigned, an int's sentinels are above its real indices already.
  if (Same<I, int>::value && Same<J, int>::value)
    return static_cast<P>(a) < static_cast<P>(b);
  return (is_sentinel(a) ? nowhere<P>() : static_cast<P>(a)) <
         (is_sentinel(b) ? nowhere<P>() : static_cast<P>(b));
}

/// Whether a value is no better than the seed. NaN is not.
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr bool is_identity(const T &value) {
  const auto x = detail::convert<Compared<T, T>>(value);
  const auto seed = detail::convert<Compared<T, T>>(identity<Rule, T>());
  return Rule::is_max ? x <= seed : x >= seed;
}

/// How the places of a candidate and of the best so far compare.
struct Places {
  bool earlier, is_sentinel, best_is_sentinel;
};

/// Whether `x` beats `y`, or ties with it and is `earlier`.
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr bool outranks(T x, T y, bool earlier) {
  const bool no_worse = Rule::is_max ? x >= y : x <= y;
  const bool no_better = Rule::is_max ? x <= y : x >= y;
  // Both comparisons fail on NaN, so each needs to know only which operand would then lose.
  const bool wins = (!no_better) & !is_nan(Rule::nan_wins ? y : x);
  const bool at_least_ties = no_worse | is_nan(Rule::nan_wins ? x : y);
  return wins | (at_least_ties & earlier);
}

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
/// Adding zero turns -0 into +0 and every NaN into the same one, so that ties have equal bits.
INFIMUM_HOST_DEVICE float canonical(float x) {
  asm("add.rn.f32 %0, %0, 0f00000000;" : "+f"(x));
  return x;
}

/// Four instructions in the comparison pipeline instead of six.
template <class Rule> INFIMUM_HOST_DEVICE constexpr bool outranks(float x, float y, bool earlier) {
  if (__builtin_is_constant_evaluated())
    return outranks<Rule, float>(x, y, earlier);
  x = canonical(x);
  y = canonical(y);
  const bool wins = copy_bits<int>(native(Rule{}, y, x)) != copy_bits<int>(y);
  const bool ties = copy_bits<int>(x) == copy_bits<int>(y);
  return wins | (ties & earlier);
}
#endif

template <class Rule, class V, class B, Require<IsReal<Compared<V, B>>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool displaces(const V &value, const B &best, Places places) {
  const bool by_order = outranks<Rule>(detail::convert<Compared<V, B>>(value),
                                       detail::convert<Compared<V, B>>(best), places.earlier);
  if (Rule::nan_wins)
    return by_order;
  const bool is_empty = places.is_sentinel & is_identity<Rule>(value);
  const bool best_is_empty = places.best_is_sentinel & is_identity<Rule>(best);
  return (best_is_empty | by_order) & !is_empty;
}

INFIMUM_EITHER_SIDE
template <class Rule, class V, class B, Require<!IsReal<Compared<V, B>>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool displaces(const V &value, const B &best, Places places) {
  const auto x = detail::convert<Compared<V, B>>(value);
  const auto y = detail::convert<Compared<V, B>>(best);
  const bool wins = detail::beats<Rule>(x, y);
  const bool loses = detail::beats<Rule>(y, x);
  return wins | (places.earlier & !loses);
}

/// For the runtime's own kernels, whose only sentinel is `nowhere`.
template <class P> INFIMUM_HOST_DEVICE constexpr Places compare_places(P at, P best_at) {
  return {at < best_at, at == nowhere<P>(), best_at == nowhere<P>()};
}

INFIMUM_EITHER_SIDE
template <class Rule, class V, class I, class B, class J>
INFIMUM_HOST_DEVICE constexpr bool is_new(const V &value, I index, const B &best, J best_index) {
  const auto at = detail::convert<IndexNumber<I>>(index);
  const auto best_at = detail::convert<IndexNumber<J>>(best_index);
  return detail::displaces<Rule>(value, best,
                                 {precedes(at, best_at), is_sentinel(at), is_sentinel(best_at)});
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
