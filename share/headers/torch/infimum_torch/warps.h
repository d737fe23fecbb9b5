// The wrappers that make shuffles and votes alike on CUDA and HIP.
#pragma once

#include "scalar_types.h"

#ifdef __INFIMUM_TORCH_GPU
#include "../../common/shuffles.h"

// A wavefront runs in step, and a mask of 32 bits cannot name all of it.
#define __INFIMUM_LANES(mask) (C10_WARP_SIZE == 32 ? mask : 0)
#define __INFIMUM_WARP(NAME, name)                                                                 \
  template <class T>                                                                               \
  __device__ T NAME(T value, int which, int width = C10_WARP_SIZE, unsigned mask = ~0U) {          \
    return __infimum::name(__INFIMUM_LANES(mask), value, which, width);                            \
  }
__INFIMUM_WARP(WARP_SHFL, shfl)
__INFIMUM_WARP(WARP_SHFL_UP, shfl_up)
__INFIMUM_WARP(WARP_SHFL_DOWN, shfl_down)
__INFIMUM_WARP(WARP_SHFL_XOR, shfl_xor)

inline __device__ std::conditional_t<C10_WARP_SIZE == 32, unsigned, unsigned long long>
WARP_BALLOT(int vote, unsigned mask = ~0U) {
  return __infimum_ballot(__INFIMUM_LANES(mask), vote);
}
inline __device__ unsigned ACTIVE_MASK() { return __infimum_ballot(0, 1); }
inline __device__ void WARP_SYNC(unsigned mask = ~0U) { WARP_BALLOT(1, mask); }
#undef __INFIMUM_WARP
#undef __INFIMUM_LANES

template <class T> __device__ T doLdg(const T *from) { return *from; }
#endif
