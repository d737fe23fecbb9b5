// How the libraries combine values in a warp and in a block. With NaN the order decides the result,
// so it is CUB's default one.
#pragma once

#include "toolkit.h"

#include "shuffles.h"

#if !defined(__CUDA__) && !defined(__HIP__)
// Plain C++ can read the libraries' headers, but never runs their device code.
namespace __infimum {
extern const uint3 threadIdx, blockIdx, blockDim, gridDim;
}
#endif

namespace __infimum {

inline __device__ int rank_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}
inline __device__ int rank_of_block() {
  return blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
}
inline __device__ int grid_size() { return gridDim.x * gridDim.y * gridDim.z; }
inline __device__ dim3 block_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
inline __device__ dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
inline __device__ dim3 block_shape() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
inline __device__ int block_size() { return blockDim.x * blockDim.y * blockDim.z; }

// The caller's group of neighbouring lanes.
struct warp {
  int width, first, rank;
  lane_mask mask;

  explicit __device__ warp(int width)
      : width(width), first(__infimum_lane() / width * width), rank(__infimum_lane() - first),
        mask(~0ULL >> (64 - width) << first) {}

  template <class T> __device__ T from(int source, const T &value) const {
    return __infimum::from_lane(mask, value, first + source);
  }
  __device__ lane_mask ballot(int vote) const {
    return (__infimum_ballot(mask, vote) & mask) >> first;
  }

  // A tree of neighbours over the lanes before `end`. The first lane gets the result.
  template <class T, class Op> __device__ T reduce(T value, Op &op, int end) const {
    for (int distance = 1; distance < width; distance *= 2) {
      const bool has_partner = rank + distance < end && rank + distance < width;
      T other = from(has_partner ? rank + distance : rank, value);
      if (has_partner)
        value = op(value, other);
    }
    return value;
  }

  template <class T, class Op> __device__ T scan(T value, Op &op) const {
    for (int distance = 1; distance < width; distance *= 2) {
      T other = from(rank >= distance ? rank - distance : rank, value);
      if (rank >= distance)
        value = op(other, value);
    }
    return value;
  }
  template <class T> __device__ T previous(const T &value) const {
    return from(rank ? rank - 1 : 0, value);
  }
  template <class T> __device__ T last(const T &value) const { return from(width - 1, value); }
  template <class T> __device__ T broadcast(const T &value) const { return from(0, value); }
};

// Has the interface of a warp. Its scratch is its own, so each use ends with a barrier.
struct block {
  int width, rank;

  explicit __device__ block(int width) : width(width), rank(rank_in_block()) {}

  template <class T, int Count> static __device__ T *scratch() {
    __shared__ char bytes[Count * sizeof(T)] __attribute__((aligned(alignof(T))));
    return reinterpret_cast<T *>(bytes);
  }

  template <class T> __device__ T from(int source, const T &value) const {
    T *const slots = scratch<T, 1024>();
    __builtin_memcpy((void *)(slots + rank), &value, sizeof(T));
    __infimum_barrier(0);
    const T result = slots[source];
    __infimum_barrier(0);
    return result;
  }

  template <class T, class Op> __device__ T reduce(T value, Op &op, int end) const {
    const warp own(__infimum_warp_size);
    end = end < width ? end : width;
    value = own.reduce(value, op, end - (rank - own.rank));
    T *const totals = share(own.rank == 0, value);
    if (rank == 0)
      for (int other = 1; other * own.width < end; ++other)
        value = op(value, totals[other]);
    __infimum_barrier(0);
    return value;
  }

  template <class T, class Op> __device__ T scan(T value, Op &op) const {
    const warp own(__infimum_warp_size);
    value = own.scan(value, op);
    T *const totals = share(own.rank == own.width - 1, value);
    if (rank >= own.width) {
      T before = totals[0];
      for (int other = 1; other < rank / own.width; ++other)
        before = op(before, totals[other]);
      value = op(before, value);
    }
    __infimum_barrier(0);
    return value;
  }
  template <class T> __device__ T previous(const T &value) const {
    return from(rank ? rank - 1 : 0, value);
  }
  template <class T> __device__ T last(const T &value) const { return from(width - 1, value); }
  template <class T> __device__ T broadcast(const T &value) const { return from(0, value); }

private:
  // Gathers a value from one lane of each warp.
  template <class T> __device__ T *share(bool speaks_for_warp, const T &value) const {
    T *const totals = scratch<T, 32>();
    if (speaks_for_warp)
      __builtin_memcpy((void *)(totals + rank / __infimum_warp_size), &value, sizeof(T));
    __infimum_barrier(0);
    return totals;
  }
};

// One thread's items, from left to right.
template <class T, class Op> __device__ T fold(const T *items, int count, Op &op) {
  T total = items[0];
  for (int i = 1; i < count; ++i)
    total = op(total, items[i]);
  return total;
}

} // namespace __infimum
