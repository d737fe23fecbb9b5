// The scans that take a seed or keys, or work in place, and libcu++'s atomics.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>
#include <cub/cub.cuh>
#include <cuda/atomic>
#include <cuda/functional>
#include <thrust/execution_policy.h>
#include <thrust/functional.h>
#include <thrust/gather.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>

namespace cg = cooperative_groups;
using Max = cuda::maximum<>;
__managed__ float x[4] = {1, 5, 2, 3}, out[4];
__managed__ int keys[4] = {7, 7, 8, 8}, order[4] = {1, 2, 3, 0};

void print(const char *label) {
  cudaDeviceSynchronize();
  printf("%s %g %g %g %g\n", label, out[0], out[1], out[2], out[3]);
}

struct Minus {
  __device__ float operator()(float a, float b) const { return a - b; }
};

__global__ void in_warp() {
  __shared__ cub::WarpScan<float>::TempStorage scan;
  __shared__ cub::BlockAdjacentDifference<float, 32>::TempStorage neighbours;
  float through, before, items[1] = {2.0f * threadIdx.x}, gaps[1];
  cub::WarpScan<float>(scan).Scan(threadIdx.x, through, before, 2.5f, Max());
  cub::BlockAdjacentDifference<float, 32>(neighbours).SubtractLeft(items, gaps, Minus(), -7.0f);
  if (threadIdx.x == 3)
    out[0] = through, out[1] = before, out[2] = gaps[0];
  if (threadIdx.x == 0)
    out[3] = gaps[0];
}

__global__ void atomics() {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const float rank = threadIdx.x;
  using Slot = cuda::atomic_ref<float, cuda::thread_scope_device>;
  Slot(out[0]).fetch_min(-rank);
  cg::reduce_store_async(warp, out + 1, rank, cg::greater<float>());
  cg::reduce_update_async(warp, Slot(out[2]), rank, cg::plus<float>());
  const float before = cg::exclusive_scan_update(warp, Slot(out[3]), 1.0f, cg::plus<float>());
  if (threadIdx.x == 4)
    printf("before %g\n", before);
}

int main() {
  thrust::inclusive_scan(thrust::device, x, x + 4, out, 4.0f, Max());
  print("seeded");
  // CHECK: seeded 4 5 5 5
  thrust::transform_exclusive_scan(thrust::device, x, x + 4, out, thrust::negate<float>(), -9.0f,
                                   Max());
  print("negated");
  // CHECK: negated -9 -1 -1 -1
  thrust::inclusive_scan_by_key(thrust::device, keys, keys + 4, x, out, thrust::equal_to<int>(),
                                Max());
  print("keyed");
  // CHECK: keyed 1 5 2 3
  thrust::gather(thrust::device, order, order + 4, x, out);
  print("gathered");
  // CHECK: gathered 5 2 3 1
  thrust::scatter(thrust::device, x, x + 4, order, out);
  print("scattered");
  // CHECK: scattered 3 1 5 2

  void *scratch;
  size_t bytes = 1 << 16;
  cudaMalloc(&scratch, bytes);
  cub::DeviceScan::ExclusiveScan(scratch, bytes, +out, Max(), 0.0f, 4);
  print("in place");
  // CHECK: in place 0 3 3 5
  cub::DeviceScan::InclusiveScanInit(scratch, bytes, +x, +out, Max(), 2.0f, 4);
  print("from a seed");
  // CHECK: from a seed 2 5 5 5
  cub::DeviceScan::ExclusiveScanByKey(scratch, bytes, +keys, +x, +out, Max(), -1.0f, 4);
  print("by key");
  // CHECK: by key -1 1 -1 2
  printf("unique %d\n", int(thrust::unique(thrust::device, keys, keys + 4) - keys));
  // CHECK: unique 2

  in_warp<<<1, 32>>>();
  print("warp");
  // CHECK: warp 3 2.5 2 7
  atomics<<<1, 32>>>();
  print("atomics");
  // CHECK: before 11
  // CHECK: atomics -31 31 498 39
}
