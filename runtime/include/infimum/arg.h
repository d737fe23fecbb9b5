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

// With && and || a kernel's loop gets branches, and then its loads no longer overlap.
INFIMUM_HOST_DEVICE constexpr bool both(bool a, bool b) { return a & b; }
INFIMUM_HOST_DEVICE constexpr bool either(bool a, bool b) { return a | b; }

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
  using P = Position<I, I>;
  return either(static_cast<P>(index) >= static_cast<P>(min_identity<I>()),
                static_cast<P>(index) == 0x7fffffff);
}

template <class I, Require<IsReal<I>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool is_sentinel(I index) {
  return !(index >= 0 && index < static_cast<I>(0x7fffffffffffffff) &&
           (index < static_cast<I>(0x7fffffff) || index > static_cast<I>(0x7fffffff)));
}

/// Whether `a` wins a tie with `b`.
template <class I, class J> INFIMUM_HOST_DEVICE constexpr bool precedes(I a, J b) {
  using P = Position<I, J>;
  // Read as unsigned, an int's sentinels are above its real indices already.
  return Same<I, int>::value && Same<J, int>::value
             ? static_cast<P>(a) < static_cast<P>(b)
             : (is_sentinel(a) ? nowhere<P>() : static_cast<P>(a)) <
                   (is_sentinel(b) ? nowhere<P>() : static_cast<P>(b));
}

/// Whether `x` is at most as far as `y` in the rule's direction. With a NaN it is not.
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr bool no_better(T x, T y) {
  return Rule::is_max ? x <= y : x >= y;
}

/// Whether a value is no better than the seed.
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr bool is_identity(const T &value) {
  return no_better<Rule>(detail::convert<Compared<T, T>>(value),
                         detail::convert<Compared<T, T>>(identity<Rule, T>()));
}

/// How the places of a candidate and of the best so far compare.
struct Places {
  bool earlier, is_sentinel, best_is_sentinel;
};

/// Whether `x` beats `y`, or ties with it and is `earlier`.
template <class Rule, class T> INFIMUM_HOST_DEVICE constexpr bool outranks(T x, T y, bool earlier) {
  // Both comparisons fail on NaN, so each needs to know only which operand would then lose.
  return either(both(!no_better<Rule>(x, y), !is_nan(Rule::nan_wins ? y : x)),
                both(either(no_better<Rule>(y, x), is_nan(Rule::nan_wins ? x : y)), earlier));
}

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
/// Adding zero turns -0 into +0 and every NaN into the same one, so that ties have equal bits.
INFIMUM_HOST_DEVICE float canonical(float x) {
  asm("add.rn.f32 %0, %0, 0f00000000;" : "+f"(x));
  return x;
}

/// Four instructions in the comparison pipeline instead of six.
template <class Rule> INFIMUM_HOST_DEVICE bool outranks_by_bits(float x, float y, bool earlier) {
  x = canonical(x);
  y = canonical(y);
  const bool wins = copy_bits<int>(native(Rule{}, y, x)) != copy_bits<int>(y);
  const bool ties = copy_bits<int>(x) == copy_bits<int>(y);
  return either(wins, both(ties, earlier));
}

template <class Rule> INFIMUM_HOST_DEVICE constexpr bool outranks(float x, float y, bool earlier) {
  return __builtin_is_constant_evaluated() ? outranks<Rule, float>(x, y, earlier)
                                           : outranks_by_bits<Rule>(x, y, earlier);
}
#endif

/// The identity with a sentinel index is an empty result, which loses even to a skipped NaN.
template <class Rule>
INFIMUM_HOST_DEVICE constexpr bool unless_empty(bool by_order, bool is_empty, bool best_is_empty) {
  return Rule::nan_wins ? by_order : both(either(best_is_empty, by_order), !is_empty);
}

template <class Rule, class V, class B, Require<IsReal<Compared<V, B>>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool displaces(const V &value, const B &best, Places places) {
  return unless_empty<Rule>(outranks<Rule>(detail::convert<Compared<V, B>>(value),
                                           detail::convert<Compared<V, B>>(best), places.earlier),
                            both(places.is_sentinel, is_identity<Rule>(value)),
                            both(places.best_is_sentinel, is_identity<Rule>(best)));
}

INFIMUM_EITHER_SIDE
template <class Rule, class T>
INFIMUM_HOST_DEVICE constexpr bool outranks_by_less(const T &x, const T &y, bool earlier) {
  return either(detail::beats<Rule>(x, y), both(earlier, !detail::beats<Rule>(y, x)));
}

INFIMUM_EITHER_SIDE
template <class Rule, class V, class B, Require<!IsReal<Compared<V, B>>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool displaces(const V &value, const B &best, Places places) {
  return detail::outranks_by_less<Rule>(detail::convert<Compared<V, B>>(value),
                                        detail::convert<Compared<V, B>>(best), places.earlier);
}

template <class I, class J> INFIMUM_HOST_DEVICE constexpr Places compare_indices(I at, J best_at) {
  return {precedes(at, best_at), is_sentinel(at), is_sentinel(best_at)};
}

/// For the runtime's own kernels, whose only sentinel is `nowhere`.
template <class P> INFIMUM_HOST_DEVICE constexpr Places compare_places(P at, P best_at) {
  return {at < best_at, at == nowhere<P>(), best_at == nowhere<P>()};
}

INFIMUM_EITHER_SIDE
template <class Rule, class V, class I, class B, class J>
INFIMUM_HOST_DEVICE constexpr bool is_new(const V &value, I index, const B &best, J best_index) {
  return detail::displaces<Rule>(value, best,
                                 compare_indices(detail::convert<IndexNumber<I>>(index),
                                                 detail::convert<IndexNumber<J>>(best_index)));
}

template <class Rule> struct ArgFunctor {
  INFIMUM_EITHER_SIDE
  template <class Pair>
  INFIMUM_HOST_DEVICE constexpr Pair operator()(const Pair &a, const Pair &b) const {
    return detail::is_new<Rule>(b.value, b.key, a.value, a.key) ? b : a;
  }
};

INFIMUM_EITHER_SIDE
template <bool NanLast, class T>
INFIMUM_HOST_DEVICE constexpr bool sorts_before(const T &x, const T &y) {
  return detail::less(x, y) ||
         (detail::is_nan(x) != detail::is_nan(y) && detail::is_nan(y) == NanLast);
}

template <bool NanLast> struct NanOrder {
  INFIMUM_EITHER_SIDE
  template <class A, class B> INFIMUM_HOST_DEVICE constexpr bool operator()(A a, B b) const {
    return detail::sorts_before<NanLast>(detail::convert<Compared<A, B>>(a),
                                         detail::convert<Compared<A, B>>(b));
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
