// Stands in for the CUDA runtime's host API.
#pragma once

#include "../common/attributes.h"
#include "../common/vector_types.h"

#define CUDA_VERSION 12090
#define CUDART_VERSION 12090

#define CUDART_CB
#define CUDARTAPI

typedef unsigned cuuint32_t;
typedef unsigned long cuuint64_t;

#define __API(name) cuda##name
#include "../common/runtime_api.h"
#undef __API

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)

enum cudaDeviceAttr {
  cudaDevAttrComputeCapabilityMajor,
  cudaDevAttrComputeCapabilityMinor,
  cudaDevAttrMaxSharedMemoryPerBlock,
  cudaDevAttrMaxSharedMemoryPerBlockOptin,
  cudaDevAttrMaxThreadsPerBlock,
  cudaDevAttrMultiProcessorCount,
  cudaDevAttrWarpSize,
  cudaDevAttrMaxThreadsPerMultiProcessor,
  cudaDevAttrMaxGridDimX,
  cudaDevAttrCooperativeLaunch,
  cudaDevAttrMaxSharedMemoryPerMultiprocessor,
  cudaDevAttrMaxGridDimY,
  cudaDevAttrMaxGridDimZ,
  cudaDevAttrMaxBlockDimX,
  cudaDevAttrMaxBlockDimY,
  cudaDevAttrMaxBlockDimZ,
  cudaDevAttrMaxRegistersPerBlock,
  cudaDevAttrMaxRegistersPerMultiprocessor,
  cudaDevAttrMaxBlocksPerMultiprocessor,
  cudaDevAttrL2CacheSize,
  cudaDevAttrClockRate,
  cudaDevAttrMemoryClockRate,
  cudaDevAttrGlobalMemoryBusWidth,
  cudaDevAttrConcurrentManagedAccess,
  cudaDevAttrComputeMode
};
typedef enum cudaDataType_t {
  CUDA_R_16F,
  CUDA_R_16BF,
  CUDA_R_32F,
  CUDA_R_64F,
  CUDA_R_8I,
  CUDA_R_32I,
  CUDA_R_8U,
  CUDA_R_8F_E4M3,
  CUDA_R_8F_E5M2,
  CUDA_C_32F,
  CUDA_C_64F
} cudaDataType;
typedef cudaDataType cudaDataType_t;
enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };

inline cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  return {width, height, depth};
}
inline cudaPitchedPtr make_cudaPitchedPtr(void *start, size_t pitch, size_t width, size_t height) {
  return {start, pitch, width, height};
}

// Of the driver's API, the types that a project's common header tends to name.
typedef enum cudaError_enum { CUDA_SUCCESS } CUresult;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr;
typedef struct CUctx_st *CUcontext;
typedef struct CUmod_st *CUmodule;
typedef struct CUfunc_st *CUfunction;
typedef cudaStream_t CUstream;
typedef cudaEvent_t CUevent;
CUresult cuGetErrorName(CUresult, const char **);
CUresult cuGetErrorString(CUresult, const char **);

inline cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device) {
  cudaDeviceProp gpu;
  cudaGetDeviceProperties(&gpu, device);
  // In the order of cudaDeviceAttr.
  const int values[] = {gpu.major,
                        gpu.minor,
                        int(gpu.sharedMemPerBlock),
                        int(gpu.sharedMemPerBlockOptin),
                        gpu.maxThreadsPerBlock,
                        gpu.multiProcessorCount,
                        gpu.warpSize,
                        gpu.maxThreadsPerMultiProcessor,
                        gpu.maxGridSize[0],
                        gpu.cooperativeLaunch,
                        int(gpu.sharedMemPerMultiprocessor),
                        gpu.maxGridSize[1],
                        gpu.maxGridSize[2],
                        gpu.maxThreadsDim[0],
                        gpu.maxThreadsDim[1],
                        gpu.maxThreadsDim[2],
                        gpu.regsPerBlock,
                        gpu.regsPerMultiprocessor,
                        gpu.maxBlocksPerMultiProcessor,
                        gpu.l2CacheSize,
                        gpu.clockRate,
                        gpu.memoryClockRate,
                        gpu.memoryBusWidth,
                        gpu.concurrentManagedAccess,
                        gpu.computeMode};
  *value = values[attribute];
  return cudaSuccess;
}

// A launch with attributes. A trial heeds none of them, and cannot run code that uses a cluster.
enum cudaLaunchAttributeID {
  cudaLaunchAttributeCooperative,
  cudaLaunchAttributeProgrammaticStreamSerialization,
  cudaLaunchAttributeClusterDimension
};
struct cudaLaunchAttribute {
  cudaLaunchAttributeID id;
  union {
    int cooperative, programmaticStreamSerializationAllowed;
    uint3 clusterDim;
  } val;
};
struct cudaLaunchConfig_t {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  cudaStream_t stream;
  cudaLaunchAttribute *attrs;
  unsigned numAttrs;
};

inline cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *how, const void *kernel,
                                       void **arguments) {
  return cudaLaunchKernel(kernel, how->gridDim, how->blockDim, arguments, how->dynamicSmemBytes,
                          how->stream);
}
template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *how, void (*kernel)(Parameters...),
                               Arguments &&...arguments) {
  return [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., nullptr};
    return cudaLaunchKernelExC(how, (const void *)kernel, addresses);
  }(static_cast<Arguments &&>(arguments)...);
}
