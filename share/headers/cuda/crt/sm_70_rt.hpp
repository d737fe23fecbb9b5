// Clang's intrinsics include this part of the toolkit.
#pragma once

template <class T> __device__ unsigned __match_any_sync(unsigned mask, T value) {
  unsigned long long own = 0;
  __builtin_memcpy(&own, &value, sizeof value);
  const unsigned present = __infimum_ballot(mask, 1);
  unsigned same = 0;
  for (int lane = 0; lane < 32; ++lane)
    if (present >> lane & 1)
      same |= unsigned(__infimum_shuffle(mask, own, lane) == own) << lane;
  return same;
}
template <class T> __device__ unsigned __match_all_sync(unsigned mask, T value, int *all_same) {
  *all_same = __match_any_sync(mask, value) == __infimum_ballot(mask, 1);
  return *all_same ? mask : 0;
}
inline __device__ void __nanosleep(unsigned) {} // A trial has no clock.
