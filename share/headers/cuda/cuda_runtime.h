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
