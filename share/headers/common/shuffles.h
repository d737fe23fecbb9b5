// Shuffles of any type, for a warp of either width. A mask of zero means the lanes that are active.
#pragma once

#include "machine.h"

namespace __infimum {

typedef unsigned long long lane_mask;

template <class T> __device__ T from_lane(lane_mask mask, T value, int lane) {
  // In small pieces, so that undefined padding does not spoil the member beside it.
  const unsigned piece = alignof(T) < 4 ? alignof(T) : 4;
  for (char *at = (char *)&value, *end = at + sizeof(T); at < end; at += piece) {
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, at, piece);
    bits = __infimum_shuffle(mask, bits, lane);
    __builtin_memcpy(at, &bits, piece);
  }
  return value;
}

// Each works in groups of `width` lanes. A lane with no partner keeps its own value.
template <class T> __device__ T shfl(lane_mask mask, T value, int source, int width) {
  return __infimum::from_lane(mask, value, (__infimum_lane() & -width) + (source & (width - 1)));
}
template <class T> __device__ T shfl_up(lane_mask mask, T value, int distance, int width) {
  const int lane = __infimum_lane();
  return __infimum::from_lane(mask, value, lane % width >= distance ? lane - distance : lane);
}
template <class T> __device__ T shfl_down(lane_mask mask, T value, int distance, int width) {
  const int lane = __infimum_lane();
  return __infimum::from_lane(mask, value,
                              lane % width + distance < width ? lane + distance : lane);
}
template <class T> __device__ T shfl_xor(lane_mask mask, T value, int flip, int width) {
  const int lane = __infimum_lane();
  return __infimum::from_lane(mask, value,
                              (lane ^ flip) < (lane & -width) + width ? lane ^ flip : lane);
}

} // namespace __infimum
