// Stands in for cooperative groups.
#pragma once

#include "toolkit.h"

#include "collectives.h"
#include "functors.h"

namespace cooperative_groups {

struct thread_group {
  enum __kind_t { __lanes, __block, __grid } __kind;
  __infimum::lane_mask __mask;
  unsigned __size, __rank;

  __device__ unsigned size() const { return __size; }
  __device__ unsigned num_threads() const { return __size; }
  __device__ unsigned thread_rank() const { return __rank; }
  __device__ void sync() const {
    if (__kind == __lanes)
      __infimum_ballot(__mask, 0);
    else if (__kind == __block || __size == unsigned(__infimum::block_size()))
      __infimum_barrier(0);
    else // The blocks of a trial run one after another.
      __infimum_unsupported("grid_group::sync");
  }
};

struct thread_block : thread_group {
  __device__ dim3 group_index() const { return __infimum::block_index(); }
  __device__ dim3 thread_index() const { return __infimum::thread_index(); }
  __device__ dim3 group_dim() const { return __infimum::block_shape(); }
  __device__ dim3 dim_threads() const { return group_dim(); }
};

struct grid_group : thread_group {
  __device__ unsigned block_rank() const { return __infimum::rank_of_block(); }
  __device__ unsigned num_blocks() const { return __infimum::grid_size(); }
};

// Any set of the lanes of one warp.
struct coalesced_group : thread_group {
  unsigned __meta_rank, __meta_size;

  __device__ unsigned meta_group_rank() const { return __meta_rank; }
  __device__ unsigned meta_group_size() const { return __meta_size; }
#ifdef __HIP__
  typedef unsigned long long __votes;
#else
  typedef unsigned __votes;
#endif
  __device__ __votes ballot(int vote) const {
    const __infimum::lane_mask votes = __infimum_ballot(__mask, vote);
    __infimum::lane_mask by_rank = 0;
    for (unsigned rank = 0; rank < __size; ++rank)
      by_rank |= (votes >> __lane_of(rank) & 1) << rank;
    return by_rank;
  }
  __device__ int any(int vote) const { return (__infimum_ballot(__mask, vote) & __mask) != 0; }
  __device__ int all(int vote) const { return !any(!vote); }
  template <class T> __device__ T shfl(T value, int rank) const {
    return __infimum::from_lane(__mask, value, __lane_of(rank % __size));
  }
  template <class T> __device__ T shfl_up(T value, unsigned distance) const {
    return shfl(value, __rank >= distance ? __rank - distance : __rank);
  }
  template <class T> __device__ T shfl_down(T value, unsigned distance) const {
    return shfl(value, __rank + distance < __size ? __rank + distance : __rank);
  }
  template <class T> __device__ T shfl_xor(T value, unsigned flip) const {
    return shfl(value, (__rank ^ flip) < __size ? __rank ^ flip : __rank);
  }

  __device__ int __lane_of(unsigned rank) const {
    __infimum::lane_mask rest = __mask;
    const int first = __builtin_ctzll(rest);
    if (rest >> first == ~0ULL >> (64 - __size))
      return first + rank;
    while (rank--)
      rest &= rest - 1;
    return __builtin_ctzll(rest);
  }
};

template <unsigned Size, class Parent = void> struct thread_block_tile : coalesced_group {
  static __device__ constexpr unsigned size() { return Size; }
};

inline __device__ thread_block this_thread_block() {
  thread_block block;
  static_cast<thread_group &>(block) = {block.__block, 0, unsigned(__infimum::block_size()),
                                        unsigned(__infimum::rank_in_block())};
  return block;
}

inline __device__ grid_group this_grid() {
  const thread_block block = this_thread_block();
  grid_group grid;
  static_cast<thread_group &>(grid) = {grid.__grid, 0, grid.num_blocks() * block.__size,
                                       grid.block_rank() * block.__size + block.__rank};
  return grid;
}

template <class Group>
__device__ Group __of_lanes(__infimum::lane_mask mask, unsigned meta_rank, unsigned meta_size) {
  Group group;
  group.__kind = group.__lanes;
  group.__mask = mask;
  group.__size = __builtin_popcountll(mask);
  group.__rank = __builtin_popcountll(mask & ((1ULL << __infimum_lane()) - 1));
  group.__meta_rank = meta_rank;
  group.__meta_size = meta_size;
  return group;
}
template <class Group> __device__ Group __tile(const thread_group &parent, unsigned size) {
  if (size > __infimum_warp_size)
    __infimum_unsupported("a tile of several warps");
  return __of_lanes<Group>(__infimum::warp(size).mask, parent.__rank / size,
                           (parent.__size + size - 1) / size);
}

inline __device__ coalesced_group coalesced_threads() {
  return __of_lanes<coalesced_group>(__infimum_ballot(0, 1), 0, 1);
}
inline __device__ thread_group tiled_partition(const thread_group &parent, unsigned size) {
  return __tile<coalesced_group>(parent, size);
}
template <unsigned Size>
__device__ thread_block_tile<Size> tiled_partition(const thread_group &parent) {
  return __tile<thread_block_tile<Size>>(parent, Size);
}
inline __device__ void sync(const thread_group &group) { group.sync(); }

__INFIMUM_BINARY_FUNCTOR(plus, a + b)
__INFIMUM_BINARY_FUNCTOR(less, b < a ? b : a)
__INFIMUM_BINARY_FUNCTOR(greater, a < b ? b : a)

template <class Group, class T, class Op = plus<T>>
__device__ T inclusive_scan(const Group &group, T value, Op op = {}) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    const T other = group.shfl_up(value, distance);
    if (group.thread_rank() >= distance)
      value = op(value, other);
  }
  return value;
}

// The first thread gets zero, whatever the functor.
template <class Group, class T, class Op = plus<T>>
__device__ T exclusive_scan(const Group &group, T value, Op op = {}) {
  const T before = group.shfl_up(cooperative_groups::inclusive_scan(group, value, op), 1);
  return group.thread_rank() ? before : T();
}

// A tile makes a butterfly, so with NaN its lanes can disagree.
template <class Group, class T, class Op> __device__ T reduce(const Group &group, T value, Op op) {
  if (__is_same(Group, coalesced_group) && group.size() != 32)
    return group.shfl(cooperative_groups::inclusive_scan(group, value, op), group.size() - 1);
  for (unsigned flip = group.size() / 2; flip; flip /= 2)
    value = op(value, group.shfl_xor(value, flip));
  return value;
}

// The target is a pointer or one of libcu++'s atomics.
template <class Group, class Target, class T, class Op>
__device__ void reduce_store_async(const Group &group, Target &&target, T value, Op op) {
  value = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() != 0)
    return;
  if constexpr (__is_class(__remove_cvref(Target)))
    target.store(value);
  else
    *target = value;
}

// The first thread combines the total with what the atomic holds. Returns what it held.
template <class Group, class Atomic, class T, class Op>
__device__ T __update(const Group &group, Atomic &target, T total, Op op) {
  T held = total;
  if (group.thread_rank() == 0) {
    held = target.load();
    while (!target.compare_exchange_weak(held, op(held, total))) {
    }
  }
  return group.shfl(held, 0);
}
template <class Group, class Atomic, class T, class Op>
__device__ void reduce_update_async(const Group &group, Atomic &&target, T value, Op op) {
  __update(group, target, cooperative_groups::reduce(group, value, op), op);
}
template <class Group, class Atomic, class T, class Op = plus<T>>
__device__ T inclusive_scan_update(const Group &group, Atomic &&target, T value, Op op = {}) {
  value = cooperative_groups::inclusive_scan(group, value, op);
  return op(__update(group, target, group.shfl(value, group.size() - 1), op), value);
}
template <class Group, class Atomic, class T, class Op = plus<T>>
__device__ T exclusive_scan_update(const Group &group, Atomic &&target, T value, Op op = {}) {
  value = cooperative_groups::inclusive_scan(group, value, op);
  const T held = __update(group, target, group.shfl(value, group.size() - 1), op);
  const T before = group.shfl_up(value, 1);
  return group.thread_rank() ? op(held, before) : held;
}

} // namespace cooperative_groups
