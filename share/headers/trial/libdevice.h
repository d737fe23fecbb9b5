// The parts of NVIDIA's libdevice that are not in the interpreter.
#pragma once

#define __INFIMUM_NV(Result, name) __INFIMUM_FOR(Result, __nv_##name)

namespace __infimum {

// As PTX's cvt, which saturates. NaN gives zero between 32-bit types, and otherwise the top bit.
template <class To, class From> __host__ __device__ To saturate(From whole) {
  const To top_bit = To(1) << (sizeof(To) * 8 - 1);
  const To least = top_bit < 0 ? top_bit : 0, most = ~least;
  if (whole != whole)
    return sizeof(To) == 4 && sizeof(From) == 4 ? 0 : top_bit;
  return whole <= From(least) ? least : whole >= From(most) ? most : To(whole);
}

inline __host__ __device__ float round_down(double value) {
  const float near = value;
  return near > value ? __nv_nextafterf(near, -__builtin_inff()) : near;
}

} // namespace __infimum

// Bits.
#define __INFIMUM_BITS(To, name, From)                                                             \
  __INFIMUM_NV(To, name)(From x) { return __builtin_bit_cast(To, x); }
__INFIMUM_BITS(float, int_as_float, int)
__INFIMUM_BITS(float, uint_as_float, unsigned)
__INFIMUM_BITS(int, float_as_int, float)
__INFIMUM_BITS(unsigned, float_as_uint, float)
__INFIMUM_BITS(double, longlong_as_double, long long)
__INFIMUM_BITS(long long, double_as_longlong, double)
#undef __INFIMUM_BITS
__INFIMUM_NV(int, double2hiint)(double x) { return __builtin_bit_cast(long long, x) >> 32; }
__INFIMUM_NV(int, double2loint)(double x) { return __builtin_bit_cast(long long, x); }
__INFIMUM_NV(double, hiloint2double)(int high, int low) {
  return __builtin_bit_cast(double, 1ULL * high << 32 | unsigned(low));
}

// Conversions.
#define __INFIMUM_TO_INTEGER(From, name, To)                                                       \
  __INFIMUM_NV(To, From##2##name##_rn)(From x) {                                                   \
    return __infimum::saturate<To, From>(__builtin_rint(x));                                       \
  }                                                                                                \
  __INFIMUM_NV(To, From##2##name##_rz)(From x) {                                                   \
    return __infimum::saturate<To, From>(__builtin_trunc(x));                                      \
  }                                                                                                \
  __INFIMUM_NV(To, From##2##name##_rd)(From x) {                                                   \
    return __infimum::saturate<To, From>(__builtin_floor(x));                                      \
  }                                                                                                \
  __INFIMUM_NV(To, From##2##name##_ru)(From x) {                                                   \
    return __infimum::saturate<To, From>(__builtin_ceil(x));                                       \
  }                                                                                                \
  __INFIMUM_NV(From, name##2##From##_rn)(To x) { return x; }
#define __INFIMUM_CONVERSIONS(T, f)                                                                \
  __INFIMUM_TO_INTEGER(T, int, int)                                                                \
  __INFIMUM_TO_INTEGER(T, uint, unsigned)                                                          \
  __INFIMUM_TO_INTEGER(T, ll, long long)                                                           \
  __INFIMUM_TO_INTEGER(T, ull, unsigned long long)                                                 \
  __INFIMUM_NV(long long, llrint##f)(T x) {                                                        \
    return __infimum::saturate<long long>(__builtin_rint(x));                                      \
  }                                                                                                \
  __INFIMUM_NV(long long, llround##f)(T x) {                                                       \
    return __infimum::saturate<long long>(__builtin_round(x));                                     \
  }
__INFIMUM_CONVERSIONS(float, f)
__INFIMUM_CONVERSIONS(double, )
#undef __INFIMUM_CONVERSIONS
#undef __INFIMUM_TO_INTEGER
__INFIMUM_NV(float, double2float_rn)(double x) { return x; }
__INFIMUM_NV(float, double2float_rd)(double x) { return __infimum::round_down(x); }
__INFIMUM_NV(float, double2float_ru)(double x) { return -__infimum::round_down(-x); }
__INFIMUM_NV(float, double2float_rz)(double x) {
  return __builtin_copysignf(__infimum::round_down(__builtin_fabs(x)), x);
}

// Integers.
#define __INFIMUM_MIN_MAX(T, prefix)                                                               \
  __INFIMUM_NV(T, prefix##min)(T a, T b) { return a < b ? a : b; }                                 \
  __INFIMUM_NV(T, prefix##max)(T a, T b) { return a < b ? b : a; }
__INFIMUM_MIN_MAX(int, )
__INFIMUM_MIN_MAX(unsigned, u)
__INFIMUM_MIN_MAX(long long, ll)
__INFIMUM_MIN_MAX(unsigned long long, ull)
#undef __INFIMUM_MIN_MAX
__INFIMUM_NV(int, abs)(int x) { return x < 0 ? 0U - x : x; }
__INFIMUM_NV(long long, llabs)(long long x) { return x < 0 ? 0ULL - x : x; }
__INFIMUM_NV(int, popc)(unsigned x) { return __builtin_popcount(x); }
__INFIMUM_NV(int, popcll)(unsigned long long x) { return __builtin_popcountll(x); }
__INFIMUM_NV(int, clz)(int x) { return x ? __builtin_clz(x) : 32; }
__INFIMUM_NV(int, clzll)(long long x) { return x ? __builtin_clzll(x) : 64; }
__INFIMUM_NV(int, ffs)(int x) { return x ? __builtin_ctz(x) + 1 : 0; }
__INFIMUM_NV(int, ffsll)(long long x) { return x ? __builtin_ctzll(x) + 1 : 0; }
__INFIMUM_NV(unsigned, brev)(unsigned x) { return __builtin_bitreverse32(x); }
__INFIMUM_NV(unsigned long long, brevll)(unsigned long long x) { return __builtin_bitreverse64(x); }
__INFIMUM_NV(int, mul24)(int a, int b) { return unsigned(a << 8 >> 8) * unsigned(b << 8 >> 8); }
__INFIMUM_NV(unsigned, umul24)(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
__INFIMUM_NV(int, mulhi)(int a, int b) { return 1LL * a * b >> 32; }
__INFIMUM_NV(unsigned, umulhi)(unsigned a, unsigned b) { return 1ULL * a * b >> 32; }
__INFIMUM_NV(unsigned long long, umul64hi)(unsigned long long a, unsigned long long b) {
  const unsigned long long a_low = unsigned(a), b_low = unsigned(b);
  const unsigned long long middle = (a >> 32) * b_low + (a_low * b_low >> 32);
  return (a >> 32) * (b >> 32) + (middle >> 32) + ((a_low * (b >> 32) + unsigned(middle)) >> 32);
}
__INFIMUM_NV(unsigned, sad)(int a, int b, unsigned sum) {
  return sum + (a < b ? 0U + b - a : 0U + a - b);
}
__INFIMUM_NV(unsigned, usad)(unsigned a, unsigned b, unsigned sum) {
  return sum + (a < b ? b - a : a - b);
}
__INFIMUM_NV(unsigned, byte_perm)(unsigned low, unsigned high, unsigned selector) {
  const unsigned long long bytes = 1ULL * high << 32 | low;
  unsigned result = 0;
  for (int i = 0; i < 4; ++i)
    result |= (bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

// Floating point. Arithmetic with directed rounding has no body.
#define __INFIMUM_REAL(T, letter, f)                                                               \
  __INFIMUM_NV(int, isnan##letter)(T x) { return __builtin_isnan(x); }                             \
  __INFIMUM_NV(int, isinf##letter)(T x) { return __builtin_isinf(x); }                             \
  __INFIMUM_NV(int, signbit##letter)(T x) { return __builtin_signbit(x); }                         \
  __INFIMUM_NV(T, letter##add_rn)(T a, T b) { return a + b; }                                      \
  __INFIMUM_NV(T, letter##sub_rn)(T a, T b) { return a - b; }                                      \
  __INFIMUM_NV(T, letter##mul_rn)(T a, T b) { return a * b; }                                      \
  __INFIMUM_NV(T, letter##div_rn)(T a, T b) { return a / b; }                                      \
  __INFIMUM_NV(T, letter##rcp_rn)(T x) { return 1 / x; }                                           \
  __INFIMUM_NV(T, letter##sqrt_rn)(T x) { return __nv_sqrt##f(x); }                                \
  __INFIMUM_NV(T, fma##f##_rn)(T a, T b, T c) { return __nv_fma##f(a, b, c); }                     \
  __INFIMUM_NV(T, sinpi##f)(T x) { return __infimum::sine_of_half_turns(x); }                      \
  __INFIMUM_NV(T, cospi##f)(T x) { return __infimum::cosine_of_half_turns(x); }                    \
  __INFIMUM_NV(T, rcbrt##f)(T x) { return 1 / __nv_cbrt(x); }                                      \
  __INFIMUM_NV(T, rhypot##f)(T a, T b) { return 1 / __nv_hypot(a, b); }                            \
  __INFIMUM_NV(T, norm3d##f)(T a, T b, T c) { return __nv_hypot(__nv_hypot(a, b), c); }            \
  __INFIMUM_NV(T, rnorm3d##f)(T a, T b, T c) { return 1 / __nv_hypot(__nv_hypot(a, b), c); }       \
  __INFIMUM_NV(T, normcdf##f)(T x) { return __nv_erfc(-x / __nv_sqrt(2)) / 2; }
__INFIMUM_REAL(float, f, f)
__INFIMUM_REAL(double, d, )
#undef __INFIMUM_REAL
__INFIMUM_NV(int, finitef)(float x) { return __builtin_isfinite(x); }
__INFIMUM_NV(int, isfinited)(double x) { return __builtin_isfinite(x); }
__INFIMUM_NV(float, saturatef)(float x) { return x > 1 ? 1 : x > 0 ? x : 0; }
__INFIMUM_NV(float, frsqrt_rn)(float x) { return 1 / __nv_sqrt(x); }
__INFIMUM_NV(void, fast_sincosf)(float x, float *sine, float *cosine) {
  __infimum::sine_and_cosine(x, sine, cosine);
}
// The hardware multiplies by a reciprocal, which is flushed to zero for a divisor above 2^126.
__INFIMUM_NV(float, fast_fdividef)(float a, float b) {
  return __builtin_fabsf(b) > 1 / __FLT_MIN__ ? a * __builtin_copysignf(0, b) : a / b;
}

#undef __INFIMUM_NV
