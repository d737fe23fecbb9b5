// Clang's intrinsics include this part of the toolkit.
#pragma once

template <class T> __device__ unsigned __match_any_sync(unsigned, T) {}
template <class T> __device__ unsigned __match_all_sync(unsigned, T, int *) {}
__device__ void __nanosleep(unsigned);
