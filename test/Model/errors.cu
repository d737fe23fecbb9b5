// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=kept: < %t.report
// RUN: %{rewrite}

#include <cfloat>
#include "missing.h"

__global__ void error_elsewhere(const float *x, int n, float *out) {
  Unknown unrelated = make_unknown(n);
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void error_hides_a_use(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // CHECK: note: unsafe fix: code at {{.*}} could not be analysed, and may be a seed, step or use of it
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
  Unknown<float>::use(m);
}

__global__ void error_hides_a_softmax(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // KEPT: :[[@LINE-1]]:13: kept: it looks like a softmax shift, in code at errors.cu
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
  out[1] = missing::exp(x[0] - m);
}

__global__ void seed_is_undeclared(const float *x, int n, float *out) {
  float m = START;
  for (int i = 0; i < n; ++i) m = m < x[i] ? x[i] : m;
  // CHECK: :[[@LINE-1]]:35: warning: max reduction gives -0 or +0 depending on order [zero-order]
  // CHECK: note: unsafe fix: {{.*}}errors.cu:[[@LINE-3]]
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::maximum_number(m, x[i]);
  *out = m;
}

__global__ void error_drops_the_initialiser(const float *x, int n, float *out) {
  float m = Limits<float>::start;
  for (int i = 0; i < n; ++i) m = m < x[i] ? x[i] : m;
  // CHECK: :[[@LINE-1]]:35: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: unsafe fix: code out of sight works out the elements
  // FIXED: for (int i = 0; i < n; ++i) m = infimum::maximum(m, x[i]);
  *out = m;
}
