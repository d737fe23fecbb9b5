// Stands in for the CUDA runtime's host API.
#pragma once

#include "../common/attributes.h"
#include "../common/vector_types.h"

#define CUDA_VERSION 12090
#define CUDART_VERSION 12090

typedef unsigned cuuint32_t;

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
  cudaDevAttrCooperativeLaunch
};
typedef enum {
  CUDA_R_16F,
  CUDA_R_16BF,
  CUDA_R_32F,
  CUDA_R_64F,
  CUDA_R_8I,
  CUDA_R_32I
} cudaDataType;
typedef cudaDataType cudaDataType_t;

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
                        gpu.cooperativeLaunch};
  *value = values[attribute];
  return cudaSuccess;
}

#ifdef __INFIMUM_TRIAL__
// A launch with attributes. None of them changes what a kernel computes in a trial.
enum cudaLaunchAttributeID {
  cudaLaunchAttributeCooperative,
  cudaLaunchAttributeProgrammaticStreamSerialization
};
struct cudaLaunchAttribute {
  cudaLaunchAttributeID id;
  union {
    int cooperative, programmaticStreamSerializationAllowed;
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
#endif
