// Stands in for all that a CUDA file sees unasked. Clang's own headers have the mathematics.
#pragma once

// The order is the one that Clang's headers need.
// clang-format off
#include <__clang_cuda_math_forward_declares.h>
#define __CUDACC__
#include <climits>
#include <cmath>
#include <cstdlib>
#include <stdlib.h>
#include <string.h>

#include "cuda_runtime.h"
#include <__clang_cuda_builtin_vars.h>
#include <__clang_cuda_libdevice_declares.h>
#include <__clang_cuda_device_functions.h>
#include <__clang_cuda_math.h>
#include <__clang_cuda_cmath.h>
#include <__clang_cuda_intrinsics.h>
#include <__clang_cuda_complex_builtins.h>
#include "../common/atomics.h"
// clang-format on

extern "C" {
__device__ int printf(const char *, ...);
__device__ void *malloc(size_t) noexcept;
__device__ void free(void *) noexcept;
__device__ void __assert_fail(const char *, const char *, unsigned, const char *);
}

#define __INFIMUM_MIN_MAX_SIDE __device__
#include "../prelude/min_max.inc"

// Clang declares these two, and leaves their bodies to the toolkit.
static inline __device__ double nan(const char *tag) { return __nv_nan((const signed char *)tag); }
static inline __device__ float nanf(const char *tag) { return __nv_nanf((const signed char *)tag); }

inline __device__ float rsqrt(float x) { return rsqrtf(x); }
inline __host__ float rsqrtf(float x) { return 1 / __builtin_sqrtf(x); }
inline __host__ double rsqrt(double x) { return 1 / __builtin_sqrt(x); }
__device__ size_t __cvta_generic_to_shared(const void *);
__device__ size_t __cvta_generic_to_global(const void *);
__device__ void *__cvta_shared_to_generic(size_t);

// As templates, these give way to a project's own.
#define __INFIMUM_FOR_FLOAT(name)                                                                  \
  template <class = void> __device__ float name(float x) { return name##f(x); }
__INFIMUM_FOR_FLOAT(exp10)
__INFIMUM_FOR_FLOAT(sinpi)
__INFIMUM_FOR_FLOAT(cospi)
__INFIMUM_FOR_FLOAT(rcbrt)
__INFIMUM_FOR_FLOAT(erfinv)
__INFIMUM_FOR_FLOAT(normcdf)
#undef __INFIMUM_FOR_FLOAT
inline __device__ void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }

inline __device__ int __dp4a(int a, int b, int sum) {
  for (int bit = 0; bit < 32; bit += 8)
    sum += static_cast<signed char>(a >> bit) * static_cast<signed char>(b >> bit);
  return sum;
}
inline __device__ unsigned __dp4a(unsigned a, unsigned b, unsigned sum) {
  for (int bit = 0; bit < 32; bit += 8)
    sum += (a >> bit & 0xff) * (b >> bit & 0xff);
  return sum;
}

// Kernels of a trial never overlap, so there is nothing to wait for.
inline __device__ void cudaGridDependencySynchronize() {}
inline __device__ void cudaTriggerProgrammaticLaunchCompletion() {}

#define __INFIMUM_TEXTURE(name, ...)                                                               \
  template <class T> __device__ T name(cudaTextureObject_t, __VA_ARGS__) {                         \
    __infimum_unsupported(#name);                                                                  \
  }
__INFIMUM_TEXTURE(tex1Dfetch, int)
__INFIMUM_TEXTURE(tex1D, float)
__INFIMUM_TEXTURE(tex2D, float, float)
__INFIMUM_TEXTURE(tex3D, float, float, float)
__INFIMUM_TEXTURE(tex2DLayered, float, float, int)
__INFIMUM_TEXTURE(tex2DLod, float, float, float)
#undef __INFIMUM_TEXTURE
template <class T> __device__ void surf2Dwrite(T, cudaSurfaceObject_t, int, int, int = 0);
template <class T> __device__ void surf3Dwrite(T, cudaSurfaceObject_t, int, int, int, int = 0);
template <class T> __device__ void surf2Dread(T *, cudaSurfaceObject_t, int, int, int = 0);
