// Half, bfloat16 and fp8.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cstdio>
#include <cuda/std/limits>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

template <class T> __device__ unsigned bits(T x) {
  unsigned short result;
  memcpy(&result, &x, sizeof result);
  return result;
}

template <class T> __global__ void show(float not_a_number, float zero) {
  using Limits = cuda::std::numeric_limits<T>;
  const T nan = not_a_number, one = zero + 1, plus = zero, minus = -zero;
  printf("nan %x %g %g %x\n", bits(nan), float(__hmax(nan, one)), float(__hmin(one, nan)),
         bits(__hmax_nan(one, nan)));
  printf("zero %x %x %x %x\n", bits(__hmax(plus, minus)), bits(__hmax(minus, plus)),
         bits(__hmin(plus, minus)), bits(__hmin(minus, plus)));
  printf("compare %d %d %d %d\n", nan != nan, __hne(nan, one), __hgtu(nan, one),
         __hisinf(-one / plus));
  printf("limits %x %x %x %x\n", bits(Limits::lowest()), bits(Limits::min()),
         bits(Limits::epsilon()), bits(Limits::infinity()));
}

__global__ void pairs(float big) {
  const half2 own = __floats2half2_rn(threadIdx.x, -1.0f * threadIdx.x - 1);
  half2 best = own;
  for (int flip = 16; flip > 0; flip /= 2)
    best = __hmax2(best, __shfl_xor_sync(~0U, best, flip));
  if (threadIdx.x != 0)
    return;
  printf("pairs %g %g %x\n", __low2float(best), __high2float(best), __hgt2_mask(best, own));
  printf("round %g %g %g %g\n", float(__float2half(big)), float(__float2half_rz(big)),
         float(__float2half_rd(-big)), float(__float2half_ru(1 / big / big)));
  printf("fp8 %g %g %g\n", float(__nv_fp8_e4m3(big)), float(__nv_fp8_e5m2(-big)),
         float(__nv_fp8_e4m3(1.7e6f / big)));
}

int main() {
  show<half><<<1, 1>>>(-NAN, 0);
  cudaDeviceSynchronize();
  // CHECK: nan 7fff 1 1 7fff
  // CHECK: zero 0 0 8000 8000
  // CHECK: compare 1 0 1 -1
  // CHECK: limits fbff 400 1400 7c00
  show<nv_bfloat16><<<1, 1>>>(-NAN, 0);
  cudaDeviceSynchronize();
  // CHECK: nan 7fff 1 1 7fff
  // CHECK: zero 0 0 8000 8000
  // CHECK: compare 1 0 1 -1
  // CHECK: limits ff7f 80 3c00 7f80
  pairs<<<1, 32>>>(1e6f);
  cudaDeviceSynchronize();
  // CHECK: pairs 31 -1 ffff
  // CHECK: round inf 65504 -inf 5.96046e-08
  // CHECK: fp8 448 -57344 1.75
}
