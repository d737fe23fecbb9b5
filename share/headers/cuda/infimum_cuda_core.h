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

__device__ float rsqrt(float);
__host__ float rsqrtf(float);
__device__ int __dp4a(int, int, int);
__device__ unsigned __dp4a(unsigned, unsigned, unsigned);
__device__ size_t __cvta_generic_to_shared(const void *);
template <class T> __device__ T tex1Dfetch(cudaTextureObject_t, int) {}
template <class T> __device__ T tex1D(cudaTextureObject_t, float) {}
template <class T> __device__ T tex2D(cudaTextureObject_t, float, float) {}
template <class T> __device__ T tex3D(cudaTextureObject_t, float, float, float) {}
