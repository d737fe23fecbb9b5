// Complex numbers, pairs of fp8, named constants and copies to shared memory.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cstdio>
#include <cuComplex.h>
#include <cuda_fp8.h>
#include <cuda_pipeline.h>
#include <math_constants.h>

__global__ void show(const float *x) {
  const cuComplex z = make_cuComplex(x[0], x[1]), unit = make_cuComplex(0, 1);
  const cuComplex turned = cuCmulf(z, unit), back = cuCdivf(turned, unit);
  printf("complex %g %g %g %g %g\n", cuCabsf(z), turned.x, turned.y, back.x, back.y);
  // CHECK: complex 5 -4 3 3 4

  const __nv_fp8x2_e4m3 pair(make_float2(x[0], -1000 * x[1]));
  const float2 wide = float2(pair);
  const float4 four = float4(__nv_fp8x4_e5m2(make_float4(x[0], x[1], 0.5f, -2)));
  printf("fp8 %x %g %g %g %g\n", pair.__x, wide.x, wide.y, four.y, four.w);
  // CHECK-NEXT: fp8 fe44 3 -448 4 -2
  const __nv_fp8_storage_t bits = __nv_cvt_float_to_fp8(x[1], __NV_SATFINITE, __NV_E4M3);
  printf("raw %x %g\n", bits, float(__half(__nv_cvt_fp8_to_halfraw(bits, __NV_E4M3))));
  // CHECK-NEXT: raw 48 4

  __shared__ float tile[2];
  __pipeline_memcpy_async(tile, x + 1, sizeof(float));
  __pipeline_commit();
  __pipeline_wait_prior(0);
  printf("rest %g %g %g\n", tile[0], CUDART_NORM_HUGE_F, CUDART_L2E_F);
  // CHECK-NEXT: rest 4 3.40282e+38 1.4427
}

int main() {
  const float values[] = {3, 4};
  float *x;
  cudaMalloc(&x, sizeof values);
  cudaMemcpy(x, values, sizeof values, cudaMemcpyHostToDevice);
  show<<<1, 1>>>(x);
  cudaDeviceSynchronize();
}
