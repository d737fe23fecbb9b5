// The rules that keep code as it is, and the faults that they must not hide.
// RUN: %{model} %s -- | %{verdicts}

#include <cfloat>
#include <cmath>

float softmax_shift(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule softmax-shift:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return expf(x[0] - m);
}

float nothing_is_subtracted(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float own_shift(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule own-shift:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return x[0] - m;
}

float hidden_shift(float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule hidden-shift:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  x[1] = missing::exp(x[0] - m);
  return m;
}

float sentinel(const float *x, int n) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule sentinel:
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  return m == FLT_MAX ? 0 : m;
}

bool tested_for_another_value(const float *x, int n) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  return m == 1;
}

void top_k(float *x, int n, int k, float *out) {
  for (int r = 0; r < k; ++r) {
    float m = -FLT_MAX;
    // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule top-k:
    int at = 0;
    for (int i = 0; i < n; ++i) if (x[i] > m) { m = x[i]; at = i; }
    out[r] = m;
    x[at] = -FLT_MAX;
  }
}

float nan_identity(const float *x, int n) {
  float m = NAN;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule nan-identity:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

#ifdef HAS_INFINITY
#define LOWEST (-INFINITY)
#else
#define LOWEST (-FLT_MAX)
#endif
float finite_alternative(const float *x, int n) {
  float m = LOWEST;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule finite-alternative:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float magnitude_floor(const float *x, int n) {
  float m = 1e-10f;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule magnitude-floor:
  for (int i = 0; i < n; ++i) m = fmaxf(m, fabsf(x[i]));
  return 127 / m;
}

float floor_under_signed_data(const float *x, int n) {
  float m = FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float scaled_magnitude(const float *x, int n, float scale) {
  float m = 0;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict: kept by rule scaled-magnitude:
  for (int i = 0; i < n; ++i) m = fmaxf(m, fabsf(x[i]) * scale);
  return m;
}

float finite_seed_needed(const float *x, int n) {
  float m = FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule finite-seed-needed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return expf(x[0] - m);
}

static float larger(float a, float b) { return a > b ? a : b; }
// CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule serves-kept:
// CHECK: :[[@LINE-2]]:{{.*}} verdict: kept by rule softmax-shift:
float softmax_with_helper(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = larger(m, x[i]);
  return expf(x[0] - m);
}
float serves_kept(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = larger(m, x[i]);
  return m;
}
