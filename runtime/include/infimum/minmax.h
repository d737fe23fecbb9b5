// Minimum and maximum as IEEE 754-2019 defines them, and their identities, for
// host and device code. -0 is less than +0.
//
//   float m = infimum::max_identity<float>();
//   for (int i = 0; i < n; ++i)
//     m = infimum::maximum(m, x[i]);

#ifndef INFIMUM_MINMAX_H
#define INFIMUM_MINMAX_H

#include "detail/identity.h"
#include "detail/native.h"

namespace infimum {
namespace detail {

/// The explicit type of `maximum<T>(a, b)`, or else that of `c ? a : b`.
template <class T, class A, class B>
using Result = typename If<Same<T, void>::value, CommonOf<A, B>, Unqualified<T>>::type;

template <class Rule> struct Functor {
  INFIMUM_EITHER_SIDE
  template <class A, class B>
  INFIMUM_HOST_DEVICE constexpr Common<A, B> operator()(A a, B b) const {
    return detail::combine<Rule, Common<A, B>>(a, b);
  }
};

} // namespace detail

/// The seed of a maximum: -inf, or the lowest value of a type with no infinity.
INFIMUM_EITHER_SIDE
template <class T> INFIMUM_HOST_DEVICE constexpr detail::Plain<T> max_identity() {
  return detail::identity<detail::MaxRule, detail::Plain<T>>();
}

/// The seed of a minimum: +inf, or the highest value of a type with no infinity.
INFIMUM_EITHER_SIDE
template <class T> INFIMUM_HOST_DEVICE constexpr detail::Plain<T> min_identity() {
  return detail::identity<detail::MinRule, detail::Plain<T>>();
}

// Operands are taken by value: device code cannot bind a reference to a
// constexpr variable of the host, nor can any code to a volatile bit-field.

/// The greater operand, or NaN if either is NaN.
INFIMUM_EITHER_SIDE
template <class T = void, class A, class B>
INFIMUM_HOST_DEVICE constexpr detail::Result<T, A, B> maximum(A a, B b) {
  return detail::combine<detail::MaxRule, detail::Result<T, A, B>>(a, b);
}

/// The lesser operand, or NaN if either is NaN.
INFIMUM_EITHER_SIDE
template <class T = void, class A, class B>
INFIMUM_HOST_DEVICE constexpr detail::Result<T, A, B> minimum(A a, B b) {
  return detail::combine<detail::MinRule, detail::Result<T, A, B>>(a, b);
}

/// The greater operand. NaN is missing data: the result only if both are NaN.
INFIMUM_EITHER_SIDE
template <class T = void, class A, class B>
INFIMUM_HOST_DEVICE constexpr detail::Result<T, A, B> maximum_number(A a, B b) {
  return detail::combine<detail::MaxNumberRule, detail::Result<T, A, B>>(a, b);
}

/// The lesser operand. NaN is missing data: the result only if both are NaN.
INFIMUM_EITHER_SIDE
template <class T = void, class A, class B>
INFIMUM_HOST_DEVICE constexpr detail::Result<T, A, B> minimum_number(A a, B b) {
  return detail::combine<detail::MinNumberRule, detail::Result<T, A, B>>(a, b);
}

// The same operations as function objects.
struct Maximum : detail::Functor<detail::MaxRule> {};
struct Minimum : detail::Functor<detail::MinRule> {};
struct MaximumNumber : detail::Functor<detail::MaxNumberRule> {};
struct MinimumNumber : detail::Functor<detail::MinNumberRule> {};

} // namespace infimum

#endif // INFIMUM_MINMAX_H
