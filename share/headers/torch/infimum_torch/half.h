// PyTorch's own small floating types.
#pragma once

#include "macros.h"
#include <cmath>
#include <limits>
#include <type_traits>

#ifdef __HIP__
#include <hip/hip_fp16.h>
#elif defined(__CUDA__)
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

// clang-format off
#define __INFIMUM_FROM_BITS(T, Bits)                                                               \
  Bits x;                                                                                          \
  struct from_bits_t {};                                                                           \
  static constexpr from_bits_t from_bits() { return {}; }                                          \
  T() = default;                                                                                   \
  constexpr T(Bits bits, from_bits_t) : x(bits) {}
#define __INFIMUM_AS_FLOAT(T, Native)                                                              \
  C10_HOST_DEVICE T(float value) : x(__builtin_bit_cast(unsigned short, Native(value))) {}         \
  C10_HOST_DEVICE operator float() const { return __builtin_bit_cast(Native, x); }

// Beside an integer the result is small too, and beside a float or a double it is that.
#define __INFIMUM_ARITHMETIC(T, op, assign)                                                        \
  inline C10_HOST_DEVICE T operator op(const T &a, const T &b) { return float(a) op float(b); }    \
  template <class U> C10_HOST_DEVICE detail::beside<T, U> operator op(T a, U b) {                  \
    return float(a) op detail::operand<T, U>(b);                                                   \
  }                                                                                                \
  template <class U> C10_HOST_DEVICE detail::beside<T, U> operator op(U a, T b) {                  \
    return detail::operand<T, U>(a) op float(b);                                                   \
  }                                                                                                \
  inline C10_HOST_DEVICE T &operator assign(T &a, const T &b) { return a = a op b; }               \
  inline C10_HOST_DEVICE float &operator assign(float &a, const T &b) { return a assign float(b); }
// PyTorch compares by way of float, and its builds switch off the operators of __half, which
// would be as good a match. These settle it with any flags.
#define __INFIMUM_COMPARISON(T, op)                                                                \
  inline C10_HOST_DEVICE bool operator op(const T &a, const T &b) { return float(a) op float(b); } \
  template <class U, class = detail::beside<T, U>> C10_HOST_DEVICE bool operator op(T a, U b) {    \
    return float(a) op b;                                                                          \
  }                                                                                                \
  template <class U, class = detail::beside<T, U>> C10_HOST_DEVICE bool operator op(U a, T b) {    \
    return a op float(b);                                                                          \
  }
#define __INFIMUM_TORCH_OPERATORS(T)                                                               \
  __INFIMUM_ARITHMETIC(T, +, +=) __INFIMUM_ARITHMETIC(T, -, -=)                                    \
  __INFIMUM_ARITHMETIC(T, *, *=) __INFIMUM_ARITHMETIC(T, /, /=)                                    \
  __INFIMUM_COMPARISON(T, ==) __INFIMUM_COMPARISON(T, !=) __INFIMUM_COMPARISON(T, <)               \
  __INFIMUM_COMPARISON(T, >) __INFIMUM_COMPARISON(T, <=) __INFIMUM_COMPARISON(T, >=)               \
  inline C10_HOST_DEVICE T operator-(const T &a) { return -float(a); }

// Of a format with this many bits of fraction. Where it has no infinity, `Top` is its NaN.
#define __INFIMUM_TORCH_LIMITS(T, Fraction, Top, Infinite)                                         \
  template <> struct std::numeric_limits<c10::T> {                                                 \
    static constexpr bool is_specialized = true, is_signed = true, is_integer = false,             \
                          is_exact = false, has_infinity = Infinite, has_quiet_NaN = true;         \
    static constexpr int digits = Fraction + 1, radix = 2;                                         \
    static constexpr c10::T min() { return of(1 << Fraction); }                                    \
    static constexpr c10::T denorm_min() { return of(1); }                                         \
    static constexpr c10::T max() { return of(Top - 1); }                                          \
    static constexpr c10::T lowest() { return of(sign + Top - 1); }                                \
    static constexpr c10::T infinity() { return of(Top); }                                         \
    static constexpr c10::T quiet_NaN() { return of(sign - 1); }                                   \
    static constexpr c10::T epsilon() { return of(sign / 2 - ((Fraction + 1) << Fraction)); }      \
                                                                                                   \
  private:                                                                                         \
    static constexpr int sign = 1 << (8 * sizeof(c10::T) - 1);                                     \
    static constexpr c10::T of(int bits) { return c10::T(bits, c10::T::from_bits()); }             \
  };

// A trial stops at their conversions.
#define __INFIMUM_FLOAT8(T)                                                                        \
  struct T {                                                                                       \
    __INFIMUM_FROM_BITS(T, unsigned char)                                                          \
    C10_HOST_DEVICE T(float);                                                                      \
    C10_HOST_DEVICE operator float() const;                                                        \
  };
// clang-format on

namespace c10 {

namespace detail {
template <class Small, class Other>
using beside = std::enable_if_t<std::is_arithmetic<Other>::value,
                                std::conditional_t<std::is_integral<Other>::value, Small, Other>>;
template <class Small, class Other> C10_HOST_DEVICE auto operand(Other value) {
  return std::common_type_t<float, Other>(beside<Small, Other>(value));
}
} // namespace detail

struct Half {
  __INFIMUM_FROM_BITS(Half, unsigned short)
  __INFIMUM_AS_FLOAT(Half, _Float16)
#ifdef __INFIMUM_TORCH_GPU
  C10_HOST_DEVICE Half(const __half &value) : x(reinterpret_cast<const unsigned short &>(value)) {}
  C10_HOST_DEVICE operator __half() const { return reinterpret_cast<const __half &>(x); }
#endif
};

struct BFloat16 {
  __INFIMUM_FROM_BITS(BFloat16, unsigned short)
  __INFIMUM_AS_FLOAT(BFloat16, __bf16)
#if defined(__CUDA__) && !defined(__HIP__)
  C10_HOST_DEVICE BFloat16(const __nv_bfloat16 &value)
      : x(reinterpret_cast<const unsigned short &>(value)) {}
  explicit C10_HOST_DEVICE operator __nv_bfloat16() const {
    return reinterpret_cast<const __nv_bfloat16 &>(x);
  }
#endif
};

__INFIMUM_TORCH_OPERATORS(Half)
__INFIMUM_TORCH_OPERATORS(BFloat16)
__INFIMUM_FLOAT8(Float8_e4m3fn)
__INFIMUM_FLOAT8(Float8_e4m3fnuz)
__INFIMUM_FLOAT8(Float8_e5m2)
__INFIMUM_FLOAT8(Float8_e5m2fnuz)

#if defined(__CUDA__) && !defined(__HIP__)
inline __device__ Half __ldg(const Half *from) { return *from; }
inline __device__ BFloat16 __ldg(const BFloat16 *from) { return *from; }
#endif

} // namespace c10

#if defined(__CUDA__) && !defined(__HIP__)
// Extensions wrap the old shuffles of __half for c10::Half, though a toolkit may have dropped them.
#define __INFIMUM_OLD_SHUFFLE(name)                                                                \
  template <class T, class = std::enable_if_t<std::is_same<T, __half>::value>>                     \
  __device__ T name(T value, unsigned which, int width = 32) {                                     \
    return name##_sync(__activemask(), value, which, width);                                       \
  }
__INFIMUM_OLD_SHUFFLE(__shfl_up)
__INFIMUM_OLD_SHUFFLE(__shfl_down)
__INFIMUM_OLD_SHUFFLE(__shfl_xor)
#undef __INFIMUM_OLD_SHUFFLE
#endif

__INFIMUM_TORCH_LIMITS(Half, 10, 0x7c00, true)
__INFIMUM_TORCH_LIMITS(BFloat16, 7, 0x7f80, true)
__INFIMUM_TORCH_LIMITS(Float8_e4m3fn, 3, 0x7f, false)
__INFIMUM_TORCH_LIMITS(Float8_e5m2, 2, 0x7c, true)

#undef __INFIMUM_ARITHMETIC
#undef __INFIMUM_AS_FLOAT
#undef __INFIMUM_COMPARISON
#undef __INFIMUM_FLOAT8
#undef __INFIMUM_FROM_BITS
#undef __INFIMUM_TORCH_LIMITS
#undef __INFIMUM_TORCH_OPERATORS
