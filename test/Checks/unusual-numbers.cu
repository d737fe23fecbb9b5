// Positions that are compared as floats, halves that overflow, and seeds whose type is not the obvious one.
// RUN: %exits 1 %list check --level=warning --cuda-path=none %s -- > %t.report
// RUN: %{findings}
// RUN: %{rewrite} --cuda-path=none

#include <cfloat>
#include <cmath>
#include <cub/cub.cuh>
#include <cuda_fp16.h>
#include <limits>

__global__ void padded(const float *x, float *out) {
  float m = threadIdx.x < blockDim.x / 32.f ? x[threadIdx.x] : -FLT_MAX;
  // CHECK: :[[@LINE-1]]:64: warning: max reduction starts from -FLT_MAX [finite-seed]
  // FIXED: float m = threadIdx.x < blockDim.x / 32.f ? x[threadIdx.x] : infimum::max_identity<float>();
  for (int far = 16; far; far /= 2) m = fmaxf(m, __shfl_xor_sync(~0u, m, far));
  *out = m;
}

// Here the constant takes the place of an element.
__global__ void thresholded(const float *x, float *out) {
  float m = x[threadIdx.x] < blockDim.x / 32.f ? x[threadIdx.x] : -FLT_MAX;
  for (int far = 16; far; far /= 2) m = fmaxf(m, __shfl_xor_sync(~0u, m, far));
  *out = m;
}

// 300 * 300 - 300 * 300 is NaN in a half, and that NaN is not in the data.
__global__ void in_half(const half *a, const half *b, int n, half *out) {
  half m = a[0];
  for (int i = 1; i < n; ++i) {
    const half gain = a[i] * a[i] - b[i] * b[i];
    m = gain > m ? gain : m;
    // CHECK: :[[@LINE-1]]:9: warning: max reduction depends on where a NaN sits [nan-order]
    // FIXED: m = infimum::maximum_number({{m, gain|gain, m}});
  }
  *out = m;
}

__global__ void in_float(const float *a, const float *b, int n, float *out) {
  float m = a[0];
  for (int i = 1; i < n; ++i) {
    const float gain = a[i] * a[i] - b[i] * b[i];
    m = gain > m ? gain : m;
    // CHECK: :[[@LINE-1]]:9: warning: max reduction depends on where a NaN sits [nan-order]
    // FIXED: m = infimum::maximum({{m, gain|gain, m}});
  }
  *out = m;
}

// The seed's type is the accumulator's, so it does not become -inf as a half would.
struct Larger { __host__ __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };
void wider_seed(const half *x, int n, float *out, void *scratch, size_t bytes) {
  cub::DeviceReduce::Reduce(scratch, bytes, x, out, n, Larger(), -FLT_MAX);
  // CHECK: :[[@LINE-1]]:66: warning: max reduction starts from -FLT_MAX [finite-seed]
  // FIXED: cub::DeviceReduce::Reduce(scratch, bytes, x, out, n, Larger(), infimum::max_identity<float>());
}

// For bytes, m is an int.
template <class T> float largest_rise(const T *x, int n) {
  auto m = -std::numeric_limits<T>::max();
  // CHECK: :[[@LINE-1]]:12: warning: max reduction starts from -std::numeric_limits<T>::max() [finite-seed]
  // FIXED: auto m = infimum::max_identity<decltype(-T())>();
  for (int i = 1; i < n; ++i) m = std::fmax(m, x[i] - x[i - 1]);
  return m;
}
template float largest_rise(const float *, int);
template float largest_rise(const unsigned char *, int);

template <class T> float largest_sum(const T *x, int n) {
  auto m = std::numeric_limits<T>::lowest() + 1;
  // CHECK: :[[@LINE-1]]:12: warning:
  // FIXED: auto m = infimum::max_identity<decltype(std::numeric_limits<T>::lowest() + 1)>();
  for (int i = 1; i < n; ++i) m = std::fmax(m, x[i] + x[i - 1]);
  return m;
}
template float largest_sum(const float *, int);

// These are the bits of -65504.
__global__ void from_bits(const half *x, int n, half *out) {
  half m = __half_raw{0xfbff};
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: max reduction starts from {{.*}} [finite-seed]
  // CHECK: no automatic fix: the seed is not written in one place
  for (int i = 0; i < n; ++i) m = __hmax(m, x[i]);
  *out = m;
}
