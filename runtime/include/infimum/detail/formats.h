// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

// The kinds of operand, their encodings, and conversions between them.

#ifndef INFIMUM_DETAIL_FORMATS_H
#define INFIMUM_DETAIL_FORMATS_H

#include "traits.h"

// Declared, not included: the order of includes then does not matter, and
// nobody compiles a type that they do not use. Portable code often makes one
// vendor's names aliases of the other's, so only one set is declared.
struct __half;
struct __half2;
#if defined(__HIP__)
struct hip_bfloat16;
struct __hip_bfloat16;
struct __hip_bfloat162;
#elif !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_HCC__)
#define INFIMUM_NVIDIA_TYPES
struct __nv_bfloat16;
struct __nv_bfloat162;
struct __nv_fp8_e4m3;
struct __nv_fp8_e5m2;
#endif

namespace infimum {
namespace __detail {

/// A sign-and-magnitude encoding. Every magnitude above `_Top` is NaN.
template <class _Unsigned, _Unsigned _Top, bool _TopIsInfinite = true> struct _Encoding {
  using _Bits = _Unsigned;
  static constexpr _Bits __sign = _Bits(_Bits(1) << (sizeof(_Bits) * 8 - 1));
  static constexpr _Bits __nan_bits = _Bits(__sign - 1);
  static constexpr _Bits __greatest =
      _Bits(INFIMUM_FINITE_MATH && _TopIsInfinite ? _Top - 1 : _Top);

  static INFIMUM_HOST_DEVICE constexpr bool __is_nan(_Bits __bits) {
    return _Bits(__bits & __nan_bits) > _Top;
  }

  /// Ascends with the value, and puts -0 below +0.
  static INFIMUM_HOST_DEVICE constexpr _Bits __order(_Bits __bits) {
    return _Bits((__bits & __sign) != 0 ? ~__bits : __bits | __sign);
  }
  static INFIMUM_HOST_DEVICE constexpr _Bits __from_order(_Bits __key) {
    return _Bits((__key & __sign) != 0 ? __key ^ __sign : ~__key);
  }
};

using _Binary16 = _Encoding<unsigned short, 0x7c00>;
using _Bfloat16 = _Encoding<unsigned short, 0x7f80>;
using _Binary32 = _Encoding<unsigned, 0x7f800000>;
using _Binary64 = _Encoding<unsigned long long, 0x7ff0000000000000>;

// What a type is, as a tag to dispatch on.
struct _Integer {};
/// A built-in floating-point type.
struct _Real {};
/// A vendor's small floating-point class.
template <class _Format> struct _Encoded {};
/// Two such numbers in one word.
template <class _Format> struct _Packed {};
/// A library's small floating-point class, known by its numeric_limits.
struct _Wrapped {};
struct _Other {};

template <class _Tp, bool = sizeof(_Tp) <= 2> struct _IsWrapped : _Truth<false> {};
template <class _Tp>
struct _IsWrapped<_Tp, true>
    : _Truth<_Limits<_Tp>::has_quiet_NaN && _Valid<_Cast, float, _Tp>::__value> {};

template <class _Tp>
struct _KindOf : _Type<_If<_IsNumber<_Tp>::__value, _If<_IsInteger<_Tp>::__value, _Integer, _Real>,
                           _If<_IsWrapped<_Tp>::__value, _Wrapped, _Other>>> {};
template <> struct _KindOf<__half> : _Type<_Encoded<_Binary16>> {};
template <> struct _KindOf<__half2> : _Type<_Packed<_Binary16>> {};
#if defined(__HIP__)
template <> struct _KindOf<hip_bfloat16> : _Type<_Encoded<_Bfloat16>> {};
template <> struct _KindOf<__hip_bfloat16> : _Type<_Encoded<_Bfloat16>> {};
template <> struct _KindOf<__hip_bfloat162> : _Type<_Packed<_Bfloat16>> {};
#elif defined(INFIMUM_NVIDIA_TYPES)
template <> struct _KindOf<__nv_bfloat16> : _Type<_Encoded<_Bfloat16>> {};
template <> struct _KindOf<__nv_bfloat162> : _Type<_Packed<_Bfloat16>> {};
template <>
struct _KindOf<__nv_fp8_e4m3> : _Type<_Encoded<_Encoding<unsigned char, 0x7e, false>>> {};
template <> struct _KindOf<__nv_fp8_e5m2> : _Type<_Encoded<_Encoding<unsigned char, 0x7c>>> {};
#endif
template <class _Tp> using _Kind = typename _KindOf<_Tp>::__type;

template <class _Tag> struct _IsSmallKind : _Same<_Tag, _Wrapped> {};
template <class _Format> struct _IsSmallKind<_Encoded<_Format>> : _Truth<true> {};

/// Whether `_Tp` is a class that holds one number, which float represents exactly.
template <class _Tp> struct _IsSmall : _IsSmallKind<_Kind<_Tp>> {};

template <class _Tp>
struct _IsFloating : _Truth<_IsReal<_Tp>::__value || _IsSmall<_Tp>::__value> {};

/// An enumeration takes a floating-point operand's type, without the warning that C++20 adds.
template <class _Tp, class _Partner>
using _Beside = _If<__is_enum(_Tp) && _IsReal<_Partner>::__value, _Partner, _Tp>;

/// The type of `c ? a : b`. That is ambiguous for a small class and a number,
/// where the result is a type that holds both, or the class beside an integer.
template <class _Ap, class _Bp,
          bool = (_IsSmall<_Ap>::__value || _IsSmall<_Bp>::__value) && !_Same<_Ap, _Bp>::__value>
struct _CommonOf
    : _Unqualified<decltype(true ? __some<_Beside<_Ap, _Bp>>() : __some<_Beside<_Bp, _Ap>>())> {};
template <class _Ap, class _Bp> struct _CommonOf<_Ap, _Bp, true> {
  using _Small = _If<_IsSmall<_Ap>::__value, _Ap, _Bp>;
  using _Rest = _If<_IsSmall<_Ap>::__value, _Bp, _Ap>;
  using __type = _If<_IsInteger<_Rest>::__value, _Small,
                     _If<_IsReal<_Rest>::__value && (sizeof(_Rest) > 2), _Rest, float>>;
};
template <class _Ap, class _Bp> using _Common = typename _CommonOf<_Ap, _Bp>::__type;

/// A float that brings a type's namespace into argument-dependent lookup, to find
/// a vendor's conversion function when it is declared after this header.
template <class _Tp> struct _FloatFor {
  float __value;
  INFIMUM_HOST_DEVICE operator float() const { return __value; }
};

// The casts of half and bfloat16 can be switched off by a macro, as PyTorch
// does. The named conversions cannot, but HIP's are out of that lookup's reach.
template <class _Tp> INFIMUM_HOST_DEVICE float __widen(_Tp __x, _Encoded<_Binary16>) {
#if defined(__HIP__)
  return static_cast<float>(__copy_bits<_Float16>(__x));
#else
  return __half2float(__x);
#endif
}
template <class _Tp> INFIMUM_HOST_DEVICE float __widen(_Tp __x, _Encoded<_Bfloat16>) {
  return __copy_bits<float>(unsigned{__copy_bits<unsigned short>(__x)} << 16);
}
template <class _Tp, class _Tag> INFIMUM_HOST_DEVICE float __widen(_Tp __x, _Tag) {
  return static_cast<float>(__x);
}

template <class _Tp> INFIMUM_HOST_DEVICE _Tp __narrow(float __x, _Encoded<_Binary16>) {
#if defined(__HIP__)
  return __copy_bits<_Tp>(static_cast<_Float16>(__x));
#else
  return __float2half(_FloatFor<_Tp>{__x});
#endif
}
template <class _Tp> INFIMUM_HOST_DEVICE _Tp __narrow(float __x, _Encoded<_Bfloat16>) {
  return __float2bfloat16(_FloatFor<_Tp>{__x});
}
template <class _Tp, class _Tag> INFIMUM_HOST_DEVICE _Tp __narrow(float __x, _Tag) {
  return static_cast<_Tp>(__x);
}

INFIMUM_EITHER_SIDE
template <class _To, class _From, class = _Cast<_To, const _From &>>
INFIMUM_HOST_DEVICE constexpr _To __convert(const _From &__from, _Rank<1>) {
  return static_cast<_To>(__from);
}
template <class _To, class _From> INFIMUM_HOST_DEVICE _To __convert(const _From &__from, _Rank<0>) {
  return __detail::__narrow<_To>(__detail::__widen(__from, _Kind<_From>{}), _Kind<_To>{});
}

/// static_cast, or a way through float where there is no cast.
INFIMUM_EITHER_SIDE
template <class _To, class _From> INFIMUM_HOST_DEVICE constexpr _To __convert(const _From &__from) {
  return __detail::__convert<_To>(__from, _Rank<1>{});
}

INFIMUM_EITHER_SIDE
template <class _Tp, class = decltype(__some<const _Tp &>() < __some<const _Tp &>())>
INFIMUM_HOST_DEVICE constexpr bool __less(const _Tp &__a, const _Tp &__b, _Rank<1>) {
  return static_cast<bool>(__a < __b);
}
INFIMUM_EITHER_SIDE
template <class _Tp>
INFIMUM_HOST_DEVICE constexpr bool __less(const _Tp &__a, const _Tp &__b, _Rank<0>) {
  return static_cast<bool>(__b > __a);
}

/// `a < b`, also for a class that has only `>`.
template <class _Tp> INFIMUM_HOST_DEVICE constexpr bool __less(const _Tp &__a, const _Tp &__b) {
  return __detail::__less(__a, __b, _Rank<1>{});
}

template <class _Tp, _Require<_IsReal<_Tp>::__value> = 0>
INFIMUM_HOST_DEVICE constexpr bool __is_nan(const _Tp &__x) {
  // Not `x != x`, which -Wfloat-equal reports in the user's build.
  return !(__x <= __x); // NOLINT(misc-redundant-expression)
}
template <class _Tp, _Require<!_IsReal<_Tp>::__value> = 0>
INFIMUM_HOST_DEVICE constexpr bool __is_nan(const _Tp &) {
  return false;
}

} // namespace __detail
} // namespace infimum

#endif // INFIMUM_DETAIL_FORMATS_H
