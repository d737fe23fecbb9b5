// The loop that spreads a range over a whole grid.
#pragma once

#include "macros.h"

#define CUDA_KERNEL_LOOP_TYPE(i, n, Index)                                                         \
  for (Index i = blockIdx.x * blockDim.x + threadIdx.x; i < (n); i += blockDim.x * gridDim.x)
#define CUDA_KERNEL_LOOP(i, n) CUDA_KERNEL_LOOP_TYPE(i, n, int)

namespace at::cuda::detail {
constexpr int CUDA_NUM_THREADS = 1024;
inline int GET_BLOCKS(int64_t count, int64_t threads = CUDA_NUM_THREADS) {
  return (count + threads - 1) / threads;
}
} // namespace at::cuda::detail
