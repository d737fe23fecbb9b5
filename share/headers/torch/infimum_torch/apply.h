// What extensions take from <ATen/cuda/CUDAApplyUtils.cuh>, most of it by way of other headers.
#pragma once

#include "atomics.h"
#include "streams.h"
#include "tensor_info.h"

namespace at::cuda {

template <class T> C10_HOST_DEVICE T ATenCeilDiv(T a, T b) { return at::ceil_div(a, b); }
inline dim3 getApplyBlock(int threads = 512) { return dim3(threads); }
template <int Step = 1>
bool getApplyGrid(uint64_t count, dim3 &grid, DeviceIndex, int threads = 512) {
  grid = dim3(ATenCeilDiv<uint64_t>(count, threads * Step));
  return true;
}

} // namespace at::cuda
