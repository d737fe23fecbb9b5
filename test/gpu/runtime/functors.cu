// The functors and comparators inside other libraries' algorithms.

// RUN: %build %s -o %t
// RUN: %if gpu %{ %t | FileCheck %s %}

// CHECK: block {{-?}}nan, tile 9, half 9, pair 2
// CHECK: thrust -3, first NaN 2, greatest number 5

#include "device.h"

#include <infimum/arg.h>

#include <cmath>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/block/block_reduce.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cuda_fp16.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/reduce.h>

namespace cg = cooperative_groups;

__global__ void collectives(const float *in) {
  using Pair = cub::KeyValuePair<int, float>;
  __shared__ cub::BlockReduce<float, 32>::TempStorage block_storage;
  __shared__ cub::WarpReduce<Pair>::TempStorage pair_storage;
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const float x = in[threadIdx.x];

  const float block = cub::BlockReduce<float, 32>(block_storage).Reduce(x, infimum::Maximum{});
  const float tile = cg::reduce(warp, x, infimum::MaximumNumber{});
  const __half half = cg::reduce(warp, __float2half(x), infimum::MaximumNumber{});
  const Pair pair =
      cub::WarpReduce<Pair>(pair_storage).Reduce(Pair(threadIdx.x, x), infimum::ArgMin{});
  if (threadIdx.x == 0)
    printf("block %g, tile %g, half %g, pair %d\n", block, tile, __half2float(half), pair.key);
}

int main() {
  std::vector<float> host{1, -3, NAN, 4, NAN, 9, 9};
  host.resize(32);
  const Buffer<float> in(host);
  collectives<<<1, 32>>>(in.get());
  must(cudaDeviceSynchronize());

  const float *first = in.get(), *last = first + host.size();
  std::printf("thrust %g, first NaN %td, greatest number %td\n",
              thrust::reduce(thrust::device, first, last, infimum::min_identity<float>(),
                             infimum::MinimumNumber{}),
              thrust::max_element(thrust::device, first, last, infimum::LessNanLast{}) - first,
              thrust::max_element(thrust::device, first, last, infimum::LessNanFirst{}) - first);
}
