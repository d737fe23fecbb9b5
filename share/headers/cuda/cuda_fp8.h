// Stands in for CUDA's eight-bit floating-point types.
#pragma once

#include "cuda_bf16.h"

typedef unsigned char __nv_fp8_storage_t;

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
