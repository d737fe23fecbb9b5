// What the walk meets when a fix changes what a step does with NaN.
// RUN: %{model} %s -- | %{verdicts}

#include <cfloat>
#include <cmath>
#include <cstring>

int lookup(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule lookup:
  for (int i = 0; i < n; ++i) if (x[i] == m) return i;
  return -1;
}

bool equal_to_a_constant(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  return m == 1;
}

float nan_dropped(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule nan-dropped:
  return fminf(m, 6);
}

bool nan_caught(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule nan-caught:
  m = fmaxf(m, x[n]);
  return m < 1;
}

bool nan_test(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule nan-test:
  m = fmaxf(m, x[n]);
  return std::isnan(m + x[n + 1]);
}

bool nan_is_still_caught(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  return std::isnan(m);
}

float endless_loop(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule endless-loop:
  while (m > 1) m /= 2;
  return m;
}

#define TOO_LARGE(e) ((e) > 1e-5f)
bool limit_test(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: manual by rule limit-test:
  return TOO_LARGE(e);
}

bool test_can_be_turned(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: safe
  return e > 1e-5f;
}

bool made_nan(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]) / fabsf(b[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: unsafe by rule made-nan:
  return e > 1e-5f;
}

bool divisor_is_never_zero(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]) / (fabsf(b[i]) + 1));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: safe
  return e > 1e-5f;
}

float seed_stays(const float *h, const float *v, int n) {
  float m;
  memset(&m, 0x7f, sizeof m);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule byte-fill:
  for (int i = 0; i < n; ++i) { float t = h[i] / v[i]; m = m < t ? m : t; }
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule seed-stays:
  return m;
}

float score(int);
float unseen_elements(int n) {
  float m = score(0);
  for (int i = 1; i < n; ++i) { float s = score(i); m = m > s ? m : s; }
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule unseen-elements:
  return m;
}

float mixed_stages(const float *x, const float *y, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule mixed-stages:
  for (int i = 0; i < n; ++i) if (y[i] > m || std::isnan(y[i])) m = y[i];
  return m;
}

float stages_agree(const float *x, const float *y, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, y[i]);
  return m;
}

void error_out_of_sight(const float *a, const float *b, int n, float *out) {
  float e = 0;
  for (int i = 0; i < n; ++i) { float d = fabsf(a[i] - b[i]); e = e > d ? e : d; }
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule error-out-of-sight:
  *out = e;
}

void start_out_of_sight(const float *x, int n, float &m) {
  for (int i = 0; i < n; ++i) if (x[i] > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule start-out-of-sight:
}

float lone_step(float a, float b) { return a > b ? a : b; }
// CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule lone-step:

static float larger(float a, float b) { return a > b ? a : b; }
// CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule shared-step:
float with_helper(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = larger(m, x[i]);
  return m;
}
float shared_step(float v) { return larger(v, 0); }

static float pick(float a, float b) { return a > b ? a : b; }
// CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule conflicting-fixes:
float nan_should_win(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = pick(m, x[i]);
  return m;
}
float conflicting_fixes(const float *x, const float *y, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = fmaxf(pick(m, x[i]), y[i]);
  return m;
}

void longer_loop(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: unsafe by rule longer-loop:
  for (int round = 0; round < 9 && e > 1; ++round) e /= 2;
}

bool bad_side(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule bad-side:
  return m < 0.5f;
}

static bool is_too_large(float value) { return value > 1e-5f; }
bool shared_test(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: unsafe by rule shared-test:
  return is_too_large(e) || is_too_large(a[n]);
}

static bool fails(float error) { return error > 1e-5f; }
bool test_has_one_caller(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: safe
  return fails(e);
}

bool quotient_on_the_way_to_the_test(const float *a, const float *b, int n) {
  float e = 0;
  for (int i = 0; i < n; ++i) e = fmaxf(e, fabsf(a[i] - b[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-drop: unsafe by rule changes-answer:
  return e / fabsf(b[0]) > 1e-5f;
}

float sign_of_zero(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) if (x[i] > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on zero-order: unsafe by rule sign-of-zero:
  return copysignf(1, m);
}

bool asks_for_the_sign(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) if (x[i] > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on zero-order: safe
  return std::signbit(m);
}

__device__ unsigned reads_the_bits(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) if (x[i] > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on zero-order: safe
  return __float_as_uint(m) >> 31;
}

float seed_waits_for_review(const float *x, int n, float weight) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule makes-nan:
  for (int i = 0; i < n; ++i) if (x[i] > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on zero-order: safe
  return m * weight;
}

#define PICK(op) if (!(m op x[i])) m = x[i]
// CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule macro-parameter:
float macro_parameter(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) PICK(>);
  return m;
}
