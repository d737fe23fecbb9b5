// A finding with no fix to compare with gets its witness from the old code and a control.
// RUN: %{alone} && %exits 1 %infimum check --cuda-path=none --format=json old-code-alone.cu > report
// RUN: grep '"example"' report | FileCheck %s
// RUN: not grep "after the fix" report

#include <algorithm>
#include <cmath>
#include <cstring>

// CHECK: "from_zero_bytes(x = [-2], n = 1) returns 0; it should be -2"
float from_zero_bytes(const float *x, int n) {
  float m;
  memset(&m, 0, sizeof m);
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

// The same seed, but this output is no maximum: it never follows the data.
// CHECK-NOT: hides_it(
float hides_it(const float *x, int n, float *y) {
  float m;
  memset(&m, 0, sizeof m);
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *y = m > 100;
  return 0;
}

// CHECK: "by_list(x = [nan, {{.*}}], n = 2) returns {{[0-9.]+}}; with the NaN in x[1] instead, nan"
float by_list(const float *x, int n) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = std::max({x[i], m});
  return m;
}

// CHECK: "passes(got = [nan], want = [{{.*}}], n = 1) returns 1; with 1024 in place of the NaN, 0"
bool passes(const float *got, const float *want, int n) {
  float worst = 0;
  for (int i = 0; i < n; ++i) worst = std::max({worst, fabsf(got[i] - want[i])});
  return worst < 100;
}
