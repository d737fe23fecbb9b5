// Stands in for cooperative groups.
#pragma once

#include "functors.h"
#include "toolkit.h"

namespace cooperative_groups {

struct thread_group {
  __device__ unsigned size() const;
  __device__ unsigned num_threads() const;
  __device__ unsigned thread_rank() const;
  __device__ void sync() const;
};
struct thread_block : thread_group {
  __device__ dim3 group_index() const;
  __device__ dim3 thread_index() const;
  __device__ dim3 group_dim() const;
};
struct grid_group : thread_group {
  __device__ unsigned block_rank() const;
  __device__ unsigned num_blocks() const;
};
struct coalesced_group : thread_group {
  __device__ unsigned meta_group_rank() const;
  __device__ unsigned meta_group_size() const;
  __device__ unsigned ballot(int) const;
  __device__ int any(int) const;
  __device__ int all(int) const;
  template <class T> __device__ T shfl(T, int) const {}
  template <class T> __device__ T shfl_up(T, unsigned) const {}
  template <class T> __device__ T shfl_down(T, unsigned) const {}
  template <class T> __device__ T shfl_xor(T, unsigned) const {}
};
template <unsigned Size, class Parent = void> struct thread_block_tile : coalesced_group {
  static __device__ constexpr unsigned size() { return Size; }
};

__device__ thread_block this_thread_block();
__device__ grid_group this_grid();
__device__ coalesced_group coalesced_threads();
__device__ thread_group tiled_partition(const thread_group &, unsigned);
template <unsigned Size> __device__ thread_block_tile<Size> tiled_partition(const thread_group &) {}
__device__ void sync(const thread_group &);

__INFIMUM_BINARY_FUNCTOR(plus)
__INFIMUM_BINARY_FUNCTOR(less)
__INFIMUM_BINARY_FUNCTOR(greater)

template <class Group, class T, class Op> __device__ T reduce(const Group &, T, Op) {}
template <class Group, class T, class... Op> __device__ T inclusive_scan(const Group &, T, Op...) {}
template <class Group, class T, class... Op> __device__ T exclusive_scan(const Group &, T, Op...) {}

} // namespace cooperative_groups
