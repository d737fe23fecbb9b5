// The header that would have declared thrust::pair is missing, as a generated one is in a fresh clone.
// RUN: %exits 1 %list check %s | FileCheck %s

#include "generated_config.h"
#include <cfloat>

__global__ void peak(const float *x, int n, float *out) {
  thrust::pair<float, int> best(-FLT_MAX, 0);
  // CHECK: :[[@LINE-1]]:{{.*}} [finite-seed]
  for (int i = 0; i < n; ++i) best.first = fmaxf(best.first, x[i]);
  *out = best.first;
}
