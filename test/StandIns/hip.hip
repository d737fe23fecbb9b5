// HIP's device functions, with a wavefront of 64 lanes and of 32.
// RUN: %interpret %s | FileCheck %s --match-full-lines -DLANES=64 -DLAST=63
// RUN: %interpret %s -- --offload-arch=gfx1100 \
// RUN:   | FileCheck %s --match-full-lines -DLANES=32 -DLAST=31

#include <cstdio>
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

__global__ void show(float *largest, float x) {
  const int i = threadIdx.x;
  double best = i;
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    best = fmax(best, __shfl_down(best, distance));
  const int lanes = __popcll(__ballot(1)), odd = __syncthreads_count(i % 2);
  const int up = __shfl_up(i, 2, 4), across = __shfl_xor(i, 3), all = __all(i < 9);
  const half shared = __shfl(half(float(i)), 5);
  const int tiled =
      cooperative_groups::tiled_partition<8>(cooperative_groups::this_thread_block()).shfl(i, 7);
  atomicMax(largest, x * i);
  if (i != 0)
    return;
  printf("lanes %d %g %d\n", lanes, best, odd);
  // CHECK: lanes [[LANES]] [[LAST]] 64
  printf("shuffles %d %d %d %g %d\n", up, across, all, float(shared), tiled);
  // CHECK: shuffles 0 3 0 5 7
  float whole, sine, cosine;
  const float rest = modff(x, &whole);
  sincosf(x - x, &sine, &cosine);
  printf("math %x %d %g %g %g %g\n", __float_as_uint(x), __float2int_rn(x), rest, whole, cosine,
         __expf(x - x));
  // CHECK: math 40200000 2 0.5 2 1 1
  printf("small %g %g\n", float(hip_bfloat16(x) * hip_bfloat16(x)),
         float(__hmax(__float2bfloat16(NAN), __float2bfloat16(x))));
  // CHECK: small 6.25 2.5
}

int main() {
  float *largest, result;
  hipMalloc(&largest, sizeof(float));
  hipMemset(largest, 0, sizeof(float));
  hipLaunchKernelGGL(show, 1, 128, 0, 0, largest, 2.5f);
  hipMemcpy(&result, largest, sizeof result, hipMemcpyDeviceToHost);
  hipDeviceProp_t gpu;
  hipGetDeviceProperties(&gpu, 0);
  printf("host %g %d\n", result, gpu.warpSize);
  // CHECK: host 317.5 [[LANES]]
}
