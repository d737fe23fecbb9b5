// CUB's collectives of a warp and a block.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cstdio>
#include <cub/cub.cuh>
#include <cuda/functional>

constexpr int threads = 80;

__global__ void reduce(float not_a_number) {
  using Block = cub::BlockReduce<float, threads>;
  using Pairs = cub::BlockReduce<cub::KeyValuePair<int, double>, threads>;
  __shared__ Block::TempStorage a, b, c, d;
  __shared__ Pairs::TempStorage e;
  const int i = threadIdx.x;
  const float sum = Block(a).Sum(float(i)), part = Block(b).Reduce(float(i), cuda::maximum<>(), 40);
  // NaN as a left operand stays, and hides the rest of its branch of the tree.
  const float first = Block(c).Reduce(i == 0 ? not_a_number : i, cuda::maximum<>());
  const float hidden = Block(d).Reduce(i == 72 ? not_a_number : i, cuda::maximum<>());
  const auto best = Pairs(e).Reduce(cub::KeyValuePair<int, double>(i, i % 50), cub::ArgMax());
  if (i == 0)
    printf("block %g %g %d %g %d\n", sum, part, isnan(first), hidden, best.key);
  // CHECK: block 3160 39 1 71 49
}

__global__ void warps() {
  using Reduce = cub::WarpReduce<int, 8>;
  using Scan = cub::WarpScan<int, 8>;
  __shared__ Reduce::TempStorage a[4], b[4];
  __shared__ Scan::TempStorage c[4];
  const int i = threadIdx.x;
  const int sum = Reduce(a[i / 8]).Sum(i);
  const int run = Reduce(b[i / 8]).HeadSegmentedReduce(i, i % 4 == 0, cuda::maximum<>());
  int before, total;
  Scan(c[i / 8]).ExclusiveScan(i, before, -5, cuda::maximum<>(), total);
  if (i == 8)
    printf("warp %d %d %d %d\n", sum, run, before, total);
  // CHECK: warp 92 11 -5 15
}

struct Running {
  int sum;
  __device__ int operator()(int total) {
    sum += total;
    return sum - total;
  }
};

__global__ void scan(int *x, int count) {
  using Load = cub::BlockLoad<int, 64, 2, cub::BLOCK_LOAD_TRANSPOSE>;
  using Scan = cub::BlockScan<int, 64>;
  using Store = cub::BlockStore<int, 64, 2>;
  __shared__ Load::TempStorage a;
  __shared__ Scan::TempStorage b;
  __shared__ Store::TempStorage c;
  Running running{0};
  for (int start = 0; start < count; start += 128) {
    int items[2];
    Load(a).Load(x + start, items, count - start, 0);
    Scan(b).ExclusiveSum(items, items, running);
    Store(c).Store(x + start, items, count - start);
    __syncthreads();
  }
}

int main() {
  reduce<<<1, threads>>>(NAN);
  cudaDeviceSynchronize();
  warps<<<1, 32>>>();
  cudaDeviceSynchronize();

  int *x;
  cudaMallocManaged(&x, 200 * sizeof(int));
  for (int i = 0; i < 200; ++i)
    x[i] = i + 1;
  scan<<<1, 64>>>(x, 200);
  cudaDeviceSynchronize();
  printf("scan %d %d %d %d\n", x[0], x[3], x[128], x[199]);
  // CHECK: scan 0 6 8256 19900
}
