// The mathematics that the interpreter lacks, and its names in the C library.
#pragma once

namespace __infimum {

template <class T> __host__ __device__ T split_exponent(T value, int *exponent) {
  *exponent = 0;
  if (value == 0 || !__builtin_isfinite(value))
    return value;
  // The scale makes a subnormal number normal.
  const bool tiny = __builtin_fabs(value) < 1e-300;
  const double normal = tiny ? value * 18446744073709551616.0 : value;
  *exponent = int(__builtin_bit_cast(long long, normal) >> 52 & 0x7ff) - 1022 - (tiny ? 64 : 0);
  return __builtin_ldexp(double(value), -*exponent);
}

template <class T> __host__ __device__ T split_whole(T value, T *whole) {
  *whole = __builtin_trunc(value);
  return __builtin_copysign(__builtin_isinf(value) ? 0 : value - *whole, value);
}

template <class T> __host__ __device__ void sine_and_cosine(T angle, T *sine, T *cosine) {
  *sine = __builtin_sin(angle);
  *cosine = __builtin_cos(angle);
}

inline __host__ __device__ int binary_exponent(double value) {
  if (value == 0 || !__builtin_isfinite(value))
    return __builtin_isinf(value) ? __INT_MAX__ : -__INT_MAX__ - 1;
  int exponent;
  split_exponent(value, &exponent);
  return exponent - 1;
}

// Exact at the multiples of a half.
inline __host__ __device__ double sine_of_half_turns(double turns) {
  const double near = __builtin_remainder(turns, 2);
  const double folded = __builtin_fabs(near) > 0.5 ? __builtin_copysign(1, near) - near : near;
  return __builtin_sin(folded * 3.141592653589793);
}
inline __host__ __device__ double cosine_of_half_turns(double turns) {
  return sine_of_half_turns(0.5 - __builtin_fabs(__builtin_remainder(turns, 2)));
}

} // namespace __infimum

// libdevice has the same names behind a prefix.
#define __INFIMUM_LIBM(prefix, T, f)                                                               \
  __INFIMUM_FOR(T, prefix##frexp##f)(T x, int *exponent) {                                         \
    return __infimum::split_exponent(x, exponent);                                                 \
  }                                                                                                \
  __INFIMUM_FOR(T, prefix##modf##f)(T x, T * whole) { return __infimum::split_whole(x, whole); }   \
  __INFIMUM_FOR(void, prefix##sincos##f)(T x, T * sine, T * cosine) {                              \
    __infimum::sine_and_cosine(x, sine, cosine);                                                   \
  }                                                                                                \
  __INFIMUM_FOR(int, prefix##ilogb##f)(T x) { return __infimum::binary_exponent(x); }              \
  __INFIMUM_FOR(T, prefix##nan##f)(const char *) { return __builtin_nan(""); }
__INFIMUM_LIBM(, float, f)
__INFIMUM_LIBM(, double, )
#ifdef __CUDA__
__INFIMUM_LIBM(__nv_, float, f)
__INFIMUM_LIBM(__nv_, double, )
#endif
#undef __INFIMUM_LIBM

#define __INFIMUM_ROUND(how)                                                                       \
  __INFIMUM_FOR(long, l##how)(double x) { return __builtin_##how(x); }                             \
  __INFIMUM_FOR(long, l##how##f)(float x) { return __builtin_##how(x); }                           \
  __INFIMUM_FOR(long long, ll##how)(double x) { return __builtin_##how(x); }                       \
  __INFIMUM_FOR(long long, ll##how##f)(float x) { return __builtin_##how(x); }
__INFIMUM_ROUND(rint)
__INFIMUM_ROUND(round)
#undef __INFIMUM_ROUND

__INFIMUM_FOR(int, isnanf)(float x) { return __builtin_isnan(x); }
__INFIMUM_FOR(int, isinff)(float x) { return __builtin_isinf_sign(x); }
__INFIMUM_FOR(int, finitef)(float x) { return __builtin_isfinite(x); }
__INFIMUM_FOR(int, finite)(double x) { return __builtin_isfinite(x); }
