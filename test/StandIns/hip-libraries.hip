// hipCUB and rocPRIM, and the runtime's drop-ins over them.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cstdio>
#include <hip/hip_runtime.h>
#include <hipcub/hipcub.hpp>
#include <infimum/cub.h>
#include <rocprim/rocprim.hpp>

__global__ void show() {
  using Block = hipcub::BlockReduce<float, 128>;
  using Warp = hipcub::WarpReduce<int>;
  using Primitive = rocprim::block_reduce<int, 128>;
  using Lanes = rocprim::warp_reduce<int, 16, true>;
  __shared__ Block::TempStorage a;
  __shared__ Warp::TempStorage b[2];
  __shared__ Primitive::storage_type c;
  __shared__ Lanes::storage_type d[8];
  const int i = threadIdx.x;
  const float largest = Block(a).Reduce(float(i), hipcub::Max());
  const int sum = Warp(b[i / 64]).Sum(1);
  int part, whole, everywhere;
  Primitive().reduce(i, part, 100, c, rocprim::maximum<int>());
  Primitive().reduce(i, whole, rocprim::maximum<int>());
  Lanes().reduce(i, everywhere, d[i / 16], rocprim::maximum<int>());
  everywhere = rocprim::warp_shuffle(everywhere, 19);
  if (i == 0)
    printf("block %g %d %d %d %d\n", largest, sum, part, whole, everywhere);
  // CHECK: block 127 64 99 127 31

  using Scan = rocprim::block_scan<int, 128>;
  __shared__ Scan::storage_type e;
  int before, total;
  Scan().exclusive_scan(i, before, -5, total, e, rocprim::maximum<int>());
  if (i == 70)
    printf("scan %d %d\n", before, total);
  // CHECK: scan 69 127
}

int main() {
  show<<<1, 128>>>();
  hipDeviceSynchronize();

  float *x, *out;
  void *scratch;
  size_t bytes = 4096;
  hipMallocManaged(&x, 3 * sizeof(float));
  hipMallocManaged(&out, 4 * sizeof(float));
  hipMalloc(&scratch, bytes);
  x[0] = x[1] = -INFINITY;
  x[2] = 4;
  hipcub::DeviceReduce::Max(scratch, bytes, x, out, 2);
  infimum::DeviceReduce::Max(scratch, bytes, x, out + 1, 2);
  rocprim::reduce(scratch, bytes, x, out + 2, 7.0f, 3, rocprim::maximum<float>(), 0);
  rocprim::reduce(scratch, bytes, x, out + 3, 3, rocprim::maximum<float>(), 0);
  hipDeviceSynchronize();
  printf("device %g %g %g %g\n", out[0], out[1], out[2], out[3]);
  // CHECK: device -3.40282e+38 -inf 7 4

  int *keys;
  hipMallocManaged(&keys, 3 * sizeof(int));
  keys[0] = 0, keys[1] = keys[2] = 2;
  rocprim::exclusive_scan_by_key(scratch, bytes, keys, x, out, 1.0f, 3, rocprim::plus<float>());
  hipDeviceSynchronize();
  printf("keyed %g %g %g\n", out[0], out[1], out[2]);
  // CHECK: keyed 1 1 -inf
}
