// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=kept: < %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cmath>

__device__ float warp_max(float v) {
  for (int d = 16; d > 0; d /= 2) v = fmaxf(v, __shfl_xor_sync(~0u, v, d));
  return v;
}
__global__ void softmax(float *x, int n) {
  float m = warp_max(threadIdx.x < n ? x[threadIdx.x] : -FLT_MAX);
  // KEPT: :[[@LINE-1]]:57: kept: it is a softmax shift
  x[threadIdx.x] = expf(x[threadIdx.x] - m);
}
__global__ void pool(const float *x, int n, float *out) {
  *out = warp_max(threadIdx.x < n ? x[threadIdx.x] : -FLT_MAX);
  // CHECK: :[[@LINE-1]]:54: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: *out = warp_max(threadIdx.x < n ? x[threadIdx.x] : infimum::max_identity<float>());
}

__device__ float larger(float a, float b) { return a > b ? a : b; }
// CHECK: :[[@LINE-1]]:52: warning: max reduction depends on where a NaN sits [nan-order]
// CHECK: note: [5, nan, 1] would give 1 instead of nan
// CHECK: note: no automatic fix: it also serves a reduction in 'helper_in_a_softmax' that must stay as it is: it is a
__device__ float helper_in_a_softmax(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = larger(m, x[i]);
  return expf(x[0] - m);
}
__device__ float helper_in_a_fault(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = larger(m, x[i]);
  return m;
}

__device__ float smaller(float a, float b) { return a < b ? a : b; }
// CHECK: :[[@LINE-1]]:53: warning: min reduction depends on where a NaN sits [nan-order]
// CHECK: note: [1, nan, 5] would give 5 instead of nan
// CHECK: note: unsafe fix: it also changes what NaN does in a clamp in 'helper_in_a_clamp'
// FIXED: __device__ float smaller(float a, float b) { return infimum::minimum(a, b); }
__device__ float helper_in_a_clamp(float x) { return smaller(x, 6); }
__device__ float helper_beside_a_clamp(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = smaller(m, x[i]);
  return m;
}

struct Version { int major; };
__device__ bool operator<(Version a, Version b) { return a.major < b.major; }
template <class T> __device__ T oldest(const T *x, int n) {
  T m = x[0];
  for (int i = 1; i < n; ++i) m = x[i] < m ? x[i] : m;
  // CHECK: :[[@LINE-1]]:35: warning: min reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [1, nan, 5] would give 1 instead of nan
  // CHECK: note: unsafe fix: the template is also instantiated for a class that is no number, where ties may differ
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::minimum(x[i], m);
  return m;
}
template __device__ float oldest(const float *, int);
template __device__ Version oldest(const Version *, int);

constexpr float kOnlyASeed = -FLT_MAX;
// CHECK: :[[@LINE-1]]:30: warning: max reduction starts from -FLT_MAX [finite-seed]
// CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
// FIXED: constexpr float kOnlyASeed = infimum::max_identity<float>();
constexpr float kAlsoAMask = -FLT_MAX;
__device__ float named(const float *x, int n) {
  float a = kOnlyASeed, b = kAlsoAMask;
  // CHECK: :[[@LINE-1]]:29: warning: max reduction starts from kAlsoAMask [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float a = kOnlyASeed, b = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) { a = fmaxf(a, x[i]); b = fmaxf(b, x[i + n]); }
  return n % 2 ? a : b;
}
__device__ float mask(bool hidden) { return hidden * kAlsoAMask; }

struct Max {
  __device__ static float start() { return -FLT_MAX; }
  // CHECK: :[[@LINE-1]]:44: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // CHECK: note: unsafe fix: 'start' is also used outside this reduction
  // FIXED: __device__ static float start() { return infimum::max_identity<float>(); }
  __device__ float operator()(float a, float b) const { return fmaxf(a, b); }
};
struct Sum {
  __device__ static float start() { return 0; }
  __device__ float operator()(float a, float b) const { return a + b; }
};
template <class Op> __device__ float fold(const float *x, int n) {
  float acc = Op::start();
  for (int i = 0; i < n; ++i) acc = Op()(acc, x[i]);
  return acc;
}
__device__ float both(const float *x, int n) { return fold<Max>(x, n) + fold<Sum>(x, n) + Max::start() * x[0]; }

#define LOW (-FLT_MAX)
__device__ float macro_is_also_a_mask(const float *x, const int *on, int n) {
  float m = LOW;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from LOW [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i] + (1 - on[i]) * LOW);
  return m;
}
