// Where finite data make NaN, a sentinel index can be the right answer: the ray has hit nothing.
// RUN: %exits 1 %list check --no-trials %s -- > %t.report
// RUN: %{findings}

#include <cmath>

int first_hit(const float *b, const float *c, int n) {
  float best = INFINITY;
  int hit = -1;
  // CHECK: :[[@LINE-1]]:13: warning: argmin can return its sentinel index [arg-index] (note)
  // CHECK: no automatic fix: it always skips the NaN that finite data can make
  for (int i = 0; i < n; ++i)
    if (float t = -b[i] - std::sqrt(b[i] * b[i] - c[i]); t < best) { best = t; hit = i; }
  return hit;
}

float colour_of_hit(const float *b, const float *c, const float *colour, int n) {
  float best = INFINITY;
  int hit = -1;
  // CHECK: :[[@LINE-1]]:13: warning: argmin can return its sentinel index [arg-index] (error)
  // CHECK: note: unsafe fix:
  for (int i = 0; i < n; ++i)
    if (float t = -b[i] - std::sqrt(b[i] * b[i] - c[i]); t < best) { best = t; hit = i; }
  return colour[hit];
}
