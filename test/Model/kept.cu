// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=kept: < %t.report

#include <cfloat>
#include <cmath>

__device__ float two_pass(const float *x, int n) {
  float m = -FLT_MAX, sum = 0;
  // KEPT: :[[@LINE-1]]:13: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) if (x[i] > m) m = x[i];
  for (int i = 0; i < n; ++i) sum += expf(x[i] - m);
  return sum;
}

__device__ float scaled(const float *x, int n, float scale) {
  float m = -1e30f, sum = 0;
  // KEPT: :[[@LINE-1]]:13: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  float shift = m * scale;
  for (int i = 0; i < n; ++i) sum += exp2f(fmaf(x[i], scale, -shift));
  return sum;
}

__device__ float fast_exp(float x) { return __int_as_float(int(x * 12102203.0f) + 1064866805); }
__global__ void through_shared_memory(float *x) {
  __shared__ float s[64];
  int t = threadIdx.x;
  s[t] = t < 50 ? x[t] : -FLT_MAX;
  // KEPT: :[[@LINE-1]]:26: kept: it is subtracted from its own elements
  for (int k = 32; k > 0; k /= 2) if (t < k) s[t] = fmaxf(s[t], s[t + k]);
  x[t] = fast_exp(x[t] - s[0]);
}

__global__ void row_max(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // KEPT: :[[@LINE-1]]:13: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}
__global__ void subtract(float *x, const float *m) { x[threadIdx.x] -= *m; }
__global__ void exponentiate(float *x) { x[threadIdx.x] = expf(x[threadIdx.x]); }
void across_kernels(float *x, float *m, int n) {
  row_max<<<1, 1>>>(x, n, m);
  subtract<<<1, n>>>(x, m);
  exponentiate<<<1, n>>>(x);
}

__device__ float wrong_even_in_a_softmax(const float *x, int n) {
  float m = FLT_MIN, sum = 0;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from FLT_MIN, which is all but zero, so negative values never win [wrong-seed]
  // CHECK: note: [-3, -2] would give 1.1754944e-38 instead of -2
  // CHECK: note: no automatic fix: start from a large value that is finite in the accumulator's type, not from infinity: it is
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  for (int i = 0; i < n; ++i) sum += expf(x[i] - m);
  return sum;
}

__device__ float zero_is_a_logit(const float *x, int n) {
  float m = 0;
  // KEPT: :[[@LINE-1]]:13: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  float sum = expf(-m);
  for (int i = 0; i < n; ++i) sum += expf(x[i] - m);
  return sum;
}

__device__ float sentinel(const float *x, int n) {
  float m = FLT_MAX;
  // KEPT: :[[@LINE-1]]:13: kept: the seed is also a sentinel, tested at kept.cu
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  return m < FLT_MAX ? m : 0;
}

__global__ void top_k(float *x, int n, int k, float *out) {
  for (int r = 0; r < k; ++r) {
    float best = -FLT_MAX;
    // KEPT: :[[@LINE-1]]:18: kept: it is a top-k, and the constant at kept.cu
    int at = 0;
    for (int i = 0; i < n; ++i) if (x[i] > best) { best = x[i]; at = i; }
    out[r] = best;
    x[at] = -FLT_MAX;
  }
}

__global__ void top_k_in_registers(const float *x, int k, float *out) {
  float mine = x[threadIdx.x];
  for (int r = 0; r < k; ++r) {
    float best = mine;
    for (int d = 16; d > 0; d /= 2) { float o = __shfl_xor_sync(~0u, best, d); best = o > best ? o : best; }
    out[r] = best;
    if (mine == best) mine = -FLT_MAX;
    // KEPT: :[[@LINE-1]]:30: kept: it is a top-k, and the constant at kept.cu
  }
}

__device__ float floor_for_division(const float *x, int n) {
  float m = 1e-10f;
  // KEPT: :[[@LINE-1]]:13: kept: the seed is a floor under magnitudes, which keeps a later division from zero
  for (int i = 0; i < n; ++i) m = fmaxf(m, fabsf(x[i]));
  return 127 / m;
}

__device__ float nan_identity(const float *x, int n) {
  float m = NAN;
  // KEPT: :[[@LINE-1]]:13: kept: NaN is its identity, and stands for missing data
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

#ifdef STRICT_IEEE
#define LOWEST (-INFINITY)
#else
#define LOWEST (-FLT_MAX)
#endif
__device__ float directive_alternative(const float *x, int n) {
  float m = LOWEST;
  // KEPT: :[[@LINE-1]]:13: kept: the finite seed is the compile-time alternative to an infinite one
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

template <bool Ieee> __device__ float template_alternative(const float *x, int n) {
  float m = Ieee ? INFINITY : FLT_MAX;
  // KEPT: :[[@LINE-1]]:31: kept: the finite seed is the compile-time alternative to an infinite one
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  return m;
}
template __device__ float template_alternative<false>(const float *, int);

__device__ float across_the_block(float v);
__device__ float through_a_function_out_of_sight(const float *x, int n) {
  float m = -FLT_MAX;
  // KEPT: :[[@LINE-1]]:13: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return expf(x[0] - ceilf(across_the_block(m)));
}

template <class Reducer> __device__ float through_a_template_parameter(const float *x, int n) {
  float m = -FLT_MAX;
  // KEPT: :[[@LINE-1]]:13: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  auto all = Reducer::run(m);
  return expf(x[0] - all);
}

template <bool Finite> struct Start { static constexpr float value = -INFINITY; };
template <> struct Start<true> { static constexpr float value = -FLT_MAX; };
// KEPT: :[[@LINE-1]]:65: kept: the finite seed is the compile-time alternative to an infinite one
__device__ float specialised_alternative(const float *x, int n) {
  float m = Start<true>::value;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

__device__ float through_a_compare_exchange(const float *x, int n) {
  float m = -FLT_MAX;
  // KEPT: :[[@LINE-1]]:13: kept: it is a softmax shift
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  float other = __shfl_xor_sync(~0u, m, 1);
  bool swap = other > m;
  float high = swap ? other : m, low = swap ? m : other;
  return expf(low - high);
}
