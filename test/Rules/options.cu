// The rules that an option or a flag brings about, each also without it.
// RUN: %{model} %s -- | %{verdicts} --check-prefix=AUTO
// RUN: %{model} %s --nan=propagate -- | %{verdicts} --check-prefix=PROPAGATE
// RUN: %{model} %s -- -ffinite-math-only | %{verdicts} --check-prefix=FINITE

#include <cfloat>
#include <cmath>

float finite_math(const float *x, int n) {
  float m = -FLT_MAX;
  // AUTO: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  // PROPAGATE: :[[@LINE-2]]:{{.*}} verdict on finite-seed: safe
  // FINITE: :[[@LINE-3]]:{{.*}} verdict: kept by rule finite-math:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  // PROPAGATE: :[[@LINE-1]]:{{.*}} verdict on nan-drop: safe
  return m;
}

float clamp_on_shift(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = fmaxf(m, x[i]);
  // PROPAGATE: :[[@LINE-1]]:{{.*}} verdict: kept by rule softmax-shift:
  float d = fmaxf(x[0] - m, -80);
  // PROPAGATE: :[[@LINE-1]]:{{.*}} verdict: kept by rule clamp-on-shift:
  return expf(d);
}

float skips_made_nan(const float *h, const float *v, int n) {
  float m = INFINITY;
  for (int i = 0; i < n; ++i) m = fminf(m, h[i] / v[i]);
  // PROPAGATE: :[[@LINE-1]]:{{.*}} verdict on nan-drop: manual by rule skips-made-nan:
  return m;
}
