// CCCL 3 has no header for this iterator. Including it must not bring a second CUB into the file.
// RUN: cd %S && %summary %s | FileCheck %s
// RUN: cd %S && %summary %s --no-shortcuts | FileCheck %s
// RUN: cd %S && %summary %s --cuda-path=none | FileCheck %s

#include <cub/device/device_reduce.cuh>
#include <cub/iterator/counting_input_iterator.cuh>

void least(void *scratch, size_t &bytes, const float *x, float *out, int n) {
  cub::DeviceReduce::Min(scratch, bytes, x, out, n);
  // CHECK: found dropped-part-of-cub.cu:[[@LINE-1]] library-seed
}
