// Stands in for CUDA's eight-bit floating-point types.
#pragma once

#include "cuda_bf16.h"
#include <cuda_fp16.h>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

namespace __infimum {

// A format with this many bits of fraction, whose largest number has the code Largest.
template <int Fraction, int Largest> struct fp8 {
  static __host__ __device__ double magnitude(int code) {
    const int exponent = code >> Fraction, fraction = code & ((1 << Fraction) - 1);
    const int least = 2 - (1 << (6 - Fraction)) - Fraction;
    return exponent ? __builtin_ldexp(double(fraction + (1 << Fraction)), least + exponent - 1)
                    : __builtin_ldexp(double(fraction), least);
  }
  static __host__ __device__ float decode(int bits) {
    const int code = bits & 0x7f;
    if (code == 0x7f || code > Largest + 1)
      return __builtin_nanf("");
    const float value = code > Largest ? __builtin_inff() : magnitude(code);
    return bits & 0x80 ? -value : value;
  }
  // Rounds to even. Even an infinity becomes the largest number.
  static __host__ __device__ int encode(double value) {
    if (value != value)
      return 0x7f;
    int code = 0;
    for (const double size = __builtin_fabs(value); code < Largest; ++code) {
      const double middle = (magnitude(code) + magnitude(code + 1)) / 2;
      if (size < middle || (size == middle && code % 2 == 0))
        break;
    }
    return __builtin_signbit(value) ? code | 0x80 : code;
  }
};

// The number of type T in byte `index` of `bits`.
template <class T> __host__ __device__ float fp8_at(unsigned bits, int index) {
  T number;
  number.__x = bits >> 8 * index;
  return float(number);
}

} // namespace __infimum

#define __INFIMUM_FP8(T, ...)                                                                      \
  struct T {                                                                                       \
    T() = default;                                                                                 \
    template <class From>                                                                          \
    __host__ __device__ explicit T(From value)                                                     \
        : __x(__infimum::fp8<__VA_ARGS__>::encode(static_cast<double>(value))) {}                  \
    template <class To> __host__ __device__ explicit operator To() const {                         \
      return To(__infimum::fp8<__VA_ARGS__>::decode(__x));                                         \
    }                                                                                              \
    __nv_fp8_storage_t __x;                                                                        \
  };
__INFIMUM_FP8(__nv_fp8_e4m3, 3, 0x7e)
__INFIMUM_FP8(__nv_fp8_e5m2, 2, 0x7b)
#undef __INFIMUM_FP8

#define __INFIMUM_FP8_VECTORS(kind)                                                                \
  struct __nv_fp8x2_##kind {                                                                       \
    using One = __nv_fp8_##kind;                                                                   \
    __nv_fp8x2_##kind() = default;                                                                 \
    template <class From>                                                                          \
    __host__ __device__ explicit __nv_fp8x2_##kind(From v)                                         \
        : __x(One(v.x).__x | One(v.y).__x << 8) {}                                                 \
    template <class To, class = decltype(To::y)>                                                   \
    __host__ __device__ explicit operator To() const {                                             \
      return {__infimum::fp8_at<One>(__x, 0), __infimum::fp8_at<One>(__x, 1)};                     \
    }                                                                                              \
    __nv_fp8x2_storage_t __x;                                                                      \
  };                                                                                               \
  struct __nv_fp8x4_##kind {                                                                       \
    using One = __nv_fp8_##kind;                                                                   \
    using Two = __nv_fp8x2_##kind;                                                                 \
    __nv_fp8x4_##kind() = default;                                                                 \
    template <class From>                                                                          \
    __host__ __device__ explicit __nv_fp8x4_##kind(From low, From high)                            \
        : __x(Two(low).__x | unsigned(Two(high).__x) << 16) {}                                     \
    __host__ __device__ explicit __nv_fp8x4_##kind(float4 v)                                       \
        : __nv_fp8x4_##kind(float2{v.x, v.y}, float2{v.z, v.w}) {}                                 \
    __host__ __device__ explicit operator float4() const {                                         \
      return {__infimum::fp8_at<One>(__x, 0), __infimum::fp8_at<One>(__x, 1),                      \
              __infimum::fp8_at<One>(__x, 2), __infimum::fp8_at<One>(__x, 3)};                     \
    }                                                                                              \
    __nv_fp8x4_storage_t __x;                                                                      \
  };
__INFIMUM_FP8_VECTORS(e4m3)
__INFIMUM_FP8_VECTORS(e5m2)
#undef __INFIMUM_FP8_VECTORS

inline __host__ __device__ __nv_fp8_storage_t
__nv_cvt_float_to_fp8(float value, __nv_saturation_t saturation, __nv_fp8_interpretation_t kind) {
  if (saturation != __NV_SATFINITE)
    __infimum_unsupported("__NV_NOSAT");
  return kind == __NV_E4M3 ? __nv_fp8_e4m3(value).__x : __nv_fp8_e5m2(value).__x;
}
inline __host__ __device__ __nv_fp8x2_storage_t __nv_cvt_float2_to_fp8x2(
    float2 pair, __nv_saturation_t saturation, __nv_fp8_interpretation_t kind) {
  return __nv_cvt_float_to_fp8(pair.x, saturation, kind) |
         __nv_cvt_float_to_fp8(pair.y, saturation, kind) << 8;
}
inline __host__ __device__ __nv_fp8_storage_t __nv_cvt_halfraw_to_fp8(
    __half_raw value, __nv_saturation_t saturation, __nv_fp8_interpretation_t kind) {
  return __nv_cvt_float_to_fp8(__half(value), saturation, kind);
}
inline __host__ __device__ __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_fp8(
    __nv_bfloat16_raw value, __nv_saturation_t saturation, __nv_fp8_interpretation_t kind) {
  return __nv_cvt_float_to_fp8(__nv_bfloat16(value), saturation, kind);
}
inline __host__ __device__ __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t bits,
                                                              __nv_fp8_interpretation_t kind) {
  return __half(kind == __NV_E4M3 ? __infimum::fp8_at<__nv_fp8_e4m3>(bits, 0)
                                  : __infimum::fp8_at<__nv_fp8_e5m2>(bits, 0));
}
inline __host__ __device__ __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t bits,
                                                                  __nv_fp8_interpretation_t kind) {
  return {__nv_cvt_fp8_to_halfraw(bits, kind).x, __nv_cvt_fp8_to_halfraw(bits >> 8, kind).x};
}
