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
  cudaDevAttrWarpSize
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

// What a launch with <<<>>> calls.
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);
