// PyTorch's atomics for every element type. Threads of a trial never take turns inside these.
#pragma once

#include "scalar_types.h"

#ifdef __INFIMUM_TORCH_GPU
#define __INFIMUM_GPU_ATOMIC(name, result)                                                         \
  template <class T> __device__ T name(T *at, std::common_type_t<T> value) {                       \
    const T old = *at;                                                                             \
    *at = result;                                                                                  \
    return old;                                                                                    \
  }
__INFIMUM_GPU_ATOMIC(gpuAtomicAdd, old + value)
__INFIMUM_GPU_ATOMIC(gpuAtomicAddNoReturn, old + value)
__INFIMUM_GPU_ATOMIC(gpuAtomicMul, old *value)
// NaN wins, and of two zeros the later one.
__INFIMUM_GPU_ATOMIC(gpuAtomicMax, old != old || old > value ? old : value)
__INFIMUM_GPU_ATOMIC(gpuAtomicMin, old != old || old < value ? old : value)
#undef __INFIMUM_GPU_ATOMIC

// The types that the toolkit leaves out.
#define __INFIMUM_ADD(T)                                                                           \
  inline __device__ T atomicAdd(T *at, T value) { return gpuAtomicAdd(at, value); }
__INFIMUM_ADD(at::Half)
__INFIMUM_ADD(at::BFloat16)
__INFIMUM_ADD(bool)
__INFIMUM_ADD(uint8_t)
__INFIMUM_ADD(int8_t)
__INFIMUM_ADD(int16_t)
__INFIMUM_ADD(int64_t)
#undef __INFIMUM_ADD

namespace at::native {
template <class T, class Index>
__device__ void fastAtomicAdd(T *all, Index index, Index count, T value, bool fast) {
  gpuAtomicAdd(all + index, value);
}
} // namespace at::native
#endif
