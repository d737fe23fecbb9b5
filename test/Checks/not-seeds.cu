// Constants that reach a step in the graph, and that no element ever loses to.
// RUN: %infimum check --cuda-path=none --select=wrong-seed,nan-order %s -- 2>&1 | FileCheck %s
// CHECK: no findings

#include <cmath>

__device__ float2 cost_range(const int *owner, const float *cost, int count) {
  float2 ends = make_float2(INFINITY, -INFINITY);
  for (int k = 0; k < count; ++k) {
    float paid = owner[k] != 0 ? cost[k] : 0;
    ends.x = fminf(ends.x, paid);
    ends.y = fmaxf(ends.y, paid);
  }
  return ends;
}

__device__ float filtered(const float *y, int count) {
  float top = 0;
  for (int k = 0; k < count; ++k) {
    if (y[k] <= 0.5f) continue;
    top = fmaxf(top, y[k]);
  }
  return top;
}

__device__ float padding_under_its_own_test(const float *y, int count, bool wanted) {
  float top = -INFINITY;
  for (int k = 0; k < 64; ++k) {
    float value = k < count ? y[k] : 0;
    if (wanted && k < count) top = fmaxf(top, value);
  }
  return top;
}

__device__ void order(float &a, float &b, float &c) {
  if (b < a) {
    float t = a; a = b; b = t;
    if (c < b) { t = b; b = c; c = t; }
  }
}

__device__ float both_signs(const float *y, int count) {
  float top = 0;
  for (int k = 0; k < count; ++k) top = fmaxf(fmaxf(top, y[k]), -y[k]);
  return top;
}
