// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cmath>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <limits>

#define FOLD(m, x) for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])

__global__ void macro(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float m = infimum::max_identity<float>();
  FOLD(m, x);
  *out = m;
}

__global__ void already_infinite(const float *x, int n, float *out) {
  float m = -INFINITY;
  FOLD(m, x);
  *out = m;
}

__global__ void literal(const double *x, int n, double *out) {
  auto m = 1.7976931348623157e308;
  // CHECK: :[[@LINE-1]]:12: warning: min reduction starts from 1.7976931348623157e308 [finite-seed]
  // CHECK: note: [inf, inf] would give 1.7976931348623157e+308 instead of inf
  // FIXED: auto m = infimum::min_identity<double>();
  for (int i = 0; i < n; ++i) m = fmin(m, x[i]);
  *out = m;
}

__global__ void bit_pattern(const float *x, int n, float *out) {
  float m = __int_as_float(0xff7fffff);
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from __int_as_float(0xff7fffff) [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float m = infimum::max_identity<float>();
  FOLD(m, x);
  *out = m;
}

__global__ void infinite_bit_pattern(const float *x, int n, float *out) {
  float m = __int_as_float(0xff800000);
  FOLD(m, x);
  *out = m;
}

__global__ void half_limit(const __half *x, int n, __half *out) {
  __half m = __float2half(-65504.0f);
  // CHECK: :[[@LINE-1]]:14: warning: max reduction starts from __float2half(-65504.0f) [finite-seed]
  // CHECK: note: [-inf, -inf] would give -65504 instead of -inf
  // FIXED: __half m = infimum::max_identity<__half>();
  for (int i = 0; i < n; ++i) m = __hmax(m, x[i]);
  *out = m;
}

__global__ void half_overflows_to_infinity(const __half *x, int n, __half *out) {
  __half m = __float2half(-FLT_MAX);
  for (int i = 0; i < n; ++i) m = __hmax(m, x[i]);
  *out = m;
}

__global__ void packed(const __nv_bfloat162 *x, int n, __nv_bfloat162 *out) {
  __nv_bfloat162 m = __bfloat162bfloat162(__ushort_as_bfloat16(0x7f7f));
  // CHECK: :[[@LINE-1]]:22: warning: min reduction starts from __bfloat162bfloat162(__ushort_as_bfloat16(0x7f7f)) [finite-seed]
  // CHECK: note: [inf, inf] would give 3.3895314e+38 instead of inf
  // FIXED: __nv_bfloat162 m = infimum::min_identity<__nv_bfloat162>();
  for (int i = 0; i < n; ++i) m = __hmin2(m, x[i]);
  *out = m;
}

__global__ void padding(const float *x, int n, float *out) {
  float v = threadIdx.x < n ? x[threadIdx.x] : FLT_MAX;
  // CHECK: :[[@LINE-1]]:48: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: float v = threadIdx.x < n ? x[threadIdx.x] : infimum::min_identity<float>();
  for (int d = 16; d > 0; d /= 2) v = fminf(v, __shfl_down_sync(~0u, v, d));
  *out = v;
}

__global__ void unrolled(const float4 *x, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float m = infimum::max_identity<float>();
  m = fmaxf(m, x->x);
  m = fmaxf(m, x->y);
  *out = m;
}

__global__ void vector_of_seeds(const float *x, int n, float2 *out) {
  float2 range = make_float2(FLT_MAX, -FLT_MAX);
  // CHECK: :[[@LINE-1]]:30: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // CHECK: :[[@LINE-3]]:39: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: float2 range = make_float2(infimum::min_identity<float>(), infimum::max_identity<float>());
  for (int i = 0; i < n; ++i) {
    range.x = fminf(range.x, x[i]);
    range.y = fmaxf(range.y, x[i]);
  }
  *out = range;
}

template <class T> T never_instantiated(const T *x, int n) {
  T m = std::numeric_limits<T>::max();
  // CHECK: :[[@LINE-1]]:9: warning: min reduction starts from std::numeric_limits<T>::max() [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: T m = infimum::min_identity<T>();
  for (int i = 0; i < n; ++i) m = fmin(m, x[i]);
  return m;
}

template <class T> static T only_integers(const T *x, int n) {
  T m = std::numeric_limits<T>::max();
  for (int i = 0; i < n; ++i) m = m < x[i] ? m : x[i];
  return m;
}
int least_integer(const int *x, int n) { return only_integers(x, n); }

__global__ void magnitudes_beat_any_seed(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, fabsf(x[i]));
  *out = m;
}

__global__ void integers_are_finite(const int *x, int n, float *out) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i) m = fmaxf(m, float(x[i]));
  *out = m;
}

__global__ void not_seeds(float *x, const bool *mask) {
  x[0] = fmaxf(x[0], -FLT_MAX);
  x[1] -= mask[1] * FLT_MAX;
  float overwritten = -FLT_MAX;
  overwritten = x[2];
  x[3] = overwritten;
}
