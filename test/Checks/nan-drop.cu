// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <cassert>
#include <cmath>
#include <cstdio>

bool fails(const float *got, const float *want, int n) {
  float worst = 0;
  for (int i = 0; i < n; ++i) worst = fmaxf(worst, fabsf(got[i] - want[i]));
  // CHECK: :[[@LINE-1]]:39: warning: largest error drops NaN, so NaN output passes the check [nan-drop]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  if (worst >= 1e-3f) return true;
  return 1e-2f < worst * 2;
  // FIXED: for (int i = 0; i < n; ++i) worst = infimum::maximum(worst, fabsf(got[i] - want[i]));
  // FIXED: if (!(worst < 1e-3f)) return true;
  // FIXED: return !(1e-2f >= worst * 2);
}

double largest_error(const double *got, const double *want, int n) {
  double worst = 0;
  for (int i = 0; i < n; ++i) {
    double error = std::abs((got[i] - want[i]) / want[i]);
    if (error > worst) worst = error;
    // CHECK: :[[@LINE-1]]:9: warning: largest error drops NaN, so NaN output passes the check [nan-drop]
    // CHECK: note: [5, nan, 1] would give 5 instead of nan
    // CHECK: note: unsafe fix: finite data can make an element NaN at nan-drop.cu:[[@LINE-4]]
    // FIXED: worst = infimum::maximum(worst, error);
  }
  return worst;
}
void passes(const double *got, const double *want) { assert(largest_error(got, want, 8) < 1e-9); }

void prints(const float *got, const float *want, int n) {
  float worst = 0;
  for (int i = 0; i < n; ++i) worst = fmaxf(worst, fabsf(got[i] - want[i]));
  // CHECK: :[[@LINE-1]]:39: warning: largest error drops NaN, so NaN output passes the check [nan-drop]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // FIXED: for (int i = 0; i < n; ++i) worst = infimum::maximum(worst, fabsf(got[i] - want[i]));
  printf("%f\n", worst);
}

void converges(float *x, const float *y, int n) {
  float change;
  int round = 0;
  do {
    change = 0;
    for (int i = 0; i < n; ++i) change = fmaxf(change, fabsf(x[i] - y[i]));
    // CHECK: :[[@LINE-1]]:42: warning: largest error drops NaN, so NaN output passes the check [nan-drop]
    // CHECK: note: [5, nan, 1] would give 5 instead of nan
    // CHECK: note: unsafe fix: a NaN may now keep the loop at {{.*}} running
  } while (change > 1e-6f && ++round < 100);
  // FIXED: for (int i = 0; i < n; ++i) change = infimum::maximum(change, fabsf(x[i] - y[i]));
  // FIXED: } while (!(change <= 1e-6f) && ++round < 100);
}

float distance_is_no_check(const float *a, const float *b, int n) {
  float farthest = 0;
  for (int i = 0; i < n; ++i) farthest = fmaxf(farthest, fabsf(a[i] - b[i]));
  return farthest;
}

void never_sees_nan(const float *got, const float *want, int n) {
  float worst = 0;
  for (int i = 0; i < n; ++i) {
    float error = fabsf(got[i] - want[i]);
    if (error > 1e-3f) worst = fmaxf(worst, error);
  }
  printf("%f\n", worst);
}

__global__ void statistic(const float *x, const float *mean, const float *observed, int n, int *count) {
  float excursion = 0;
  for (int i = 0; i < n; ++i) excursion = fmaxf(excursion, fabsf(x[i] - *mean));
  if (excursion > *observed) atomicAdd(count, 1);
}

void breaks_when_converged(float *x, const float *y, int n) {
  for (;;) {
    float change = 0;
    for (int i = 0; i < n; ++i) change = fmaxf(change, fabsf(x[i] - y[i]));
    // CHECK: :[[@LINE-1]]:42: warning: largest error drops NaN, so NaN output passes the check [nan-drop]
    // CHECK: note: [5, nan, 1] would give 5 instead of nan
    // CHECK: note: no automatic fix: a NaN could keep the loop at {{.*}} running for ever
    if (n > 0 && change < 1e-6f) break;
  }
}

__global__ void on_the_device(const float *got, const float *want, int n, float *out) {
  float worst = 0;
  for (int i = 0; i < n; ++i) worst = fmaxf(worst, fabsf(got[i] - want[i]));
  // CHECK: :[[@LINE-1]]:39: warning: largest error drops NaN, so NaN output passes the check [nan-drop]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // FIXED: for (int i = 0; i < n; ++i) worst = infimum::maximum(worst, fabsf(got[i] - want[i]));
  *out = worst;
}
bool judged_on_the_host(const float *got, const float *want, float *out) {
  on_the_device<<<1, 1>>>(got, want, 8, out);
  float worst;
  cudaMemcpy(&worst, out, sizeof worst, cudaMemcpyDeviceToHost);
  return !(worst > 1e-3f);
  // FIXED: return (worst <= 1e-3f);
}
