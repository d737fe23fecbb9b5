// A fix stays right in the builds that pick other types, seeds and steps.
// RUN: %exits 1 %list check %s -- > %t.report
// RUN: %{findings}
// RUN: %{rewrite}

#include <cfloat>
#include <cmath>
#include <numeric>

#ifdef WIDE
using Real = double;
#define BIG DBL_MAX
#define PICK fmax
#else
using Real = float;
#define BIG FLT_MAX
#define PICK fmaxf
#endif
#define PLAIN_BIG FLT_MAX
extern constexpr Real Huge = BIG;

float one_build(const float *x, int n) {
  auto m = -PLAIN_BIG;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: auto m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmax(m, x[i]);
  return m;
}

Real deduced(const Real *x, int n) {
  auto m = -BIG;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: auto m = infimum::max_identity<decltype(BIG)>();
  for (int i = 0; i < n; ++i) m = fmax(m, x[i]);
  return m;
}

Real from_a_constant(const Real *x, int n) {
  auto m = -Huge;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: auto m = infimum::max_identity<Real>();
  for (int i = 0; i < n; ++i) m = fmax(m, x[i]);
  return m;
}

Real as_an_argument(const Real *x, int n) {
  return std::accumulate(x, x + n, -BIG, [](Real a, Real b) { return fmax(a, b); });
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: return std::accumulate(x, x + n, infimum::max_identity<decltype(BIG)>(), [](Real a, Real b) { return fmax(a, b); });
}

bool narrows(const Real *x, const Real *y, int n) {
  Real worst = 0;
  for (int i = 0; i < n; ++i) worst = fmaxf(worst, fabs(x[i] - y[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 0; i < n; ++i) worst = infimum::maximum<float>(worst, fabs(x[i] - y[i]));
  return worst < 1e-3;
}

bool follows_the_type(const Real *x, const Real *y, int n) {
  Real worst = 0;
  for (int i = 0; i < n; ++i) worst = PICK(worst, fabs(x[i] - y[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 0; i < n; ++i) worst = infimum::maximum(worst, fabs(x[i] - y[i]));
  return worst < 1e-3;
}

#ifdef SMALLEST
#define START FLT_MAX
#define BEST(a, b) ((a) < (b) ? (a) : (b))
#define STORED(v) __half2float(__float2half(v))
#else
#define START (-FLT_MAX)
#define BEST(a, b) ((a) > (b) ? (a) : (b))
#define STORED(v) (v)
#endif
float either_direction(const float *x, int n) {
  float m = START;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix: 'START' stands for something else in another build
  for (int i = 0; i < n; ++i) m = BEST(m, x[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix: 'BEST' stands for something else in another build
  return m;
}

float rounded_in_another_build(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) m = STORED(x[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) if (infimum::LessNanLast{}(m, x[i])) m = STORED(x[i]);
  return m;
}

#ifndef MAX
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
float usual_fallback(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = MAX(m, x[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::maximum(m, x[i]);
  return m;
}

#ifndef FLOOR
#define FLOOR (-FLT_MAX)
#endif
float setting(const float *x, int n) {
  float m = FLOOR;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: unsafe fix: a build can define 'FLOOR' as something else
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}
