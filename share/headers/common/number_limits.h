// The limits that the libraries use. Unlike the standard library, they know half and bfloat16.
#pragma once

#include "machine.h"
#include <limits>

struct __half;

namespace __infimum {

// Of a 16-bit format with this many bits of fraction.
template <class T, int Fraction> struct small_limits {
  enum { unit = 1 << Fraction, infinite = 0x8000 - unit, bias = infinite / unit / 2 };
  static __host__ __device__ T of(unsigned short bits) { return __builtin_bit_cast(T, bits); }
  static __host__ __device__ T min() { return of(unit); }
  static __host__ __device__ T max() { return of(infinite - 1); }
  static __host__ __device__ T lowest() { return of(0x8000 + infinite - 1); }
  static __host__ __device__ T epsilon() { return of((bias - Fraction) * unit); }
  static __host__ __device__ T infinity() { return of(infinite); }
  static __host__ __device__ T quiet_NaN() { return of(infinite + unit / 2); }
};

template <class T> struct limits : std::numeric_limits<T> {};
template <> struct limits<__half> : small_limits<__half, 10> {};

} // namespace __infimum

// Portable code makes one vendor's names aliases of the other's, so only one set is declared.
#define __INFIMUM_BFLOAT16_LIMITS(T)                                                               \
  struct T;                                                                                        \
  template <> struct __infimum::limits<T> : __infimum::small_limits<T, 7> {};
#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
__INFIMUM_BFLOAT16_LIMITS(hip_bfloat16)
__INFIMUM_BFLOAT16_LIMITS(__hip_bfloat16)
#else
__INFIMUM_BFLOAT16_LIMITS(__nv_bfloat16)
#endif
#undef __INFIMUM_BFLOAT16_LIMITS
