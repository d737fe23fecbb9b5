// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

// The few type traits that the runtime needs. NVRTC has no <type_traits>, and
// libcu++'s takes longer to compile than a small kernel.

#ifndef INFIMUM_DETAIL_TRAITS_H
#define INFIMUM_DETAIL_TRAITS_H

#include "config.h"

#if INFIMUM_HAS_STD_HEADERS
#include <limits>
#endif

namespace infimum {
namespace __detail {

template <bool _Value> struct _Truth {
  static constexpr bool __value = _Value;
};

template <class _Tp> struct _Type {
  using __type = _Tp;
};

template <class _Ap, class _Bp> struct _Same : _Truth<false> {};
template <class _Tp> struct _Same<_Tp, _Tp> : _Truth<true> {};

template <bool _Condition, class _Then, class _Else> struct _Choice : _Type<_Then> {};
template <class _Then, class _Else> struct _Choice<false, _Then, _Else> : _Type<_Else> {};
template <bool _Condition, class _Then, class _Else>
using _If = typename _Choice<_Condition, _Then, _Else>::__type;

template <bool _Condition> struct _Requirement {};
template <> struct _Requirement<true> : _Type<int> {};
template <bool _Condition> using _Require = typename _Requirement<_Condition>::__type;

template <class _Tp> struct _Unqualified : _Type<_Tp> {};
template <class _Tp> struct _Unqualified<const _Tp> : _Type<_Tp> {};
template <class _Tp> struct _Unqualified<volatile _Tp> : _Type<_Tp> {};
template <class _Tp> struct _Unqualified<const volatile _Tp> : _Type<_Tp> {};
template <class _Tp> struct _Unqualified<_Tp &> : _Unqualified<_Tp> {};
template <class _Tp> struct _Unqualified<_Tp &&> : _Unqualified<_Tp> {};
template <class _Tp> using _Plain = typename _Unqualified<_Tp>::__type;

/// An operand for unevaluated expressions.
template <class _Tp> INFIMUM_HOST_DEVICE _Tp &&__some();

/// Whether the call is in a constant expression. In C++11, nvcc 12.0 denies constexpr to a function
/// that always reaches the builtin.
INFIMUM_HOST_DEVICE constexpr bool __in_constant(bool __ask = true) {
  return __ask && __builtin_is_constant_evaluated();
}

/// Overload priority: a call with a `_Rank` prefers the highest viable rank.
template <int _Np> struct _Rank : _Rank<_Np - 1> {};
template <> struct _Rank<0> {};

template <class> struct _Ignore : _Type<void> {};

/// Whether `_Expression<_Ap, _Bp>` is well formed.
template <template <class, class> class _Expression, class _Ap, class _Bp = _Ap, class = void>
struct _Valid : _Truth<false> {};
template <template <class, class> class _Expression, class _Ap, class _Bp>
struct _Valid<_Expression, _Ap, _Bp, typename _Ignore<_Expression<_Ap, _Bp>>::__type>
    : _Truth<true> {};

template <class _To, class _From> using _Cast = decltype(static_cast<_To>(__some<_From>()));
template <class _Ap, class _Bp> using _Remainder = decltype(__some<_Ap>() % __some<_Bp>());

template <class _Tp>
struct _IsBuiltin : _Truth<!__is_class(_Tp) && !__is_union(_Tp) && !__is_enum(_Tp)> {};

// Telling numbers by what they can do covers __int128, __float128, _Float16
// and __bf16 without naming a type that the compiler may lack.
template <class _Tp, bool = _IsBuiltin<_Tp>::__value> struct _IsNumber : _Truth<false> {};
template <class _Tp> struct _IsNumber<_Tp, true> : _Valid<_Cast, float, _Tp> {};

template <class _Tp, bool = _IsNumber<_Tp>::__value> struct _IsInteger : _Truth<false> {};
template <class _Tp> struct _IsInteger<_Tp, true> : _Valid<_Remainder, _Tp> {};

template <class _Tp>
struct _IsReal : _Truth<_IsNumber<_Tp>::__value && !_IsInteger<_Tp>::__value> {};

#if INFIMUM_HAS_STD_HEADERS
template <class _Tp> using _HostLimits = ::std::numeric_limits<_Tp>;
#else
template <class _Tp> struct _HostLimits {
  static constexpr bool is_specialized = false;
  static constexpr bool has_quiet_NaN = false;
};
#endif

/// The numeric_limits of a class. A class that specialises libcu++'s has
/// already included it.
#if defined(_CUDA_STD_LIMITS)
template <class _Tp>
using _Limits = _If<::cuda::std::numeric_limits<_Tp>::is_specialized,
                    ::cuda::std::numeric_limits<_Tp>, _HostLimits<_Tp>>;
#else
template <class _Tp> using _Limits = _HostLimits<_Tp>;
#endif

template <class _To, class _From> INFIMUM_HOST_DEVICE _To __copy_bits(const _From &__from) {
  static_assert(sizeof(_To) == sizeof(_From), "the sizes must match");
  _To __to;
  INFIMUM_MEMCPY(static_cast<void *>(&__to), static_cast<const void *>(&__from), sizeof(_To));
  return __to;
}

template <unsigned _Bytes>
using _UnsignedOfSize =
    _If<_Bytes == 1, unsigned char,
        _If<_Bytes == 2, unsigned short, _If<_Bytes == 4, unsigned, unsigned long long>>>;

} // namespace __detail
} // namespace infimum

#endif // INFIMUM_DETAIL_TRAITS_H
