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
#define __API_IS_HIP
#include "../../common/runtime_api.h"
#undef __API_IS_HIP
#undef __API

typedef hipDeviceProp hipDeviceProp_t;
enum hipDeviceAttribute_t {
  hipDeviceAttributeMultiprocessorCount,
  hipDeviceAttributeWarpSize,
  hipDeviceAttributeMaxThreadsPerBlock,
  hipDeviceAttributeMaxSharedMemoryPerBlock
};

inline hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  hipDeviceProp gpu;
  hipGetDeviceProperties(&gpu, device);
  // In the order of hipDeviceAttribute_t.
  const int values[] = {gpu.multiProcessorCount, gpu.warpSize, gpu.maxThreadsPerBlock,
                        int(gpu.sharedMemPerBlock)};
  *value = values[attribute];
  return hipSuccess;
}

enum { hipHostMallocDefault, hipHostMallocPortable, hipHostMallocMapped };
constexpr hipError_t hipErrorOutOfMemory = hipErrorMemoryAllocation;
typedef void *hipDeviceptr_t;
typedef struct ihipModule_t *hipModule_t;
typedef struct ihipModuleSymbol_t *hipFunction_t;

#define HIP_SYMBOL(symbol) symbol
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];

#ifdef __HIP__
#include "../../common/atomics.h"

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

#include "infimum_hip_device.h"
#endif
