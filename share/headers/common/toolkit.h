// The runtime that a library is built on, whether it is a toolkit's or our own.
#pragma once

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__) || !__has_include(<cuda_runtime.h>)
#include <hip/hip_runtime.h>
typedef hipError_t __infimum_error;
typedef hipStream_t __infimum_stream;
#else
#include <cuda_runtime.h>
typedef cudaError_t __infimum_error;
typedef cudaStream_t __infimum_stream;
#endif
