// What half and bfloat16 have in common: a number T, and a pair of them, T2. Arithmetic is done in
// float, which is wide enough that rounding twice changes nothing.
#pragma once

#include "toolkit.h"

#include "shuffles.h"
#include "small_rounding.h"

#define __INFIMUM_HD inline __host__ __device__

// clang-format off
#define __INFIMUM_OPERATOR(T, op, assign)                                                          \
  __INFIMUM_HD T operator op(const T &a, const T &b) { return T(float(a) op float(b)); }           \
  __INFIMUM_HD T &operator assign(T &a, const T &b) { return a = a op b; }
#define __INFIMUM_RELATION(T, op)                                                                  \
  __INFIMUM_HD bool operator op(const T &a, const T &b) { return float(a) op float(b); }
#define __INFIMUM_PAIR_OPERATOR(T2, op, assign)                                                    \
  __INFIMUM_HD T2 operator op(const T2 &a, const T2 &b) { return T2(a.x op b.x, a.y op b.y); }     \
  __INFIMUM_HD T2 &operator assign(T2 &a, const T2 &b) { return a = a op b; }
// Even != has to hold for both halves.
#define __INFIMUM_PAIR_RELATION(T2, op)                                                            \
  __INFIMUM_HD bool operator op(const T2 &a, const T2 &b) { return a.x op b.x && a.y op b.y; }
#define __INFIMUM_EACH_OPERATOR(T, arithmetic, relation)                                           \
  arithmetic(T, +, +=) arithmetic(T, -, -=) arithmetic(T, *, *=) arithmetic(T, /, /=)              \
  relation(T, ==) relation(T, !=) relation(T, <) relation(T, >) relation(T, <=) relation(T, >=)
#define __INFIMUM_OPERATORS(T)                                                                     \
  __INFIMUM_EACH_OPERATOR(T, __INFIMUM_OPERATOR, __INFIMUM_RELATION)                               \
  __INFIMUM_HD T operator-(const T &a) { return T(-float(a)); }

#define __INFIMUM_TYPES(T, T2, Native)                                                             \
  struct T##_raw { unsigned short x; };                                                            \
  struct alignas(4) T2##_raw { unsigned short x, y; };                                             \
  struct T {                                                                                       \
    T() = default;                                                                                 \
    __INFIMUM_HD constexpr T(const T##_raw &raw) : __x(raw.x) {}                                   \
    __INFIMUM_HD T(float value) : __x(__infimum::narrow<Native>(value)) {}                         \
    __INFIMUM_HD T(double value) : __x(__infimum::narrow<Native>(value)) {}                        \
    __INFIMUM_HD T(int value) : T(double(value)) {}                                                \
    __INFIMUM_HD T(unsigned value) : T(double(value)) {}                                           \
    __INFIMUM_HD T(long value) : T(double(value)) {}                                               \
    __INFIMUM_HD T(unsigned long value) : T(double(value)) {}                                      \
    __INFIMUM_HD T(long long value) : T(double(value)) {}                                          \
    __INFIMUM_HD T(unsigned long long value) : T(double(value)) {}                                 \
    __INFIMUM_HD T &operator=(float value) { return *this = T(value); }                            \
    __INFIMUM_HD operator float() const { return __infimum::widen<Native>(__x); }                  \
    __INFIMUM_HD operator T##_raw() const { return {__x}; }                                        \
    __INFIMUM_HD operator T##_raw() const volatile { return {__x}; }                               \
    __INFIMUM_HD volatile T &operator=(const T##_raw &raw) volatile {                              \
      return __x = raw.x, *this;                                                                   \
    }                                                                                              \
    unsigned short __x;                                                                            \
  };                                                                                               \
  struct alignas(4) T2 {                                                                           \
    T2() = default;                                                                                \
    __INFIMUM_HD constexpr T2(const T &x, const T &y) : x(x), y(y) {}                              \
    __INFIMUM_HD constexpr T2(const T2##_raw &raw) : x(T##_raw{raw.x}), y(T##_raw{raw.y}) {}       \
    __INFIMUM_HD operator T2##_raw() const { return {x.__x, y.__x}; }                              \
    T x, y;                                                                                        \
  };                                                                                               \
  __INFIMUM_OPERATORS(T)                                                                           \
  __INFIMUM_EACH_OPERATOR(T2, __INFIMUM_PAIR_OPERATOR, __INFIMUM_PAIR_RELATION)                    \
  __INFIMUM_HD T2 operator-(const T2 &a) { return T2(-a.x, -a.y); }

// The name is the one in conversions: half in __float2half.
#define __INFIMUM_CONVERSIONS(T, T2, name)                                                         \
  __INFIMUM_HD T __float2##name(float a) { return a; }                                             \
  __INFIMUM_HD T __float2##name##_rn(float a) { return a; }                                        \
  __INFIMUM_HD T __float2##name##_rz(float a) { return __infimum::round_toward<T>(a, -a); }        \
  __INFIMUM_HD T __float2##name##_rd(float a) { return __infimum::round_toward<T>(a, -1); }        \
  __INFIMUM_HD T __float2##name##_ru(float a) { return __infimum::round_toward<T>(a, 1); }         \
  __INFIMUM_HD T __double2##name(double a) { return a; }                                           \
  __INFIMUM_HD T __int2##name##_rn(int a) { return a; }                                            \
  __INFIMUM_HD T __uint2##name##_rn(unsigned a) { return a; }                                      \
  __INFIMUM_HD T __short2##name##_rn(short a) { return a; }                                        \
  __INFIMUM_HD T __ushort2##name##_rn(unsigned short a) { return a; }                              \
  __INFIMUM_HD T __ll2##name##_rn(long long a) { return a; }                                       \
  __INFIMUM_HD T __ull2##name##_rn(unsigned long long a) { return a; }                             \
  __INFIMUM_HD T __short_as_##name(short a) { return __infimum::from_bits<T>(a); }                 \
  __INFIMUM_HD T __ushort_as_##name(unsigned short a) { return __infimum::from_bits<T>(a); }       \
  __INFIMUM_HD T __low2##name(T2 a) { return a.x; }                                                \
  __INFIMUM_HD T __high2##name(T2 a) { return a.y; }                                               \
  __INFIMUM_HD float __##name##2float(T a) { return a; }                                           \
  __INFIMUM_HD int __##name##2int_rn(T a) { return __infimum::to_int(__builtin_rintf(a)); }        \
  __INFIMUM_HD int __##name##2int_rz(T a) { return __infimum::to_int(a); }                         \
  __INFIMUM_HD short __##name##_as_short(T a) { return a.__x; }                                    \
  __INFIMUM_HD unsigned short __##name##_as_ushort(T a) { return a.__x; }                          \
  __INFIMUM_HD float __low2float(T2 a) { return a.x; }                                             \
  __INFIMUM_HD float __high2float(T2 a) { return a.y; }                                            \
  __INFIMUM_HD float2 __##name##22float2(T2 a) { return make_float2(a.x, a.y); }                   \
  __INFIMUM_HD T2 __float22##name##2_rn(float2 a) { return T2(a.x, a.y); }                         \
  __INFIMUM_HD T2 __float2##name##2_rn(float a) { return T2(a, a); }                               \
  __INFIMUM_HD T2 __floats2##name##2_rn(float a, float b) { return T2(a, b); }                     \
  __INFIMUM_HD T2 __halves2##name##2(T a, T b) { return T2(a, b); }                                \
  __INFIMUM_HD T2 __##name##2##name##2(T a) { return T2(a, a); }                                   \
  __INFIMUM_HD T2 __low2##name##2(T2 a) { return T2(a.x, a.x); }                                   \
  __INFIMUM_HD T2 __high2##name##2(T2 a) { return T2(a.y, a.y); }                                  \
  __INFIMUM_HD T2 __lows2##name##2(T2 a, T2 b) { return T2(a.x, b.x); }                            \
  __INFIMUM_HD T2 __highs2##name##2(T2 a, T2 b) { return T2(a.y, b.y); }                           \
  __INFIMUM_HD T2 __lowhigh2highlow(T2 a) { return T2(a.y, a.x); }                                 \
  __INFIMUM_HD T2 make_##name##2(T a, T b) { return T2(a, b); }

// A wavefront runs in step, and a mask of 32 bits cannot name all of it.
#define __INFIMUM_SMALL_SHUFFLE(T, name, Which)                                                    \
  inline __device__ T __##name##_sync(unsigned mask, T value, Which which,                         \
                                      int width = __infimum_warp_size) {                           \
    return __infimum::name(__infimum_warp_size == 32 ? mask : 0, value, which, width);             \
  }
#define __INFIMUM_SHUFFLES(T)                                                                      \
  __INFIMUM_SMALL_SHUFFLE(T, shfl, int) __INFIMUM_SMALL_SHUFFLE(T, shfl_up, unsigned)              \
  __INFIMUM_SMALL_SHUFFLE(T, shfl_xor, int) __INFIMUM_SMALL_SHUFFLE(T, shfl_down, unsigned)        \
  inline __device__ T __ldg(const T *from) { return *from; }

// Each defines a function of numbers, whose result is written in floats a and b, and that of pairs.
#define __INFIMUM_UNARY(T, T2, one, two, result)                                                   \
  __INFIMUM_HD T one(T x) { const float a = x; return T(result); }                                 \
  __INFIMUM_HD T2 two(T2 a) { return T2(one(a.x), one(a.y)); }
#define __INFIMUM_BINARY(T, T2, one, two, result)                                                  \
  __INFIMUM_HD T one(T x, T y) { const float a = x, b = y; return T(result); }                     \
  __INFIMUM_HD T2 two(T2 a, T2 b) { return T2(one(a.x, b.x), one(a.y, b.y)); }
#define __INFIMUM_COMPARE(T, T2, name, result)                                                     \
  __INFIMUM_HD bool __h##name(T x, T y) { const float a = x, b = y; return result; }               \
  __INFIMUM_HD T2 __h##name##2(T2 a, T2 b) {                                                       \
    return T2(T(__h##name(a.x, b.x)), T(__h##name(a.y, b.y)));                                     \
  }                                                                                                \
  __INFIMUM_HD bool __hb##name##2(T2 a, T2 b) {                                                    \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                             \
  }
#define __INFIMUM_MASK(T2, name)                                                                   \
  __INFIMUM_HD unsigned __h##name##2_mask(T2 a, T2 b) {                                            \
    return __h##name(a.x, b.x) * 0xffffU | __h##name(a.y, b.y) * 0xffff0000U;                      \
  }

#define __INFIMUM_SMALL_FLOAT(T, T2, name, Native)                                                 \
  __INFIMUM_TYPES(T, T2, Native) __INFIMUM_CONVERSIONS(T, T2, name)                                \
  __INFIMUM_SHUFFLES(T) __INFIMUM_SHUFFLES(T2)                                                     \
  __INFIMUM_BINARY(T, T2, __hadd, __hadd2, a + b)                                                  \
  __INFIMUM_BINARY(T, T2, __hsub, __hsub2, a - b)                                                  \
  __INFIMUM_BINARY(T, T2, __hmul, __hmul2, a * b)                                                  \
  __INFIMUM_BINARY(T, T2, __hadd_rn, __hadd2_rn, a + b)                                            \
  __INFIMUM_BINARY(T, T2, __hsub_rn, __hsub2_rn, a - b)                                            \
  __INFIMUM_BINARY(T, T2, __hmul_rn, __hmul2_rn, a * b)                                            \
  __INFIMUM_BINARY(T, T2, __hdiv, __h2div, a / b)                                                  \
  __INFIMUM_BINARY(T, T2, __hmax, __hmax2, __infimum::larger(a, b))                                \
  __INFIMUM_BINARY(T, T2, __hmin, __hmin2, __infimum::smaller(a, b))                               \
  __INFIMUM_BINARY(T, T2, __hmax_nan, __hmax2_nan, __infimum::or_nan(__hmax(x, y), a, b))          \
  __INFIMUM_BINARY(T, T2, __hmin_nan, __hmin2_nan, __infimum::or_nan(__hmin(x, y), a, b))          \
  __INFIMUM_UNARY(T, T2, __habs, __habs2, __builtin_fabsf(a))                                      \
  __INFIMUM_UNARY(T, T2, __hneg, __hneg2, -a)                                                      \
  __INFIMUM_UNARY(T, T2, hexp, h2exp, __builtin_expf(a))                                           \
  __INFIMUM_UNARY(T, T2, hexp2, h2exp2, __builtin_exp2f(a))                                        \
  __INFIMUM_UNARY(T, T2, hlog, h2log, __builtin_logf(a))                                           \
  __INFIMUM_UNARY(T, T2, hlog2, h2log2, __builtin_log2f(a))                                        \
  __INFIMUM_UNARY(T, T2, hlog10, h2log10, __builtin_log10f(a))                                     \
  __INFIMUM_UNARY(T, T2, hsqrt, h2sqrt, __builtin_sqrtf(a))                                        \
  __INFIMUM_UNARY(T, T2, hsin, h2sin, __builtin_sinf(a))                                           \
  __INFIMUM_UNARY(T, T2, hcos, h2cos, __builtin_cosf(a))                                           \
  __INFIMUM_UNARY(T, T2, hrint, h2rint, __builtin_rintf(a))                                        \
  __INFIMUM_UNARY(T, T2, hfloor, h2floor, __builtin_floorf(a))                                     \
  __INFIMUM_UNARY(T, T2, hceil, h2ceil, __builtin_ceilf(a))                                        \
  __INFIMUM_UNARY(T, T2, htrunc, h2trunc, __builtin_truncf(a))                                     \
  __INFIMUM_UNARY(T, T2, hrsqrt, h2rsqrt, 1 / __builtin_sqrtf(a))                                  \
  __INFIMUM_UNARY(T, T2, hrcp, h2rcp, 1 / a)                                                       \
  __INFIMUM_COMPARE(T, T2, eq, a == b)                                                             \
  __INFIMUM_COMPARE(T, T2, ne, a < b || a > b)                                                     \
  __INFIMUM_COMPARE(T, T2, neu, a != b)                                                            \
  __INFIMUM_COMPARE(T, T2, lt, a < b)                                                              \
  __INFIMUM_COMPARE(T, T2, le, a <= b)                                                             \
  __INFIMUM_COMPARE(T, T2, gt, a > b)                                                              \
  __INFIMUM_COMPARE(T, T2, ge, a >= b)                                                             \
  __INFIMUM_COMPARE(T, T2, equ, !(a < b || a > b))                                                 \
  __INFIMUM_COMPARE(T, T2, ltu, !(a >= b))                                                         \
  __INFIMUM_COMPARE(T, T2, leu, !(a > b))                                                          \
  __INFIMUM_COMPARE(T, T2, gtu, !(a <= b))                                                         \
  __INFIMUM_COMPARE(T, T2, geu, !(a < b))                                                          \
  __INFIMUM_MASK(T2, gt) __INFIMUM_MASK(T2, lt) __INFIMUM_MASK(T2, eq)                             \
  __INFIMUM_MASK(T2, ge) __INFIMUM_MASK(T2, le) __INFIMUM_MASK(T2, ne)                             \
  __INFIMUM_HD T __hfma(T a, T b, T c) { return __builtin_fma(float(a), float(b), float(c)); }     \
  __INFIMUM_HD T2 __hfma2(T2 a, T2 b, T2 c) {                                                      \
    return T2(__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y));                                       \
  }                                                                                                \
  __INFIMUM_HD bool __hisnan(T a) { return a != a; }                                               \
  __INFIMUM_HD T2 __hisnan2(T2 a) { return __hneu2(a, a); }                                        \
  __INFIMUM_HD int __hisinf(T a) { return __builtin_isinf_sign(float(a)); }
// clang-format on
