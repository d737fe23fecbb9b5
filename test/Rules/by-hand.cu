// The faults that have no mechanical fix.
// RUN: %{model} %s -- | %{verdicts}

#include <cfloat>
#include <cmath>

float unset_seed(const float *x, int n) {
  float m;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule unset-seed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

int index_start(const float *x, int n) {
  float m = -INFINITY;
  int at;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on arg-index: manual by rule index-start:
  for (int i = 0; i < n; ++i)
    if (x[i] > m) m = x[i], at = i;
  return at;
}

float needless_else(const float *x, int n) {
  float lo = INFINITY, hi = 0;
  for (int i = 0; i < n; ++i)
    if (float size = fabsf(x[i]); size < lo) lo = size;
    else if (size > hi) hi = size;
    // CHECK: :[[@LINE-1]]:{{.*}} verdict on skipped-step: manual by rule needless-else:
  return hi - lo;
}

float guard_shift(const float *x, const bool *on, int n) {
  float m = -INFINITY, sum = 0;
  for (int i = 0; i < n; ++i) {
    float s = on[i] ? x[i] : -INFINITY, next = fmaxf(m, s);
    sum = sum * expf(m - next) + expf(s - next);
    // CHECK: :[[@LINE-1]]:{{.*}} verdict on masked-shift: manual by rule guard-shift:
    m = next;
  }
  return sum;
}

bool stray_test(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m == FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on sentinel-mismatch: manual by rule stray-test:
}

void sorted_list(const float *x, int n, float *list) {
  for (int k = 0; k < 2; ++k) list[k] = FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule sorted-list:
  for (int i = 0; i < n; ++i) {
    float v = x[i];
    for (int k = 0; k < 2; ++k)
      if (v > list[k]) { float t = list[k]; list[k] = v; v = t; }
  }
}

void fault_in_kept(float *x, int n) {
  for (int round = 0; round < 2; ++round) {
    float m = -FLT_MAX;
    // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule top-k:
    int at = -1;
    // CHECK: :[[@LINE-1]]:{{.*}} verdict on arg-index: manual by rule fault-in-kept:
    for (int i = 0; i < n; ++i)
      if (x[i] > m) m = x[i], at = i;
    x[at] = -FLT_MAX;
  }
}
