// REQUIRES: nvcc
// RUN: %list check --show-kept %s -- | FileCheck %s --check-prefix=KEPT --implicit-check-not=warning:

#include <cfloat>
#include <cub/device/device_segmented_reduce.cuh>
using namespace cub;

__global__ void blank_empty(float *out) { if (out[threadIdx.x] == -FLT_MAX) out[threadIdx.x] = 0; }
void sentinel(void *tmp, size_t &bytes, const float *in, float *out, int n, const int *offsets) {
  DeviceSegmentedReduce::Max(tmp, bytes, in, out, n, offsets, offsets + 1);
  // KEPT: :[[@LINE-1]]:3: kept: the seed is also a sentinel, tested at library-seed-sentinel.cu
  blank_empty<<<1, n>>>(out);
}
