// The rules about how a seed is written, and what else it serves.
// RUN: %{model} %s -- | %{verdicts}

#include <cfloat>
#include <cmath>
#include <cstring>
#include <numeric>

float hand_picked_seed(const float *x, int n) {
  float m = -1e30f;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: unsafe by rule hand-picked-seed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float zero_seed(const float *x, int n) {
  float m = 0;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: unsafe by rule zero-seed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float zero_under_magnitudes(const float *x, int n) {
  float m = 0;
  for (int i = 0; i < n; ++i) m = fmaxf(m, fabsf(x[i]));
  return m;
}

__global__ void filtered_seed(const float *x, const bool *valid, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule filtered-seed:
  for (int i = 0; i < n; ++i) if (valid[i]) m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void filter_reads_no_data(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) if (i % 2 == 0) m = fmaxf(m, x[i]);
  *out = m;
}

struct Peak { static float start() { return -FLT_MAX; } };
// CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule shared-constant:
template <class Op> float shared_constant(const float *x, int n) {
  float m = Op::start();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}
template float shared_constant<Peak>(const float *, int);
void other_use(float *x) { *x = Peak::start(); }

const float Lowest = -FLT_MAX;
float only_the_use_is_edited(const float *x, int n) {
  float m = Lowest;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}
void other_use_of_a_constant(float *x) { *x = Lowest; }

#define START(m) float m = -FLT_MAX
// CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule seed-in-macro:
float seed_in_macro(const float *x, int n) {
  START(m);
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

#define PEAK(m, x, n) float m = -FLT_MAX; for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])
// CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
float macro_holds_the_step_too(const float *x, int n) {
  PEAK(m, x, n);
  return m;
}

static __device__ void reset(float &m) { m = -FLT_MAX; }
// CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule shared-seed:
__device__ float needs_infinity(const float *x, int n) {
  float m;
  reset(m);
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}
__global__ void shared_seed(const float *x, float *out) {
  __shared__ float m;
  reset(m);
  __syncthreads();
  atomicMax((int *)&m, __float_as_int(fabsf(x[threadIdx.x])));
  __syncthreads();
  *out = m;
}

float byte_fill(const float *x, int n) {
  float m;
  memset(&m, -FLT_MAX, sizeof m);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule byte-fill:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

float scattered_seed(const float *x, int n) {
  float m[4] = {};
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule scattered-seed:
  for (int i = 0; i < n; ++i) m[i % 4] = fmaxf(m[i % 4], x[i]);
  return m[0];
}

struct Larger { float operator()(float a, float b) const { return fmaxf(a, b); } };
template <class Op> float fold(const float *x, int n, Op op) {
  float m = 0;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule generic-zero:
  for (int i = 0; i < n; ++i) m = op(m, x[i]);
  return m;
}
float generic_zero(const float *x, int n) { return fold(x, n, Larger()); }

template <class T> T peak_from(T m, const T *x, int n) {
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}
template <class Pointer> float unnamed_type(Pointer x, int n) { return peak_from<float>(0, x, n); }
// CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule unnamed-type:
template float unnamed_type(const float *, int);

float manual_part(const float *x, const float *y, int n) {
  float m = -FLT_MAX, other;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: manual by rule manual-part:
  memset(&other, 0xfe, sizeof other);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: manual by rule byte-fill:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  for (int i = 0; i < n; ++i) other = fmaxf(other, y[i]);
  return fmaxf(m, other);
}

float suppressed_part(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: manual by rule suppressed-part:
  for (int i = 0; i < n; ++i) m = m > x[i] ? m : x[i]; // NOLINT(infimum-nan-order)
  return m;
}

float truncating_seed(const float *x, int n) {
  return std::accumulate(x, x + n, 0, [](float a, float b) { return fmaxf(a, b); });
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on wrong-seed: unsafe by rule truncating-seed:
}
