// The few type traits that the runtime needs. NVRTC has no <type_traits>, and
// libcu++'s takes longer to compile than a small kernel.

#ifndef INFIMUM_DETAIL_TRAITS_H
#define INFIMUM_DETAIL_TRAITS_H

#include "config.h"

#if INFIMUM_HAS_STD_HEADERS
#include <limits>
#endif

namespace infimum {
namespace detail {

template <bool Value> struct Bool {
  static constexpr bool value = Value;
};

template <class T> struct Type {
  using type = T;
};

template <class A, class B> struct Same : Bool<false> {};
template <class T> struct Same<T, T> : Bool<true> {};

template <bool Condition, class Then, class Else> struct Choice : Type<Then> {};
template <class Then, class Else> struct Choice<false, Then, Else> : Type<Else> {};
template <bool Condition, class Then, class Else>
using If = typename Choice<Condition, Then, Else>::type;

template <bool Condition> struct Requirement {};
template <> struct Requirement<true> : Type<int> {};
template <bool Condition> using Require = typename Requirement<Condition>::type;

template <class T> struct Unqualified : Type<T> {};
template <class T> struct Unqualified<const T> : Type<T> {};
template <class T> struct Unqualified<volatile T> : Type<T> {};
template <class T> struct Unqualified<const volatile T> : Type<T> {};
template <class T> struct Unqualified<T &> : Unqualified<T> {};
template <class T> struct Unqualified<T &&> : Unqualified<T> {};
template <class T> using Plain = typename Unqualified<T>::type;

/// An operand for unevaluated expressions.
template <class T> INFIMUM_HOST_DEVICE T &&some();

/// Overload priority: a call with Rank<N> prefers the highest viable rank.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class> struct Ignore : Type<void> {};

/// Whether `Expression<A, B>` is well formed.
template <template <class, class> class Expression, class A, class B = A, class = void>
struct Valid : Bool<false> {};
template <template <class, class> class Expression, class A, class B>
struct Valid<Expression, A, B, typename Ignore<Expression<A, B>>::type> : Bool<true> {};

template <class To, class From> using Cast = decltype(static_cast<To>(some<From>()));
template <class A, class B> using Remainder = decltype(some<A>() % some<B>());

template <class T> struct IsBuiltin : Bool<!__is_class(T) && !__is_union(T) && !__is_enum(T)> {};

// Telling numbers by what they can do covers __int128, __float128, _Float16
// and __bf16 without naming a type that the compiler may lack.
template <class T, bool = IsBuiltin<T>::value> struct IsNumber : Bool<false> {};
template <class T> struct IsNumber<T, true> : Valid<Cast, float, T> {};

template <class T, bool = IsNumber<T>::value> struct IsInteger : Bool<false> {};
template <class T> struct IsInteger<T, true> : Valid<Remainder, T> {};

template <class T> struct IsReal : Bool<IsNumber<T>::value && !IsInteger<T>::value> {};

#if INFIMUM_HAS_STD_HEADERS
template <class T> using HostLimits = ::std::numeric_limits<T>;
#else
template <class T> struct HostLimits {
  static constexpr bool is_specialized = false;
  static constexpr bool has_quiet_NaN = false;
};
#endif

/// The numeric_limits of a class. A class that specialises libcu++'s has
/// already included it.
#if defined(_CUDA_STD_LIMITS)
template <class T>
using Limits = If<::cuda::std::numeric_limits<T>::is_specialized, ::cuda::std::numeric_limits<T>,
                  HostLimits<T>>;
#else
template <class T> using Limits = HostLimits<T>;
#endif

template <class To, class From> INFIMUM_HOST_DEVICE To copy_bits(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes must match");
  To to;
  INFIMUM_MEMCPY(static_cast<void *>(&to), static_cast<const void *>(&from), sizeof(To));
  return to;
}

template <unsigned Bytes>
using UnsignedOfSize =
    If<Bytes == 1, unsigned char,
       If<Bytes == 2, unsigned short, If<Bytes == 4, unsigned, unsigned long long>>>;

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_TRAITS_H
