// A safe fix leaves nothing unused for a compiler to warn of.
// RUN: %exits 1 %list check %s -- > %t.report
// RUN: %{findings}
// RUN: cp %s %t.safe.cpp && %exits 1 %infimum fix %t.safe.cpp --
// RUN: %clangxx -fsyntax-only -Wall -Wextra -Werror -I%runtime %t.safe.cpp
// RUN: %clangxx -fsyntax-only -Wall -Wextra -Werror -I%runtime %t.safe.cpp -DNDEBUG -DQUIET
// RUN: %{rewrite}

#include <cassert>
#include <cfloat>
#include <cmath>
#include <limits>

static bool above(float a, float b) { return a > b; }
// FIXED: static bool above(float a, float b) { return infimum::LessNanLast{}(b, a); }
float only_caller(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = above(m, x[i]) ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  return m;
}

static bool exceeds(float a, float b) { return a > b; }
bool is_positive(float v) { return exceeds(v, 0); }
float one_caller_of_two(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = exceeds(m, x[i]) ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::maximum(m, x[i]);
  return m;
}

float copy_in_the_test(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) {
    float next = x[i];
    if (next > m) m = x[i];
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // FIXED: if (infimum::LessNanLast{}(m, next)) m = x[i];
  }
  return m;
}

float negated_constant(const float *x, int n) {
  const float big = FLT_MAX;
  float m = -big;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: float m = infimum::max_identity<decltype(big)>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float local_typedef(const float *x, int n) {
  using Limits = std::numeric_limits<float>;
  float m = Limits::lowest();
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: float m = infimum::max_identity<decltype(Limits::lowest())>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

static float largest() { return FLT_MAX; }
float first_user(const float *x, int n) {
  float m = -largest();
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: unsafe fix: it removes the last use of 'largest'
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}
float second_user(const float *x, int n) {
  float m = -largest();
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: unsafe fix: it removes the last use of 'largest'
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float other_uses_are_optional(const float *x, int n, float *report) {
  const float big = FLT_MAX;
  float m = -big;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: float m = infimum::max_identity<decltype(big)>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  assert(*report < big);
#ifndef QUIET
  *report = big;
#endif
  return report[1] = m;
}

float captured(const float *x, int n) {
  const float big = FLT_MAX;
  const auto top = [big, x](int count) {
    float m = -big;
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // CHECK: unsafe fix: it removes the last use of 'big'
    // FIXED: float m = infimum::max_identity<float>();
    for (int i = 0; i < count; ++i) m = fmaxf(m, x[i]);
    return m;
  };
  return top(n);
}
