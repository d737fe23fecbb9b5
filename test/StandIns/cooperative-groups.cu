// Cooperative groups.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>

namespace cg = cooperative_groups;

__global__ void show(float not_a_number) {
  const cg::thread_block block = cg::this_thread_block();
  const auto tile = cg::tiled_partition<16>(block);
  const int rank = block.thread_rank();
  const float largest = cg::reduce(tile, float(rank), cg::greater<float>());
  const int before = cg::exclusive_scan(tile, 2), neighbour = tile.shfl_down(rank, 1);
  const unsigned odd = tile.ballot(rank % 2);
  if (rank == 51)
    printf("tile %u of %u: %g %d %d %x\n", tile.meta_group_rank(), tile.meta_group_size(), largest,
           before, neighbour, odd);
  // CHECK: tile 3 of 4: 63 6 52 aaaa
  block.sync();

  // The lane that holds NaN keeps it, and the others never take it.
  const float least = cg::reduce(tile, rank == 1 ? not_a_number : rank, cg::less<float>());
  const float beside = tile.shfl(least, 1);
  if (rank == 0)
    printf("nan %g %d\n", least, isnan(beside));
  // CHECK: nan 0 1
}

int main() {
  show<<<1, dim3(32, 2)>>>(NAN);
  cudaDeviceSynchronize();
}
