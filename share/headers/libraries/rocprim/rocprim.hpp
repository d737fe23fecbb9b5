// Stands in for the parts of rocPRIM that reductions use.
#pragma once

#include "../../common/functors.h"
#include <hip/hip_fp16.h>

namespace rocprim {

__INFIMUM_BINARY_FUNCTOR(plus)
__INFIMUM_BINARY_FUNCTOR(maximum)
__INFIMUM_BINARY_FUNCTOR(minimum)
__INFIMUM_COMPARING_MIN_MAX

enum class block_reduce_algorithm { using_warp_reduce, raking_reduce, default_algorithm = 0 };

template <class T, unsigned Threads,
          block_reduce_algorithm = block_reduce_algorithm::default_algorithm>
struct block_reduce {
  struct storage_type {};
  template <class In, class... Rest> __device__ void reduce(const In &, T &, Rest...) {}
};
template <class T, unsigned Threads, bool AllLanes = false> struct warp_reduce {
  struct storage_type {};
  template <class... Rest> __device__ void reduce(T, T &, Rest...) {}
};

template <class T> __device__ T warp_shuffle(const T &, int, int = 64) {}
template <class T> __device__ T warp_shuffle_up(const T &, unsigned, int = 64) {}
template <class T> __device__ T warp_shuffle_down(const T &, unsigned, int = 64) {}
template <class T> __device__ T warp_shuffle_xor(const T &, int, int = 64) {}

template <class... Rest> hipError_t reduce(void *, size_t &, Rest...) {}
template <class... Rest> hipError_t segmented_reduce(void *, size_t &, Rest...) {}
template <class... Rest> hipError_t inclusive_scan(void *, size_t &, Rest...) {}
template <class... Rest> hipError_t exclusive_scan(void *, size_t &, Rest...) {}

} // namespace rocprim
