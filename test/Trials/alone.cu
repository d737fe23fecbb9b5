// With the model's objections switched off, trials alone stop each harmful fix, and no other.
// RUN: %{alone} && %{unguarded} alone.cu | grep '"reason"' | FileCheck %s --implicit-check-not=reason

#include <cassert>
#include <cfloat>
#include <cmath>

// CHECK: "reason": "the fix changes a right result: times_zero({{.*}}n = 0{{.*}}after the fix, nan"
float times_zero(const float *x, int n) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m * n;
}

// CHECK: "reason": "the fix changes a right result: masked(x = [-inf], n = 1) returns 0; after the fix, nan"
float masked(const float *x, int n) {
  float m = -FLT_MAX, sum = 0;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  for (int i = 0; i < n; ++i) sum += expf(x[i] - m);
  return sum;
}

// The harm shows only in the caller.
// CHECK: "reason": "the fix changes a right result: asks(n = 0) returns 1; after the fix, 0"
static float nearest(const float *x, int n) {
  float m = FLT_MAX;
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  return m;
}
bool asks(const float *x, int n) { return nearest(x, n) == FLT_MAX; }

// CHECK: "reason": "the fix changes a right result: asserts(n = 0) finishes; after the fix, it fails the assertion 'm > -INFINITY'"
float asserts(const float *x, int n) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  assert(m > -INFINITY);
  return m;
}

// CHECK: "reason": "the fix changes a right result: halves(n = 0) finishes; after the fix, it does not finish"
int halves(const float *x, int n) {
  float m = FLT_MAX;
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  int count = 0;
  for (; m > 1e30f; m /= 16) ++count;
  return count;
}

// Of two fixes in one function, only the second does harm.
// CHECK: "reason": ""
// CHECK: "reason": "the fix changes a right result: one_of_two(
void one_of_two(const float *x, int n, float *out) {
  float low = FLT_MAX;
  float high = -FLT_MAX;
  for (int i = 0; i < n; ++i) {
    low = fminf(low, x[i]);
    high = fmaxf(high, x[i]);
  }
  out[0] = low;
  out[1] = high * n;
}

// An empty reduction may give the identity, and a wrong seed may stop being wrong.
// CHECK: "reason": ""
float harmless(const float *x, int n) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}
// CHECK: "reason": ""
float was_wrong(const float *x, int n) {
  float m = FLT_MIN;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

// The harm shows in a function that reads what this one leaves behind.
__device__ float bias, record;
// CHECK: "reason": "the fix changes a right result: measure({{.*}}) and then apply stores -inf in apply::y[0]; after the fix, nan"
__global__ void measure(const float *x, int n) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  bias = m;
}
__global__ void apply(float *y) { *y -= bias; }

// CHECK: "reason": ""
__global__ void keep(const float *x, int n) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  record = m;
}
__global__ void fetch(float *y) { *y = record; }

// CHECK: "reason": "the fix changes a right result: Cell::fill(n = 0) and then Cell::is_empty returns 1; after the fix, 0"
struct Cell {
  float least;
  void fill(const float *x, int n) {
    least = FLT_MAX;
    for (int i = 0; i < n; ++i) least = fminf(least, x[i]);
  }
  bool is_empty() const { return least == FLT_MAX; }
};

// The seed comes from a function that a sum calls too.
// CHECK: "reason": "the fix changes a right result: sum_of_two(
float cost_or_ban(const float *cost, int at, int n) { return at < n ? cost[at] : FLT_MAX; }
float cheapest(const float *cost, int n) {
  float m = cost_or_ban(cost, 0, n);
  for (int i = 1; i < 4; ++i) m = fminf(m, cost_or_ban(cost, i, n));
  return m;
}
float sum_of_two(const float *cost, int n) { return cost[0] + 0 * cost_or_ban(cost, 9, n); }
