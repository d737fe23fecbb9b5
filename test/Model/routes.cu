// A result is followed, or given up on, however the code gets at it.
// RUN: %exits 1 %list check --no-trials --level=warning %s -- -std=c++17 > %t.report
// RUN: %{findings}

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <map>
#include <vector>

#define FOLD(m) for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])

float by_binding(const float *x, int n) {
  std::array<float, 1> top{-FLT_MAX};
  // CHECK: :[[@LINE-1]]:28: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top[0]);
  auto [first] = top;
  return first * n;
}

void only_copied(const float *x, int n, double *out) {
  std::vector<float> top(2, -FLT_MAX);
  // CHECK: :[[@LINE-1]]:29: warning:
  FOLD(top[i % 2]);
  std::copy(top.begin(), top.end(), out);
}

void to_integers(const float *x, int n, int *out) {
  std::vector<float> top(2, -FLT_MAX);
  // CHECK: :[[@LINE-1]]:29: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top[i % 2]);
  std::copy(top.begin(), top.end(), out);
}

float by_inserter(const float *x, int n) {
  std::vector<float> top(2, -FLT_MAX), all;
  // CHECK: :[[@LINE-1]]:29: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top[i % 2]);
  std::copy(top.begin(), top.end(), std::back_inserter(all));
  return all[0] * n;
}

bool compared_whole(const float *x, int n, const std::vector<float> &empty) {
  std::vector<float> top(2, -FLT_MAX);
  // CHECK: :[[@LINE-1]]:29: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top[i % 2]);
  return top == empty;
}

void as_key(const float *x, int n, std::map<float, int> &counts) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  ++counts[top];
}

struct Point { float x, y; float &operator[](int i) { return (&x)[i]; } };
float by_subscript(const float *x, int n, int axis) {
  Point top{0, -FLT_MAX};
  // CHECK: :[[@LINE-1]]:16: warning:
  // CHECK: note: unsafe fix:
  FOLD(top.y);
  return top[axis] * n;
}

__device__ float by_cast(const float *x, int n, int axis) {
  float2 top{0, -FLT_MAX};
  // CHECK: :[[@LINE-1]]:17: warning:
  // CHECK: note: unsafe fix:
  FOLD(top.y);
  return reinterpret_cast<float *>(&top)[axis] * n;
}

float by_member_pointer(const float *x, int n, float Point::*axis) {
  Point top{0, -FLT_MAX};
  // CHECK: :[[@LINE-1]]:16: warning:
  // CHECK: note: unsafe fix:
  FOLD(top.y);
  return top.*axis * n;
}

struct Report { ~Report() { *out *= top; } float top, *out; };
struct Timed : Report {};
float by_destructor(const float *x, int n, float *out) {
  Timed all;
  all.out = out;
  all.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(all.top);
  return all.top;
}

float record = -FLT_MAX;
// CHECK: :[[@LINE-1]]:16: warning:
// CHECK: note: unsafe fix:
const float *const records[] = {&record};
void raise_record(const float *x, int n) { FOLD(record); }
float by_table(int n) { return *records[0] * n; }

// A copy of a range is an array of its own.
std::vector<float> copied_then_filled(const float *x, int n) {
  std::vector<float> top(x, x + 2);
  std::fill(top.begin(), top.end(), -FLT_MAX);
  // CHECK: :[[@LINE-1]]:37: warning: max reduction starts from -FLT_MAX [finite-seed]
  for (int i = 0; i < n; ++i) top[i % 2] = std::max(top[i % 2], x[i]);
  return top;
}

// The step's own place never holds NaN, but the model cannot tell the two places apart.
void beside_data(const float *x, int n, float *out) {
  out[0] = x[0];
  out[1] = -INFINITY;
  for (int i = 0; i < n; ++i) out[1] = std::max(out[1], x[i]);
  // CHECK: :[[@LINE-1]]:40: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: unsafe fix: the accumulator starts out of sight
}

class Columns {
public:
  explicit Columns(int count) : top(count, -FLT_MAX) {}
  // CHECK: :[[@LINE-1]]:44: warning: max reduction starts from -FLT_MAX [finite-seed]
  void add(const float *x, int n) { FOLD(top[i % 2]); }

private:
  std::vector<float> top;
};

// These zeros are no seeds.
float cleared_first(const float *x, int n) {
  float low[2] = {};
  for (float &each : low) each = INFINITY;
  for (int i = 0; i < n; ++i) low[i % 2] = fminf(low[i % 2], x[i]);
  return low[0];
}

__global__ void padding_kept_out(const float *x, int n, float *out) {
  __shared__ float low[64];
  const int t = threadIdx.x;
  low[t] = t < n ? x[t] : 0;
  for (int far = 32; far; far /= 2) {
    __syncthreads();
    if (t < far && t + far < n) low[t] = fminf(low[t], low[t + far]);
  }
  *out = low[0];
}

__global__ void padding_let_in(const float *x, int n, float *out) {
  __shared__ float low[64];
  const int t = threadIdx.x;
  low[t] = t < n ? x[t] : 0;
  // CHECK: :[[@LINE-1]]:27: warning: min reduction starts from 0
  // CHECK: note: unsafe fix:
  for (int far = 32; far; far /= 2) {
    __syncthreads();
    if (t < far && t + 1 < n) low[t] = fminf(low[t], low[t + far]);
  }
  *out = low[0];
}

static float weigh_all(int n, ...) {
  __builtin_va_list rest;
  __builtin_va_start(rest, n);
  const double first = __builtin_va_arg(rest, double);
  __builtin_va_end(rest);
  return first * n;
}

float by_ellipsis(const float *x, int n, float *out) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  *out = top;
  return weigh_all(n, top);
}

struct Term { Term(float value) : value(value) {} float value; };
struct Heir : Term { using Term::Term; };

float by_inherited_constructor(const float *x, int n, float *out) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top);
  *out = top;
  return Heir(top).value * n;
}

struct Scaling {
  Scaling &operator*() { return *this; }
  Scaling &operator++() { return *this; }
  void operator=(float value) { *out = value * factor; }
  float *out, factor;
};

void by_own_iterator(const float *x, int n, float *out, Scaling scaled) {
  float top[1] = {-FLT_MAX};
  // CHECK: :[[@LINE-1]]:19: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top[0]);
  *out = top[0];
  std::copy(top, top + 1, scaled);
}
