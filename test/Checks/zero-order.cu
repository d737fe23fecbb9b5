// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <cmath>

__device__ float skips(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = x[i] > m ? x[i] : m;
  // CHECK: :[[@LINE-1]]:35: warning: max reduction gives -0 or +0 depending on order [zero-order]
  // CHECK: note: [-0, 0] would give -0 instead of 0
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::maximum_number(x[i], m);
  return m;
}

__device__ float filtered(const float *x, const bool *valid, int n) {
  float m = INFINITY;
  for (int i = 0; i < n; ++i)
    if (valid[i] && x[i] < m) m = x[i];
    // CHECK: :[[@LINE-1]]:9: warning: min reduction gives -0 or +0 depending on order [zero-order]
    // CHECK: note: [0, -0] would give 0 instead of -0
    // FIXED: if (valid[i]) m = infimum::minimum_number(m, x[i]);
  return m;
}

__device__ float magnitudes(const float *x, int n) {
  float m = 0;
  for (int i = 0; i < n; ++i) m = fabsf(x[i]) > m ? fabsf(x[i]) : m;
  return m;
}

__device__ float hardware(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

__device__ int with_index(const float *x, int n) {
  float m = -INFINITY;
  int at = 0;
  for (int i = 0; i < n; ++i)
    if (x[i] > m) { m = x[i]; at = i; }
  return at;
}
