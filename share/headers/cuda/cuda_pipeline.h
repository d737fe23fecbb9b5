// Stands in for asynchronous copies to shared memory. In a trial each is done at once.
#pragma once

#include "cuda_runtime.h"

inline __device__ void __pipeline_memcpy_async(void *to, const void *from, size_t bytes,
                                               size_t zeros = 0) {
  __builtin_memcpy(to, from, bytes - zeros);
  __builtin_memset(static_cast<char *>(to) + bytes - zeros, 0, zeros);
}
inline __device__ void __pipeline_commit() {}
inline __device__ void __pipeline_wait_prior(size_t) {}
