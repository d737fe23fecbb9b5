// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <algorithm>
#include <cmath>

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define WARP_MIN(v) for (int d = 16; d > 0; d /= 2) { float o = __shfl_xor_sync(~0u, v, d); v = v < o ? v : o; }
// CHECK: :[[@LINE-1]]:97: warning: min reduction depends on where a NaN sits [nan-order]
// CHECK: note: [1, nan, 5] would give 1 instead of nan
// FIXED: #define WARP_MIN(v) for (int d = 16; d > 0; d /= 2) { float o = __shfl_xor_sync(~0u, v, d); v = infimum::minimum(v, o); }

__device__ float by_macro(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = MAX(m, x[i]);
  // CHECK: :[[@LINE-1]]:35: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan, 1] would give 1 instead of nan
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::maximum(m, x[i]);
  return m;
}

__device__ int macro_on_integers(const int *x) { return MAX(x[0], x[1]); }

__device__ float in_a_macro(float v) {
  WARP_MIN(v)
  return v;
}

__device__ float first_element(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) {
    if (x[i] > m) { // a new peak
    // CHECK: :[[@LINE-1]]:9: warning: max reduction depends on where a NaN sits [nan-order]
    // CHECK: note: [5, nan, 1] would give 5 instead of nan
      m = x[i];
    }
    // FIXED: // a new peak
    // FIXED: m = infimum::maximum(m, x[i]);
  }
  return m;
}

__device__ float comments(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m /* so far */ > x[i] ? m : /* newer */ x[i];
  // CHECK: :[[@LINE-1]]:35: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan, 1] would give 1 instead of nan
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::maximum(m, /* so far */ x[i]) /* newer */;
  return m;
}

__device__ float skipping_stage_decides(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:35: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan, 1] would give 1 instead of 5
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::maximum_number(m, x[i]);
  return fmaxf(m, __shfl_xor_sync(~0u, m, 1));
}

__device__ float tests_for_nan(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = (x[i] > m || isnan(x[i])) ? x[i] : m;
  return m;
}

__device__ float guarded(float a, float b) {
  if (a != a) return a;
  return a > b ? a : b;
}

__global__ void tree(volatile float *unused, const float *x, float *out) {
  __shared__ float s[64];
  s[threadIdx.x] = x[threadIdx.x];
  for (int k = 32; k > 0; k /= 2)
    if (threadIdx.x < k && s[threadIdx.x + k] < s[threadIdx.x]) s[threadIdx.x] = s[threadIdx.x + k];
    // CHECK: :[[@LINE-1]]:9: warning: min reduction depends on where a NaN sits [nan-order]
    // CHECK: note: [1, nan, 5] would give 1 instead of nan
    // FIXED: if (threadIdx.x < k) s[threadIdx.x] = infimum::minimum(s[threadIdx.x], s[threadIdx.x + k]);
  *out = s[0];
}

float larger(float a, float b) {
  if (a > b) return a;
  // CHECK: :[[@LINE-1]]:7: warning: max depends on where a NaN sits [nan-order]
  // CHECK: note: [nan, 1] would give 1 instead of nan
  // CHECK: note: unsafe fix: it is part of no reduction, and may be written this way to drop a NaN
  return b;
  // FIXED: return infimum::maximum(a, b);
}

void lone_if(float a, float b, float *out) {
  if (a < b) *out = a; else *out = b;
  // CHECK: :[[@LINE-1]]:7: warning: min depends on where a NaN sits [nan-order]
  // CHECK: note: [nan, 5] would give 5 instead of nan
  // CHECK: note: unsafe fix: it is part of no reduction, and may be written this way to drop a NaN
  // FIXED: *out = infimum::minimum(a, b);
}

double lone_call(double limit, double h, double v) { return std::min(limit, h / v); }
// CHECK: :[[@LINE-1]]:61: warning: min depends on where a NaN sits [nan-order]
// CHECK: note: [5, nan] would give nan instead of 5
// CHECK: note: unsafe fix: it is part of no reduction, and may be written this way to drop a NaN
// FIXED: double lone_call(double limit, double h, double v) { return infimum::minimum_number(limit, h / v); }

float nested(float a, float b, float c) { return MAX(MAX(a, b), c); }
// CHECK: :[[@LINE-1]]:50: warning: max depends on where a NaN sits [nan-order]
// CHECK: note: [nan, 1] would give 1 instead of nan
// CHECK: note: unsafe fix: it is part of no reduction, and may be written this way to drop a NaN
// CHECK: :[[@LINE-4]]:54: warning: max depends on where a NaN sits [nan-order]
// CHECK: note: [nan, 1] would give 1 instead of nan
// CHECK: note: unsafe fix: it is part of no reduction, and may be written this way to drop a NaN
// FIXED: float nested(float a, float b, float c) { return infimum::maximum(infimum::maximum(a, b), c); }

float clamps(float x, float lo, float hi) {
  float relu = x > 0 ? x : 0;
  float chained = x < lo ? lo : (x > hi ? hi : x);
  return relu + chained + std::min(std::max(x, lo), hi);
}

void sorts(float *x, int n) {
  for (int i = 1; i < n; ++i)
    if (x[i - 1] > x[i]) { float t = x[i]; x[i] = x[i - 1]; x[i - 1] = t; }
}

float side_effect(const float *p, int n) {
  float m = *p;
  while (n--) m = MAX(m, *p++);
  // CHECK: :[[@LINE-1]]:19: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan, 1] would give 1 instead of nan
  // CHECK: note: no automatic fix: the macro evaluates an operand with side effects twice, or yields an object; store the
  return m;
}

float side_effect_once(const float *p, int n) {
  float m = *p, v;
  while (n--) if ((v = *p++) > m) m = v;
  // CHECK: :[[@LINE-1]]:19: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // FIXED: while (n--) if (infimum::LessNanLast{}(m, v = *p++)) m = v;
  return m;
}

void lvalue(float &a, float &b) { (a > b ? a : b) = 0; }
// CHECK: :[[@LINE-1]]:36: warning: max depends on where a NaN sits [nan-order]
// CHECK: note: [nan, 1] would give 1 instead of nan
// CHECK: note: unsafe fix: it is part of no reduction, and may be written this way to drop a NaN
// FIXED: void lvalue(float &a, float &b) { (infimum::LessNanLast{}(b, a) ? a : b) = 0; }

const float &reference(const float &a, const float &b) { return std::max(a, b); }
// CHECK: :[[@LINE-1]]:65: warning: max depends on where a NaN sits [nan-order]
// CHECK: note: [1, nan] would give 1 instead of nan
// CHECK: note: no automatic fix: the result is bound to a reference, and infimum::maximum returns a value; copy it, then fix
