// A finding with no fix to compare with gets its witness from the old code and a control.
// RUN: %{alone} && %exits 1 %infimum check --cuda-path=none --format=json old-code-alone.cu > report
// RUN: grep '"example"' report | FileCheck %s
// RUN: not grep "after the fix" report

#include <algorithm>
#include <cfloat>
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

// CHECK: "weights(x = [-75000], n = 1) returns 0; it should be 1"
float weights(const float *x, int n) {
  float m = -5e4f, sum = 0;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  for (int i = 0; i < n; ++i) sum += expf(x[i] - m);
  return sum;
}

// CHECK: "span(x = [1024, {{.*}}) stores {{[0-9.]+}} in ends[1]; it should be 1024"
void span(const float *x, int n, float *ends) {
  float low = INFINITY, high = -INFINITY;
  for (int i = 0; i < n; ++i)
    if (x[i] < low) low = x[i];
    else if (x[i] > high) high = x[i];
  ends[0] = low;
  ends[1] = high;
}

// CHECK: "running(x = [-inf, 2], hidden = [0, 0], n = 2) returns nan; with -1024 in place of -inf, 1"
float running(const float *x, const bool *hidden, int n) {
  float m = -INFINITY, sum = 0;
  for (int i = 0; i < n; ++i) {
    float score = hidden[i] ? -INFINITY : x[i], next = fmaxf(m, score);
    sum = sum * expf(m - next) + expf(score - next);
    m = next;
  }
  return sum;
}

// CHECK: "or_none(n = 0{{.*}}) returns -3.4028235e+38; with elements to reduce,
float or_none(const float *x, int n) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m == FLT_MIN ? -1 : m;
}

// CHECK: "pick_twice({{.*}}) stores -1 in picks[0]; on finite data, 0"
void pick_twice(float *x, int n, int *picks) {
  for (int round = 0; round < 2; ++round) {
    float best = -FLT_MAX;
    int at = -1;
    for (int i = 0; i < n; ++i)
      if (x[i] > best) { best = x[i]; at = i; }
    picks[round] = at;
    x[at] = -FLT_MAX;
  }
}

// CHECK: "on_bits({{.*}}) stores -3 in slot[0]; it should be -2"
__global__ void on_bits(const float *x, float *slot) {
  int *bits = reinterpret_cast<int *>(slot);
  atomicMax_system(bits, __float_as_int(x[0]));
}

// CHECK: "place_of_top(x = [-3, -2], n = 2) returns 0; with 5 added to each of x, 1"
int place_of_top(const float *x, int n) {
  float top;
  memset(&top, 0, sizeof top);
  int at = 0;
  for (int i = 0; i < n; ++i)
    if (x[i] > top) top = x[i], at = i;
  return at;
}
