// Stands in for HIP's device functions, apart from the mathematics.
#pragma once

#include "../../common/shuffles.h"

extern "C" __device__ int printf(const char *, ...);
extern "C" __device__ void __assert_fail(const char *, const char *, unsigned, const char *);
inline __device__ void *memcpy(void *to, const void *from, size_t bytes) {
  return __builtin_memcpy(to, from, bytes);
}
inline __device__ void *memset(void *to, int byte, size_t bytes) {
  return __builtin_memset(to, byte, bytes);
}
template <class T> __device__ T __ldg(const T *from) { return *from; }

inline __device__ void __syncthreads() { __infimum_barrier(0); }
inline __device__ int __syncthreads_count(int vote) { return __infimum_barrier(vote); }
inline __device__ int __syncthreads_or(int vote) { return __infimum_barrier(vote) != 0; }
inline __device__ int __syncthreads_and(int vote) { return __infimum_barrier(!vote) == 0; }
// A trial has one order of memory.
inline __device__ void __threadfence() {}
inline __device__ void __threadfence_block() {}
inline __device__ void __threadfence_system() {}

inline __device__ unsigned __lane_id() { return __infimum_lane(); }
inline __device__ unsigned long long __ballot(int vote) { return __infimum_ballot(0, vote); }
inline __device__ int __any(int vote) { return __infimum_ballot(0, vote) != 0; }
inline __device__ int __all(int vote) { return __infimum_ballot(0, !vote) == 0; }

// Older releases lack these. They are templates, so that a project's own definitions win. The lanes
// of a wavefront run in step, so a mask only has to name those that are active.
template <class = void> __device__ unsigned long long __activemask() { return __ballot(1); }
template <class Mask = int> __device__ void __syncwarp(Mask = 0) { __ballot(1); }
template <class Mask> __device__ unsigned long long __ballot_sync(Mask mask, int vote) {
  return __ballot(vote) & mask;
}
template <class Mask> __device__ int __any_sync(Mask mask, int vote) {
  return (__ballot(vote) & mask) != 0;
}
template <class Mask> __device__ int __all_sync(Mask mask, int vote) {
  return (__ballot(!vote) & mask) == 0;
}

#define __INFIMUM_SHUFFLE(name)                                                                    \
  template <class T> __device__ T __##name(T value, int which, int width = warpSize) {             \
    return __infimum::name(0, value, which, width);                                                \
  }                                                                                                \
  template <class Mask, class T>                                                                   \
  __device__ T __##name##_sync(Mask, T value, int which, int width = warpSize) {                   \
    return __infimum::name(0, value, which, width);                                                \
  }
__INFIMUM_SHUFFLE(shfl)
__INFIMUM_SHUFFLE(shfl_up)
__INFIMUM_SHUFFLE(shfl_down)
__INFIMUM_SHUFFLE(shfl_xor)
#undef __INFIMUM_SHUFFLE

inline __device__ unsigned __popc(unsigned x) { return __builtin_popcount(x); }
inline __device__ unsigned __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline __device__ int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline __device__ int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
inline __device__ int __ffs(int x) { return x ? __builtin_ctz(x) + 1 : 0; }
inline __device__ int __ffsll(long long x) { return x ? __builtin_ctzll(x) + 1 : 0; }
inline __device__ unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
inline __device__ int __mul24(int a, int b) {
  return unsigned(a << 8 >> 8) * unsigned(b << 8 >> 8);
}
inline __device__ unsigned __umul24(unsigned a, unsigned b) {
  return (a & 0xffffff) * (b & 0xffffff);
}
inline __device__ unsigned __umulhi(unsigned a, unsigned b) { return 1ULL * a * b >> 32; }

#define __INFIMUM_BITS(To, name, From)                                                             \
  inline __device__ To name(From x) { return __builtin_bit_cast(To, x); }
__INFIMUM_BITS(float, __int_as_float, int)
__INFIMUM_BITS(float, __uint_as_float, unsigned)
__INFIMUM_BITS(int, __float_as_int, float)
__INFIMUM_BITS(unsigned, __float_as_uint, float)
__INFIMUM_BITS(double, __longlong_as_double, long long)
__INFIMUM_BITS(long long, __double_as_longlong, double)
#undef __INFIMUM_BITS

inline __device__ int __double2hiint(double x) { return __double_as_longlong(x) >> 32; }
inline __device__ int __double2loint(double x) { return __double_as_longlong(x); }
inline __device__ double __hiloint2double(int high, int low) {
  return __longlong_as_double(1ULL * high << 32 | unsigned(low));
}
inline __device__ int __float2int_rn(float x) { return __builtin_rintf(x); }
inline __device__ int __float2int_rz(float x) { return x; }
inline __device__ int __float2int_rd(float x) { return __builtin_floorf(x); }
inline __device__ int __float2int_ru(float x) { return __builtin_ceilf(x); }
inline __device__ float __int2float_rn(int x) { return x; }
inline __device__ float __double2float_rn(double x) { return x; }
