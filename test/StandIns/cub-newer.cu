// What CCCL 3.1 and 3.2 added: environments, segments of one size, and a warp's own Max.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cstdio>
#include <cub/cub.cuh>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>

__managed__ float x[4] = {-INFINITY, -INFINITY, 2, 3}, out[4];

__global__ void in_warp() {
  __shared__ cub::WarpReduce<float>::TempStorage storage;
  const float largest = cub::WarpReduce<float>(storage).Max(threadIdx.x, 9);
  if (threadIdx.x == 0)
    out[3] = largest;
}

int main() {
  void *scratch;
  size_t bytes = 1 << 16;
  cudaMalloc(&scratch, bytes);
  cub::DeviceSegmentedReduce::Max(scratch, bytes, +x, +out, 2, 2);
  cub::DeviceReduce::Max(+x, out + 2, 2);
  in_warp<<<1, 32>>>();
  cudaDeviceSynchronize();
  printf("%g %g %g %g\n", out[0], out[1], out[2], out[3]);
  // CHECK: -3.40282e+38 3 -3.40282e+38 8
  thrust::reduce_into(thrust::device, x, x + 4, out, 2.5f, cuda::maximum<>());
  cudaDeviceSynchronize();
  printf("into %g\n", out[0]);
  // CHECK: into 3
}
