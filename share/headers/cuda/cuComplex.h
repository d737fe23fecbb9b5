// Stands in for CUDA's complex numbers.
#pragma once

#include "cuda_runtime.h"

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

// The suffix is f for float, and empty for double.
#define __INFIMUM_COMPLEX(C, T, f)                                                                 \
  inline __host__ __device__ C make_##C(T real, T imaginary) { return {real, imaginary}; }         \
  inline __host__ __device__ T cuCreal##f(C a) { return a.x; }                                     \
  inline __host__ __device__ T cuCimag##f(C a) { return a.y; }                                     \
  inline __host__ __device__ T cuCabs##f(C a) { return __builtin_hypot##f(a.x, a.y); }             \
  inline __host__ __device__ C cuConj##f(C a) { return {a.x, -a.y}; }                              \
  inline __host__ __device__ C cuCadd##f(C a, C b) { return {a.x + b.x, a.y + b.y}; }              \
  inline __host__ __device__ C cuCsub##f(C a, C b) { return {a.x - b.x, a.y - b.y}; }              \
  inline __host__ __device__ C cuCmul##f(C a, C b) {                                               \
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};                                         \
  }                                                                                                \
  inline __host__ __device__ C cuCfma##f(C a, C b, C c) { return cuCadd##f(cuCmul##f(a, b), c); }  \
  inline __host__ __device__ C cuCdiv##f(C a, C b) {                                               \
    const T scale = 1 / (__builtin_fabs##f(b.x) + __builtin_fabs##f(b.y));                         \
    const C over = {a.x * scale, a.y * scale}, under = {b.x * scale, b.y * scale};                 \
    const C product = cuCmul##f(over, cuConj##f(under));                                           \
    const T inverse = 1 / (under.x * under.x + under.y * under.y);                                 \
    return {product.x * inverse, product.y * inverse};                                             \
  }
__INFIMUM_COMPLEX(cuFloatComplex, float, f)
__INFIMUM_COMPLEX(cuDoubleComplex, double, )
#undef __INFIMUM_COMPLEX

inline __host__ __device__ cuComplex make_cuComplex(float real, float imaginary) {
  return {real, imaginary};
}
inline __host__ __device__ cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex a) {
  return {a.x, a.y};
}
inline __host__ __device__ cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex a) {
  return {float(a.x), float(a.y)};
}
