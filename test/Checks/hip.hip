// REQUIRES: nvcc
// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <algorithm>
#include <cfloat>
#include <hip/hip_runtime.h>
#include <hipcub/hipcub.hpp>

__global__ void block(const float *x, float *out) {
  __shared__ hipcub::BlockReduce<float, 64>::TempStorage tmp;
  *out = hipcub::BlockReduce<float, 64>(tmp).Reduce(x[threadIdx.x], hipcub::Max());
  // CHECK: :[[@LINE-1]]:69: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // FIXED: *out = hipcub::BlockReduce<float, 64>(tmp).Reduce(x[threadIdx.x], infimum::Maximum{});
}

void device(void *tmp, size_t &bytes, const double *x, double *out, int n) {
  hipcub::DeviceReduce::Min(tmp, bytes, x, out, n);
  // CHECK: :[[@LINE-1]]:3: warning: DeviceReduce::Min starts from the type's finite limit [library-seed]
  // CHECK: note: [inf, inf] would give 1.7976931348623157e+308 instead of inf
  // FIXED: infimum::DeviceReduce::Min(tmp, bytes, x, out, n);
  hipcub::DeviceReduce::Sum(tmp, bytes, x, out, n);
}

// Which operand std::min yields for NaN depends on the compiler's version.
__global__ void standard(const float *x, int n, float *out) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  for (int i = 0; i < n; ++i) m = std::min(m, x[i]);
  // CHECK: :[[@LINE-1]]:35: warning: min reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan] would give nan instead of 5
  // FIXED: float m = infimum::min_identity<float>();
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::minimum_number(m, x[i]);
  *out = m;
}

__global__ void hardware(const float *x, float *out) {
  float m = x[threadIdx.x];
  for (int d = 32; d > 0; d /= 2) m = fmaxf(m, __shfl_xor(m, d));
  atomicMax(out, m);
}
