// The rules about builds with other macros, flags or pragmas.
// RUN: %{model} %s -- | %{verdicts}

#include <cfloat>
#include <cmath>

float read_by_other_build(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule read-by-other-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
#ifdef ZERO_IF_EMPTY
  if (m == -FLT_MAX) m = 0;
#endif
  return m;
}

float read_by_no_build(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
#if 0
  if (m == -FLT_MAX) m = 0;
#endif
  return m;
}

#ifdef SLACK
#define MARGIN + 1e-6f
#else
#define MARGIN
#endif
float unknown_text(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m MARGIN) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule unknown-text:
  return m;
}

#define LOG(...)
float text_can_stay(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) { m = x[i]; LOG(i) }
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  return m;
}

#ifdef SMALLEST
#define BEST(a, b) ((a) < (b) ? (a) : (b))
#else
#define BEST(a, b) ((a) > (b) ? (a) : (b))
#endif
float differs_by_build(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = BEST(m, x[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule differs-by-build:
  return m;
}

#ifndef FLOOR
#define FLOOR (-FLT_MAX)
#endif
float set_by_build(const float *x, int n) {
  float m = FLOOR;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule set-by-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

#define LOWEST (-FLT_MAX)
float same_in_every_build(const float *x, int n) {
  float m = LOWEST;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

static float largest() { return FLT_MAX; }
float left_unused(const float *x, int n) {
  float m = -largest();
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule left-unused:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float pragma_atomic(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) {
#pragma omp atomic compare
    m = x[i] > m ? x[i] : m;
    // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule pragma-atomic:
  }
  return m;
}

float pragma_reduction(const float *x, int n) {
  float m = x[0];
#pragma omp parallel for reduction(max : m)
  for (int i = 1; i < n; ++i) m = x[i] > m ? x[i] : m;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule pragma-reduction:
  return m;
}

float critical_section(const float *x, int n) {
  float m = x[0];
#pragma omp parallel for
  for (int i = 1; i < n; ++i) {
#pragma omp critical
    m = x[i] > m ? x[i] : m;
    // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  }
  return m;
}
