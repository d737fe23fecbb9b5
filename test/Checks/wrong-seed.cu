// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cmath>
#include <cuda_fp16.h>
#include <limits>

__global__ void smallest_positive(const float *x, int n, float *out) {
  float m = FLT_MIN;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from FLT_MIN, which is all but zero, so negative values never win [wrong-seed]
  // CHECK: note: [-3, -2] would give 1.1754944e-38 instead of -2
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void float_limit_in_double(const double *x, int n, double *out) {
  double m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:14: warning: min reduction starts from FLT_MAX, which is far from the limit of double [wrong-seed]
  // CHECK: note: [1e+39] would give 3.4028234663852886e+38 instead of 1e+39
  // FIXED: double m = infimum::min_identity<double>();
  for (int i = 0; i < n; ++i) m = fmin(m, x[i]);
  *out = m;
}

__global__ void hand_picked(const float *x, int n, float *out) {
  float m = -1e30f;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -1e30f, which finite values can lie beyond [wrong-seed]
  // CHECK: note: [-1e+31] would give -1e+30 instead of -1e+31
  // CHECK: note: unsafe fix: the seed was picked by hand, and may be a bound or a sentinel on purpose
  // FIXED: float m = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void ordinary_bound(const float *x, int n, float *out) {
  float m = 1.0f;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}

template <class T> __global__ void value_initialised(const T *x, int n, T *out) {
  T m{};
  // CHECK: :[[@LINE-1]]:6: warning: max reduction starts from 0, so negative values never win [wrong-seed]
  // CHECK: note: [-3, -2] would give 0 instead of -2
  // CHECK: note: unsafe fix: zero may be a bound on purpose, or the data may never cross it
  // FIXED: T m{infimum::max_identity<T>()};
  for (int i = 0; i < n; ++i) m = max(m, x[i]);
  *out = m;
}
template __global__ void value_initialised(const float *, int, float *);

__global__ void partly_filled(const float *x, int n, float *out) {
  float m[4] = {-INFINITY};
  // CHECK: :[[@LINE-1]]:16: warning: max reduction starts from 0, so negative values never win [wrong-seed]
  // CHECK: note: [-3, -2] would give 0 instead of -2
  // CHECK: note: no automatic fix: the seed is not written in one place; start every accumulator from infimum::max_identity
  for (int i = 0; i < n; ++i) m[i % 4] = fmaxf(m[i % 4], x[i]);
  for (int i = 0; i < 4; ++i) out[i] = m[i];
}

__global__ void absolute(const float *x, int n, float *out) {
  float m = 0;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i] > 0 ? x[i] : -x[i]);
  *out = m;
}

__global__ void sum_of_squares(const float *x, int n, float *out) {
  float m = 0;
  for (int i = 0; i < n; ++i) {
    float norm = 0;
    for (int j = 0; j < 3; ++j) norm += x[3 * i + j] * x[3 * i + j];
    m = fmaxf(m, sqrtf(norm));
  }
  *out = m;
}

__global__ void zero_of_a_sum(const float *x, int n, float *out) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) {
    float dot = 0;
    for (int j = 0; j < n; ++j) dot += x[i] * x[j];
    m = fmaxf(m, dot);
  }
  *out = m;
}

__global__ void least_magnitude(const float *x, int n, float *out) {
  float m = 0.0f;
  // CHECK: :[[@LINE-1]]:13: warning: min reduction starts from 0.0f, so positive values never win [wrong-seed]
  // CHECK: note: [3, 2] would give 0 instead of 2
  // CHECK: note: unsafe fix: zero may be a bound on purpose, or the data may never cross it
  // FIXED: float m = infimum::min_identity<float>();
  for (int i = 0; i < n; ++i) m = fminf(m, fabsf(x[i]));
  *out = m;
}

__global__ void half_peak(const __half *x, int n, __half m, __half *out) {
  for (int i = 0; i < n; ++i) m = __hmax(m, x[i]);
  *out = m;
}
void launch_half(const __half *x, int n, __half *out) {
  half_peak<<<1, 1>>>(x, n, std::numeric_limits<__half>::lowest(), out);
  // CHECK: :[[@LINE-1]]:29: warning: max reduction starts from std::numeric_limits<__half>::lowest(), which is 0: numeric_limits does not know half [wrong-seed]
  // CHECK: note: [-3, -2] would give 0 instead of -2
  // FIXED: half_peak<<<1, 1>>>(x, n, infimum::max_identity<__half>(), out);
}

__global__ void running(const float *x, float *peak) { peak[0] = fmaxf(peak[0], x[threadIdx.x]); }
void bytes(const float *x, int n) {
  float *peak;
  cudaMalloc(&peak, sizeof(float));
  cudaMemset(peak, -10000.0f, sizeof(float));
  // CHECK: :[[@LINE-1]]:20: warning: max reduction starts from -5.9654142e+29, since memset repeats one byte of the value that it is given [wrong-seed]
  // CHECK: note: [-1e+30] would give -5.9654142e+29 instead of -1e+30
  // CHECK: note: no automatic fix: memset repeats one byte; fill the memory with infimum::max_identity from a kernel or with
  for (int i = 0; i < n; ++i) running<<<1, 1>>>(x + i, peak);
}

__global__ void partial(const float *x, int n, float *out) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  out[blockIdx.x] = m;
}
void cleared_output_is_no_seed(const float *x, int n, float *out) {
  float *partials;
  cudaMalloc(&partials, 64 * sizeof(float));
  cudaMemset(partials, 0, 64 * sizeof(float));
  partial<<<64, 1>>>(x, n, partials);
  partial<<<1, 1>>>(partials, 64, out);
}

__global__ void misplaced_minus(const float *x, int n, float *out) {
  float dot = 0;
  if (threadIdx.x < n) {
    for (int i = 0; i < n; ++i) dot += x[i];
    dot *= 2;
  }
  float v = threadIdx.x < n ? dot : -1e-20f;
  // CHECK: :[[@LINE-1]]:37: warning: max reduction starts from -1e-20f, which is all but zero, so negative values never win [wrong-seed]
  // CHECK: note: [-3, -2] would give -1e-20 instead of -2
  // CHECK: note: unsafe fix: the seed was picked by hand, and may be a bound or a sentinel on purpose
  // FIXED: float v = threadIdx.x < n ? dot : infimum::max_identity<float>();
  for (int d = 16; d > 0; d /= 2) v = fmaxf(v, __shfl_down_sync(~0u, v, d));
  *out = v;
}

__global__ void padding_is_never_read(const float *x, int n, float *out) {
  __shared__ float tile[64];
  tile[threadIdx.x] = threadIdx.x < n ? x[threadIdx.x] : 0.0f;
  float m = -INFINITY;
  for (int i = 0; i < 64; ++i)
    if (i < n) m = fmaxf(m, tile[i]);
  *out = m;
}

__global__ void partial_magnitudes(const float *x, int n, float *partials) {
  float m = 0;
  for (int i = 0; i < n; ++i) m = fmaxf(m, fabsf(x[i]));
  partials[blockIdx.x] = m;
}
float magnitudes_in_two_stages(const float *x, int n, float *partials, float *copy) {
  partial_magnitudes<<<8, 1>>>(x, n, partials);
  cudaMemcpy(copy, partials, 8 * sizeof(float), cudaMemcpyDeviceToHost);
  float m = 0;
  for (int i = 0; i < 8; ++i) m = fmaxf(m, copy[i]);
  return m;
}
