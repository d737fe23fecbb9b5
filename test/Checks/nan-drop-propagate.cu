// RUN: %exits 1 %list check --nan=propagate --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=kept: < %t.report
// RUN: %{rewrite} --nan=propagate

#include <algorithm>
#include <cmath>

__device__ float hardware(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = fmaxf(m, fmaxf(x[i], x[i + n]));
  // CHECK: :[[@LINE-1]]:35: warning: max reduction drops NaN [nan-drop]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // CHECK: :[[@LINE-3]]:44: warning: max reduction drops NaN [nan-drop]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::maximum(m, infimum::maximum(x[i], x[i + n]));
  return m;
}

template <class T> __device__ float narrows(const T *x, int n) {
  float m = INFINITY;
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  // CHECK: :[[@LINE-1]]:35: warning: min reduction drops NaN [nan-drop]
  // CHECK: note: [1, nan, 5] would give 1 instead of nan
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::minimum<float>(m, x[i]);
  return m;
}
template __device__ float narrows(const double *, int);

__device__ float relu(float x) { return x > 0 ? x : 0; }
// CHECK: :[[@LINE-1]]:41: warning: clamp drops NaN [nan-drop]
// CHECK: note: [nan] would give 0 instead of nan
// FIXED: __device__ float relu(float x) { return infimum::maximum(x, 0); }
__device__ float relu_that_keeps_nan(float x) { return x < 0 ? 0 : x; }
__device__ float clip(float x, float lo, float hi) { return fminf(fmaxf(x, lo), hi); }
// CHECK: :[[@LINE-1]]:61: warning: clamp drops NaN [nan-drop]
// CHECK: note: [5, nan] would give 5 instead of nan
// CHECK: :[[@LINE-3]]:67: warning: clamp drops NaN [nan-drop]
// CHECK: note: [1, nan] would give 1 instead of nan
float explicit_type(float x) { return std::max<float>(1, x); }
// CHECK: :[[@LINE-1]]:39: warning: clamp drops NaN [nan-drop]
// CHECK: note: [nan] would give 1 instead of nan
// FIXED: __device__ float clip(float x, float lo, float hi) { return infimum::minimum(infimum::maximum(x, lo), hi); }
// FIXED: float explicit_type(float x) { return infimum::maximum<float>(1, x); }

__device__ float softmax_with_clamps(const float *x, int n) {
  float m = -INFINITY, sum = 0;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  // KEPT: :[[@LINE-1]]:35: kept: it is a softmax shift
  m = fmaxf(m, -1e30f);
  // KEPT: :[[@LINE-1]]:7: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) sum += expf(fmaxf(x[i] - m, -80.0f));
  // KEPT: :[[@LINE-1]]:43: kept: it bounds a softmax shift or a difference from one, where it may be what removes a NaN
  return sum;
}

__device__ float with_payload(const float *x, int n) {
  float largest = 0, signed_value = 0;
  for (int i = 0; i < n; ++i)
    if (largest < fabsf(x[i])) { largest = fabsf(x[i]); signed_value = x[i]; }
    // CHECK: :[[@LINE-1]]:9: warning: max reduction drops NaN [nan-drop]
    // CHECK: note: [5, nan, 1] would give 5 instead of nan
    // CHECK: note: unsafe fix: the comparison decides more than the value
    // FIXED: if (infimum::LessNanLast{}(largest, fabsf(x[i]))) { largest = fabsf(x[i]); signed_value = x[i]; }
  return signed_value;
}

__device__ int searched_for(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  // CHECK: :[[@LINE-1]]:35: warning: max reduction drops NaN [nan-drop]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // CHECK: note: unsafe fix: the result is searched for at {{.*}}, and NaN equals nothing
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::maximum(m, x[i]);
  int i = 0;
  while (x[i] != m) ++i;
  return i;
}
