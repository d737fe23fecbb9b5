// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cmath>

__global__ void filtered_and_stored(const float *x, const int *owner, int n, float *out) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // CHECK: note: unsafe fix: the test at {{.*}} can skip every element, so the stored seed may be a sentinel
  // FIXED: float m = infimum::min_identity<float>();
  for (int i = 0; i < n; ++i) {
    if (owner[i] != blockIdx.x) continue;
    m = fminf(m, x[i]);
  }
  *out = m;
}

__global__ void bounds_are_no_filter(const float *x, int n, float *out) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: float m = infimum::min_identity<float>();
  for (int i = 0; i < 9; ++i)
    if (i < n) m = fminf(m, x[i]);
  *out = m;
}

__global__ void centred(float *x, int n) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // CHECK: note: unsafe fix: an infinite result may give NaN at uses.cu:[[@LINE+3]]
  // FIXED: float m = infimum::min_identity<float>();
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  for (int i = 0; i < n; ++i) x[i] -= m;
}

__global__ void truncated(const float *x, int n, int *out) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // CHECK: note: unsafe fix: the result becomes an integer at {{.*}}, which no infinity or NaN can
  // FIXED: float m = infimum::min_identity<float>();
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  *out = int(m);
}

__global__ void tested_in_a_kernel_launched_elsewhere(const double *x, int n, double *out) {
  double m = -DBL_MAX;
  // CHECK: :[[@LINE-1]]:14: warning: max reduction starts from -DBL_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -1.7976931348623157e+308 instead of -inf
  // CHECK: note: unsafe fix: the result leaves the project, and may come back as the shift or sentinel at uses.cu:[[@LINE+5]]
  // FIXED: double m = infimum::max_identity<double>();
  for (int i = 0; i < n; ++i) m = fmax(m, x[i]);
  *out = m;
}
__global__ void blank(double *out) { if (*out == -DBL_MAX) *out = 0; }

__global__ void sigmoid_is_no_softmax(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = 1 / (1 + expf(-m));
}
