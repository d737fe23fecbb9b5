// A block reduction in stages, whose result depends on where the NaN sits.

// RUN: %fix %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: nan 7
// AFTER: nan nan

#include "device.h"

#include <cmath>

__device__ float larger(float a, float b) { return a < b ? b : a; }

__global__ void row_max(const float *x, float *out) {
  __shared__ float warps[2];
  float m = x[blockIdx.x * 64 + threadIdx.x];
  for (int step = 16; step > 0; step /= 2)
    m = larger(m, __shfl_down_sync(0xffffffff, m, step));
  if (threadIdx.x % 32 == 0)
    warps[threadIdx.x / 32] = m;
  __syncthreads();
  if (threadIdx.x == 0)
    out[blockIdx.x] = larger(warps[0], warps[1]);
}

int main() {
  std::vector<float> rows(128, 7);
  rows[0] = NAN;
  rows[64 + 41] = NAN;
  const Buffer<float> in(rows), out(2);
  row_max<<<2, 64>>>(in.get(), out.get());
  std::printf("%g %g\n", out.read()[0], out.read()[1]);
}
