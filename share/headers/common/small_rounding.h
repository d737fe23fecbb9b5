// The arithmetic behind half and bfloat16. Native is _Float16 or __bf16, and T the vendor's class.
#pragma once

#include "machine.h"

namespace __infimum {

// NVIDIA has one NaN, with a clear sign bit. That matters to code that compares bits.
template <class Native, class From> __host__ __device__ unsigned short narrow(From value) {
#ifndef __HIP__
  if (value != value)
    return 0x7fff;
#endif
  return __builtin_bit_cast(unsigned short, static_cast<Native>(value));
}
template <class Native> __host__ __device__ float widen(unsigned short bits) {
  return __builtin_bit_cast(Native, bits);
}

template <class T> __host__ __device__ T from_bits(unsigned short bits) {
  return __builtin_bit_cast(T, bits);
}

// Rounds up if the direction is positive, and otherwise down.
template <class T> __host__ __device__ T round_toward(float value, float direction) {
  T near(value);
  const bool is_short = direction > 0 ? float(near) < value : float(near) > value;
  if (is_short)
    near.__x += (direction > 0) == (value > 0) ? 1 : -1;
  return near;
}

// Saturates, and makes NaN zero.
inline __host__ __device__ int to_int(float whole) {
  return whole != whole ? 0
                        : __builtin_fmin(__builtin_fmax(whole, -__INT_MAX__ - 1.0), __INT_MAX__);
}

// These skip NaN, and put +0 above -0.
inline __host__ __device__ float larger(float a, float b) {
  return a > b || b != b || (a == b && __builtin_signbit(b)) ? a : b;
}
inline __host__ __device__ float smaller(float a, float b) { return -larger(-a, -b); }
// The result, unless an operand is NaN.
inline __host__ __device__ float or_nan(float result, float a, float b) {
  return a != a ? a : b != b ? b : result;
}

} // namespace __infimum
