// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cmath>

enum Mode { Average, Maximum };
__global__ void by_mode(const float *x, int n, Mode mode, float *out) {
  float r = 0;
  switch (mode) {
  case Average: r = 0; break;
  case Maximum: r = -FLT_MAX; break;
  // CHECK: :[[@LINE-1]]:21: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: case Maximum: r = infimum::max_identity<float>(); break;
  }
  for (int i = 0; i < n; ++i) {
    if (mode == Maximum) r = fmaxf(r, x[i]);
    else r += x[i] / n;
  }
  *out = r;
}

__global__ void scratch_is_reused(const float *x, int n, float *out) {
  __shared__ float s[64];
  int t = threadIdx.x;
  s[t] = t < n ? x[t] : 0;
  for (int k = 32; k > 0; k /= 2) if (t < k) s[t] += s[t + k];
  out[0] = s[0];
  s[t] = t < n ? x[t] : FLT_MAX;
  // CHECK: :[[@LINE-1]]:25: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: s[t] = t < n ? x[t] : infimum::min_identity<float>();
  for (int k = 32; k > 0; k /= 2) if (t < k) s[t] = fminf(s[t], s[t + k]);
  out[1] = s[0];
}

template <class T> __global__ void registers(const T *x, int n, T *out) {
  T m[4];
  for (int j = 0; j < 4; ++j) m[j] = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:38: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: for (int j = 0; j < 4; ++j) m[j] = infimum::max_identity<T>();
  for (int i = 0; i < n; ++i) m[i % 4] = max(m[i % 4], x[i]);
  for (int j = 0; j < 4; ++j) out[j] = m[j];
}
template __global__ void registers(const float *, int, float *);

class Range {
  float Low;
public:
  __device__ Range() : Low(FLT_MAX) {}
  // CHECK: :[[@LINE-1]]:28: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: __device__ Range() : Low(infimum::min_identity<float>()) {}
  __device__ void add(float v) { Low = fminf(Low, v); }
  __device__ float low() const { return Low; }
};

__device__ void update(float &m, float v) { m = fmaxf(m, v); }
__global__ void by_reference_and_lambda(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float m = infimum::max_identity<float>();
  auto visit = [&](int i) { update(m, x[i]); };
  for (int i = 0; i < n; ++i) visit(i);
  *out = m;
}

__global__ void seeded(const float *x, int n, float m, float *out) {
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  *out = m;
}
void kernel_argument(const float *x, int n, float *out) { seeded<<<1, 1>>>(x, n, FLT_MAX, out); }
// CHECK: :[[@LINE-1]]:82: warning: min reduction starts from FLT_MAX [finite-seed]
// CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
// FIXED: void kernel_argument(const float *x, int n, float *out) { seeded<<<1, 1>>>(x, n, infimum::min_identity<float>(), out); }

void sample_input_is_no_seed(float *x, float *out) {
  float sample[2] = {FLT_MAX, FLT_MAX};
  cudaMemcpy(x, sample, sizeof sample, cudaMemcpyHostToDevice);
  seeded<<<1, 1>>>(x, 2, INFINITY, out);
}

__global__ void two_accumulators_one_seed(const float *x, int n, float *out) {
  float first = INFINITY, last = INFINITY;
  for (int i = 0; i < n; ++i)
    if (x[i] < first) last = x[i];
  *out = last;
}

__global__ void one_array_two_parts(const float *x, int warps, float *out) {
  extern __shared__ float scratch[];
  float *peaks = scratch, *sums = scratch + warps;
  peaks[threadIdx.x] = x[threadIdx.x];
  sums[threadIdx.x] = 0;
  float m = peaks[0];
  for (int i = 1; i < warps; ++i) m = fmaxf(m, peaks[i]);
  peaks[0] = m;
  sums[threadIdx.x] += x[threadIdx.x];
  out[0] = peaks[0];
}

__global__ void mode_from_memory(const float *x, int n, const int *mode, float *out) {
  int kind = *mode;
  float r = 0;
  if (kind == 1) r = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:22: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: if (kind == 1) r = infimum::max_identity<float>();
  for (int i = 0; i < n; ++i) {
    if (kind == 1) r = fmaxf(r, x[i]);
    else r += x[i];
  }
  *out = r;
}
