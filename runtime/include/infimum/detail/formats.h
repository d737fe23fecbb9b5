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
namespace detail {

/// A sign-and-magnitude encoding. Every magnitude above `Top` is NaN.
template <class Unsigned, Unsigned Top, bool TopIsInfinite = true> struct Encoding {
  using Bits = Unsigned;
  static constexpr Bits sign = Bits(Bits(1) << (sizeof(Bits) * 8 - 1));
  static constexpr Bits nan = Bits(sign - 1);
  static constexpr Bits greatest = Bits(INFIMUM_FINITE_MATH && TopIsInfinite ? Top - 1 : Top);

  static INFIMUM_HOST_DEVICE constexpr bool is_nan(Bits bits) { return Bits(bits & nan) > Top; }

  /// Ascends with the value, and puts -0 below +0.
  static INFIMUM_HOST_DEVICE constexpr Bits order(Bits bits) {
    return Bits((bits & sign) != 0 ? ~bits : bits | sign);
  }
  static INFIMUM_HOST_DEVICE constexpr Bits from_order(Bits key) {
    return Bits((key & sign) != 0 ? key ^ sign : ~key);
  }
};

using Binary16 = Encoding<unsigned short, 0x7c00>;
using Bfloat16 = Encoding<unsigned short, 0x7f80>;
using Binary32 = Encoding<unsigned, 0x7f800000>;
using Binary64 = Encoding<unsigned long long, 0x7ff0000000000000>;

// What a type is, as a tag to dispatch on.
struct Integer {};
/// A built-in floating-point type.
struct Real {};
/// A vendor's small floating-point class.
template <class Format> struct Encoded {};
/// Two such numbers in one word.
template <class Format> struct Packed {};
/// A library's small floating-point class, known by its numeric_limits.
struct Wrapped {};
struct Other {};

template <class T, bool = sizeof(T) <= 2> struct IsWrapped : Bool<false> {};
template <class T>
struct IsWrapped<T, true> : Bool<Limits<T>::has_quiet_NaN && Valid<Cast, float, T>::value> {};

template <class T>
struct KindOf : Type<If<IsNumber<T>::value, If<IsInteger<T>::value, Integer, Real>,
                        If<IsWrapped<T>::value, Wrapped, Other>>> {};
template <> struct KindOf<__half> : Type<Encoded<Binary16>> {};
template <> struct KindOf<__half2> : Type<Packed<Binary16>> {};
#if defined(__HIP__)
template <> struct KindOf<hip_bfloat16> : Type<Encoded<Bfloat16>> {};
template <> struct KindOf<__hip_bfloat16> : Type<Encoded<Bfloat16>> {};
template <> struct KindOf<__hip_bfloat162> : Type<Packed<Bfloat16>> {};
#elif defined(INFIMUM_NVIDIA_TYPES)
template <> struct KindOf<__nv_bfloat16> : Type<Encoded<Bfloat16>> {};
template <> struct KindOf<__nv_bfloat162> : Type<Packed<Bfloat16>> {};
template <> struct KindOf<__nv_fp8_e4m3> : Type<Encoded<Encoding<unsigned char, 0x7e, false>>> {};
template <> struct KindOf<__nv_fp8_e5m2> : Type<Encoded<Encoding<unsigned char, 0x7c>>> {};
#endif
template <class T> using Kind = typename KindOf<T>::type;

template <class Tag> struct IsSmallKind : Same<Tag, Wrapped> {};
template <class Format> struct IsSmallKind<Encoded<Format>> : Bool<true> {};

/// Whether T is a class that holds one number, which float represents exactly.
template <class T> struct IsSmall : IsSmallKind<Kind<T>> {};

template <class T> struct IsFloating : Bool<IsReal<T>::value || IsSmall<T>::value> {};

/// An enumeration takes a floating-point operand's type, without the warning that C++20 adds.
template <class T, class Partner>
using Beside = If<__is_enum(T) && IsReal<Partner>::value, Partner, T>;

/// The type of `c ? a : b`. That is ambiguous for a small class and a number,
/// where the result is a type that holds both, or the class beside an integer.
template <class A, class B, bool = (IsSmall<A>::value || IsSmall<B>::value) && !Same<A, B>::value>
struct CommonOf : Unqualified<decltype(true ? some<Beside<A, B>>() : some<Beside<B, A>>())> {};
template <class A, class B> struct CommonOf<A, B, true> {
  using Small = If<IsSmall<A>::value, A, B>;
  using Rest = If<IsSmall<A>::value, B, A>;
  using type =
      If<IsInteger<Rest>::value, Small, If<IsReal<Rest>::value && (sizeof(Rest) > 2), Rest, float>>;
};
template <class A, class B> using Common = typename CommonOf<A, B>::type;

/// A float that brings T's namespace into argument-dependent lookup, to find
/// a vendor's conversion function when it is declared after this header.
template <class T> struct FloatFor {
  float value;
  INFIMUM_HOST_DEVICE operator float() const { return value; }
};

// The casts of half and bfloat16 can be switched off by a macro, as PyTorch
// does. The named conversions cannot, but HIP's are out of that lookup's reach.
template <class T> INFIMUM_HOST_DEVICE float widen(T x, Encoded<Binary16>) {
#if defined(__HIP__)
  return static_cast<float>(copy_bits<_Float16>(x));
#else
  return __half2float(x);
#endif
}
template <class T> INFIMUM_HOST_DEVICE float widen(T x, Encoded<Bfloat16>) {
  return copy_bits<float>(unsigned{copy_bits<unsigned short>(x)} << 16);
}
template <class T, class Tag> INFIMUM_HOST_DEVICE float widen(T x, Tag) {
  return static_cast<float>(x);
}

template <class T> INFIMUM_HOST_DEVICE T narrow(float x, Encoded<Binary16>) {
#if defined(__HIP__)
  return copy_bits<T>(static_cast<_Float16>(x));
#else
  return __float2half(FloatFor<T>{x});
#endif
}
template <class T> INFIMUM_HOST_DEVICE T narrow(float x, Encoded<Bfloat16>) {
  return __float2bfloat16(FloatFor<T>{x});
}
template <class T, class Tag> INFIMUM_HOST_DEVICE T narrow(float x, Tag) {
  return static_cast<T>(x);
}

INFIMUM_EITHER_SIDE
template <class To, class From, class = Cast<To, const From &>>
INFIMUM_HOST_DEVICE constexpr To convert(const From &from, Rank<1>) {
  return static_cast<To>(from);
}
template <class To, class From> INFIMUM_HOST_DEVICE To convert(const From &from, Rank<0>) {
  return detail::narrow<To>(detail::widen(from, Kind<From>{}), Kind<To>{});
}

/// static_cast, or a way through float where there is no cast.
INFIMUM_EITHER_SIDE
template <class To, class From> INFIMUM_HOST_DEVICE constexpr To convert(const From &from) {
  return detail::convert<To>(from, Rank<1>{});
}

INFIMUM_EITHER_SIDE
template <class T, class = decltype(some<const T &>() < some<const T &>())>
INFIMUM_HOST_DEVICE constexpr bool less(const T &a, const T &b, Rank<1>) {
  return static_cast<bool>(a < b);
}
INFIMUM_EITHER_SIDE
template <class T> INFIMUM_HOST_DEVICE constexpr bool less(const T &a, const T &b, Rank<0>) {
  return static_cast<bool>(b > a);
}

/// `a < b`, also for a class that has only `>`.
template <class T> INFIMUM_HOST_DEVICE constexpr bool less(const T &a, const T &b) {
  return detail::less(a, b, Rank<1>{});
}

template <class T, Require<IsReal<T>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool is_nan(const T &x) {
  // Not `x != x`, which -Wfloat-equal reports in the user's build.
  return !(x <= x); // NOLINT(misc-redundant-expression)
}
template <class T, Require<!IsReal<T>::value> = 0>
INFIMUM_HOST_DEVICE constexpr bool is_nan(const T &) {
  return false;
}

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_FORMATS_H
