// Stands in for the HIP runtime. Clang's own headers have the mathematics.
#pragma once

#include "../../common/attributes.h"
#include "../../common/vector_types.h"
#include "hip_version.h"
#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define __API(name) hip##name
#include "../../common/runtime_api.h"
#undef __API

typedef hipDeviceProp hipDeviceProp_t;
enum { hipDeviceAttributeMultiprocessorCount, hipDeviceAttributeWarpSize };
#define HIP_SYMBOL(symbol) symbol
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];

#ifdef __HIP__
#include "../../common/atomics.h"

// What a launch with <<<>>> calls.
extern "C" hipError_t __hipPushCallConfiguration(dim3, dim3, size_t = 0, hipStream_t = 0);
#define hipLaunchKernelGGL(kernel, grid, block, shared, stream, ...)                               \
  do {                                                                                             \
    (kernel)<<<(grid), (block), (shared), (stream)>>>(__VA_ARGS__);                                \
  } while (0)

extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
constexpr int warpSize = __AMDGCN_WAVEFRONT_SIZE;
#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

extern "C" __device__ int printf(const char *, ...);
extern "C" __device__ void __assert_fail(const char *, const char *, unsigned, const char *);
__device__ void *memcpy(void *, const void *, size_t);
__device__ void *memset(void *, int, size_t);
__device__ void __syncthreads();
__device__ void __threadfence();
__device__ void __threadfence_block();
__device__ int __all(int);
__device__ int __any(int);
__device__ unsigned long long __ballot(int);
__device__ unsigned __lane_id();
__device__ unsigned __popc(unsigned);
__device__ unsigned __popcll(unsigned long long);
__device__ int __clz(int);
__device__ int __ffs(int);
__device__ int __mul24(int, int);
__device__ float __int_as_float(int);
__device__ float __uint_as_float(unsigned);
__device__ int __float_as_int(float);
__device__ unsigned __float_as_uint(float);
__device__ double __longlong_as_double(long long);
__device__ long long __double_as_longlong(double);
__device__ int __float2int_rn(float);
__device__ int __float2int_rz(float);
template <class T> __device__ T __ldg(const T *) {}

#define __INFIMUM_SHUFFLE(name)                                                                    \
  template <class T> __device__ T name(T, int, int = warpSize) {}                                  \
  template <class Mask, class T> __device__ T name##_sync(Mask, T, int, int = warpSize) {}
__INFIMUM_SHUFFLE(__shfl)
__INFIMUM_SHUFFLE(__shfl_up)
__INFIMUM_SHUFFLE(__shfl_down)
__INFIMUM_SHUFFLE(__shfl_xor)
#undef __INFIMUM_SHUFFLE
#endif
