// What half and bfloat16 have in common: a number T, and a pair of them, T2.
#pragma once

#include "toolkit.h"

#define __INFIMUM_HD __host__ __device__

// clang-format off
#define __INFIMUM_OPERATOR(T, op, assign)                                                          \
  __INFIMUM_HD T operator op(const T &, const T &);                                                \
  __INFIMUM_HD T &operator assign(T &, const T &);
#define __INFIMUM_RELATION(T, op) __INFIMUM_HD bool operator op(const T &, const T &);
#define __INFIMUM_OPERATORS(T)                                                                     \
  __INFIMUM_OPERATOR(T, +, +=) __INFIMUM_OPERATOR(T, -, -=) __INFIMUM_OPERATOR(T, *, *=)           \
  __INFIMUM_OPERATOR(T, /, /=) __INFIMUM_RELATION(T, ==) __INFIMUM_RELATION(T, !=)                 \
  __INFIMUM_RELATION(T, <) __INFIMUM_RELATION(T, >) __INFIMUM_RELATION(T, <=)                      \
  __INFIMUM_RELATION(T, >=)                                                                        \
  __INFIMUM_HD T operator-(const T &);

#define __INFIMUM_UNARY(T, T2, one, two) __INFIMUM_HD T one(T); __INFIMUM_HD T2 two(T2);
#define __INFIMUM_BINARY(T, T2, one, two) __INFIMUM_HD T one(T, T); __INFIMUM_HD T2 two(T2, T2);
#define __INFIMUM_COMPARE(T, T2, name) __INFIMUM_HD bool name(T, T); __INFIMUM_HD T2 name##2(T2, T2);

#define __INFIMUM_TYPES(T, T2)                                                                     \
  struct T##_raw { unsigned short x; };                                                            \
  struct T {                                                                                       \
    T() = default;                                                                                 \
    __INFIMUM_HD constexpr T(const T##_raw &raw) : __x(raw.x) {}                                   \
    __INFIMUM_HD T(float);                                                                         \
    __INFIMUM_HD T(double);                                                                        \
    __INFIMUM_HD T(int);                                                                           \
    __INFIMUM_HD T(unsigned);                                                                      \
    __INFIMUM_HD T(long);                                                                          \
    __INFIMUM_HD T(unsigned long);                                                                 \
    __INFIMUM_HD T(long long);                                                                     \
    __INFIMUM_HD T(unsigned long long);                                                            \
    __INFIMUM_HD T &operator=(float);                                                              \
    __INFIMUM_HD operator float() const;                                                           \
    __INFIMUM_HD operator T##_raw() const;                                                         \
    unsigned short __x;                                                                            \
  };                                                                                               \
  struct alignas(4) T2 {                                                                           \
    T2() = default;                                                                                \
    __INFIMUM_HD constexpr T2(const T &x, const T &y) : x(x), y(y) {}                              \
    T x, y;                                                                                        \
  };                                                                                               \
  __INFIMUM_OPERATORS(T) __INFIMUM_OPERATORS(T2)

// The name is the one in conversions: half in __float2half.
#define __INFIMUM_CONVERSIONS(T, T2, name)                                                         \
  __INFIMUM_HD T __float2##name(float);                                                            \
  __INFIMUM_HD T __float2##name##_rn(float);                                                       \
  __INFIMUM_HD T __float2##name##_rz(float);                                                       \
  __INFIMUM_HD T __float2##name##_rd(float);                                                       \
  __INFIMUM_HD T __float2##name##_ru(float);                                                       \
  __INFIMUM_HD T __double2##name(double);                                                          \
  __INFIMUM_HD T __int2##name##_rn(int);                                                           \
  __INFIMUM_HD T __short_as_##name(short);                                                         \
  __INFIMUM_HD T __ushort_as_##name(unsigned short);                                               \
  __INFIMUM_HD T __low2##name(T2);                                                                 \
  __INFIMUM_HD T __high2##name(T2);                                                                \
  __INFIMUM_HD float __##name##2float(T);                                                          \
  __INFIMUM_HD int __##name##2int_rn(T);                                                           \
  __INFIMUM_HD short __##name##_as_short(T);                                                       \
  __INFIMUM_HD unsigned short __##name##_as_ushort(T);                                             \
  __INFIMUM_HD float __low2float(T2);                                                              \
  __INFIMUM_HD float __high2float(T2);                                                             \
  __INFIMUM_HD float2 __##name##22float2(T2);                                                      \
  __INFIMUM_HD T2 __float22##name##2_rn(float2);                                                   \
  __INFIMUM_HD T2 __float2##name##2_rn(float);                                                     \
  __INFIMUM_HD T2 __floats2##name##2_rn(float, float);                                             \
  __INFIMUM_HD T2 __halves2##name##2(T, T);                                                        \
  __INFIMUM_HD T2 __##name##2##name##2(T);                                                         \
  __INFIMUM_HD T2 __low2##name##2(T2);                                                             \
  __INFIMUM_HD T2 __high2##name##2(T2);                                                            \
  __INFIMUM_HD T2 __lowhigh2highlow(T2);                                                           \
  __INFIMUM_HD T2 make_##name##2(T, T);

#define __INFIMUM_SHUFFLES(T)                                                                      \
  __device__ T __shfl_sync(unsigned, T, int, int = 32);                                            \
  __device__ T __shfl_up_sync(unsigned, T, unsigned, int = 32);                                    \
  __device__ T __shfl_down_sync(unsigned, T, unsigned, int = 32);                                  \
  __device__ T __shfl_xor_sync(unsigned, T, int, int = 32);                                        \
  __device__ T __ldg(const T *);

#define __INFIMUM_SMALL_FLOAT(T, T2, name)                                                         \
  __INFIMUM_TYPES(T, T2) __INFIMUM_CONVERSIONS(T, T2, name)                                        \
  __INFIMUM_SHUFFLES(T) __INFIMUM_SHUFFLES(T2)                                                     \
  __INFIMUM_BINARY(T, T2, __hadd, __hadd2) __INFIMUM_BINARY(T, T2, __hsub, __hsub2)                \
  __INFIMUM_BINARY(T, T2, __hmul, __hmul2) __INFIMUM_BINARY(T, T2, __hdiv, __h2div)                \
  __INFIMUM_BINARY(T, T2, __hmax, __hmax2) __INFIMUM_BINARY(T, T2, __hmin, __hmin2)                \
  __INFIMUM_BINARY(T, T2, __hmax_nan, __hmax2_nan) __INFIMUM_BINARY(T, T2, __hmin_nan, __hmin2_nan) \
  __INFIMUM_UNARY(T, T2, __habs, __habs2) __INFIMUM_UNARY(T, T2, __hneg, __hneg2)                  \
  __INFIMUM_UNARY(T, T2, hexp, h2exp) __INFIMUM_UNARY(T, T2, hexp2, h2exp2)                        \
  __INFIMUM_UNARY(T, T2, hlog, h2log) __INFIMUM_UNARY(T, T2, hsqrt, h2sqrt)                        \
  __INFIMUM_UNARY(T, T2, hrsqrt, h2rsqrt) __INFIMUM_UNARY(T, T2, hrcp, h2rcp)                      \
  __INFIMUM_UNARY(T, T2, hsin, h2sin) __INFIMUM_UNARY(T, T2, hcos, h2cos)                          \
  __INFIMUM_UNARY(T, T2, hrint, h2rint) __INFIMUM_UNARY(T, T2, hfloor, h2floor)                    \
  __INFIMUM_COMPARE(T, T2, __heq) __INFIMUM_COMPARE(T, T2, __hne) __INFIMUM_COMPARE(T, T2, __hneu) \
  __INFIMUM_COMPARE(T, T2, __hlt) __INFIMUM_COMPARE(T, T2, __hle) __INFIMUM_COMPARE(T, T2, __hgt)  \
  __INFIMUM_COMPARE(T, T2, __hge)                                                                  \
  __INFIMUM_HD T __hfma(T, T, T);                                                                  \
  __INFIMUM_HD T2 __hfma2(T2, T2, T2);                                                             \
  __INFIMUM_HD unsigned __hgt2_mask(T2, T2);                                                       \
  __INFIMUM_HD bool __hisnan(T);                                                                   \
  __INFIMUM_HD T2 __hisnan2(T2);                                                                   \
  __INFIMUM_HD int __hisinf(T);
// clang-format on
