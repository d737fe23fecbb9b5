// RUN: %list check --show-kept %s -- -ffinite-math-only | FileCheck %s
// RUN: %list check --show-kept --nan=propagate %s -- -ffast-math | FileCheck %s
// nvcc's flag keeps infinities and NaN.
// RUN: %exits 1 %list check %s -- --use_fast_math | FileCheck %s --check-prefix=IEEE

#include <cfloat>

__device__ float peak(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: kept: the build assumes finite math
  // IEEE: :[[@LINE-2]]:13: warning: {{.*}} [finite-seed]
  for (int i = 0; i < n; ++i) m = m > x[i] ? m : x[i];
  return m;
}
