// What the walk meets when a fix makes a seed infinite.
// RUN: %{model} %s -- | %{verdicts}

#include <cfloat>
#include <cmath>
#include <cstdio>

float makes_nan(const float *x, int n, float weight) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule makes-nan:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m * weight;
}

float changes_value(const float *x, int n) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule changes-value:
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  return logf(m);
}

float clamped_before_use(const float *x, int n) {
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  return logf(fminf(m, 100));
}

bool changes_answer(const float *x, int n, float limit) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule changes-answer:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m >= limit;
}

bool answer_stays(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m > 0;
}

int truncated(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule truncated:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return (int)m;
}

int truncated_under_a_guard(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m > 0 ? (int)m : 0;
}

bool infinity_test(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule infinity-test:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return std::isinf(m);
}

bool tested_for_the_identity(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m == -INFINITY;
}

float seed_leaves(const float *x, int n, float *pad) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule seed-leaves:
  *pad = m;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float shared_zero(const float *x, int n, float *total) {
  float m = 0;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule shared-zero:
  *total = m;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

void report(float);
void unfollowed(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule unfollowed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  report(m);
}

void printed(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  printf("%g\n", m);
}

float hidden_code(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule hidden-code:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  Missing::use(m);
  return m;
}

float error_is_elsewhere(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  Missing::use(n);
  return m;
}

float over_budget(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule over-budget:
  int i = 0;
  while (i < n) {
  again:
    m = fmaxf(m, x[i++]);
  }
  if (i < 2 * n) goto again;
  return m;
}

float jump_is_followed(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) {
    m = fmaxf(m, x[i]);
    if (i == 99) goto done;
  }
done:
  return m;
}

void assigned_to_unknown_type(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule hidden-code:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  MissingBox box;
  box.held = m;
}
