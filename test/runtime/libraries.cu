// The library drop-ins compile cleanly with Clang, and can be called from a kernel as CUB's can.

// REQUIRES: nvcc
// RUN: %clangxx -std=c++17 --cuda-path=%cuda --cuda-gpu-arch=sm_80 -O1 -Wall -Wextra -Werror \
// RUN:   -Wno-unknown-cuda-version -isystem %cuda/include/cccl -I%runtime -c %s -o %t.o
// RUN: %nvcc -std=c++17 -rdc=true -Werror all-warnings -I%runtime -ptx %s -o %t.ptx
// RUN: FileCheck %s --input-file=%t.ptx

#include <cuda_fp16.h>
#include <infimum/cub.h>

#if __has_include(<cudnn.h>) && defined(__clang__)
#include <infimum/cudnn.h>
#endif

cudaError_t from_host(void *scratch, size_t bytes, __half *x, const int *offsets) {
  return infimum::DeviceSegmentedReduce::MinNumber(scratch, bytes, x, x, 1, offsets, offsets + 1);
}

cudaError_t with_index(void *scratch, size_t bytes, double *x, long *index) {
  return infimum::DeviceReduce::ArgMaxNumber(scratch, bytes, x, x, index, 1000);
}

#ifdef __CUDACC_RDC__
// CHECK-LABEL: .entry from_device(
// CHECK: LaunchDevice
extern "C" __global__ void from_device(void *scratch, size_t bytes, float *x) {
  infimum::DeviceReduce::Max(scratch, bytes, x, x, 100000);
}
#endif
