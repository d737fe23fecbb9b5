// The block is one warp of the GPU that the file is built for.
// RUN: %{alone}
// RUN: %exits 1 %list check --rocm-path=none wide-warp.hip | FileCheck %s -DWIDTH=64
// RUN: %exits 1 %list check --rocm-path=none wide-warp.hip -- --offload-arch=gfx1100 | FileCheck %s -DWIDTH=32

#include <cfloat>
#include <hip/hip_runtime.h>

struct Job {
  const float *x;
  int n;
};

__global__ void peak(Job job, float *out) {
  float m = -FLT_MAX;
  // CHECK: note: peak<<<1, [[WIDTH]]>>>(job.n = 1, job.x = [-inf]) stores -3.4028235e+38 in out[0]; after the fix, -inf
  for (int i = threadIdx.x; i < job.n; i += blockDim.x) m = fmaxf(m, job.x[i]);
  for (int step = warpSize / 2; step > 0; step /= 2) m = fmaxf(m, __shfl_down(m, step));
  if (threadIdx.x == 0) *out = m;
}
