// REQUIRES: nvcc
// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=kept: < %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/block/block_reduce.cuh>
#include <cub/device/device_reduce.cuh>
#include <numeric>
#include <thrust/execution_policy.h>
#include <thrust/functional.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <vector>

namespace cg = cooperative_groups;

__global__ void group(const float *x, int n, float *out) {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  *out = cg::reduce(warp, threadIdx.x < n ? x[threadIdx.x] : -FLT_MAX, cg::greater<float>());
  // CHECK: :[[@LINE-1]]:62: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // CHECK: :[[@LINE-3]]:72: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [5, nan, 1] would give 5 instead of nan
  // FIXED: *out = cg::reduce(warp, threadIdx.x < n ? x[threadIdx.x] : infimum::max_identity<float>(), infimum::Maximum{});
}

__global__ void group_sum(const float *x, int n, float *out) {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  *out = cg::reduce(warp, threadIdx.x < n ? x[threadIdx.x] : 0.0f, cg::plus<float>());
}

struct Least {
  template <class T> __device__ T operator()(const T &a, const T &b) const { return b < a ? b : a; }
  // CHECK: :[[@LINE-1]]:85: warning: min reduction depends on where a NaN sits [nan-order]
  // CHECK: note: [1, nan, 5] would give 1 instead of nan
  // FIXED: template <class T> __device__ T operator()(const T &a, const T &b) const { return infimum::minimum(b, a); }
};
template <class T> __global__ void block(const T *x, int n, T *out) {
  using Reduce = cub::BlockReduce<T, 64>;
  __shared__ typename Reduce::TempStorage tmp;
  T mine = threadIdx.x < n ? x[threadIdx.x] : FLT_MAX;
  // CHECK: :[[@LINE-1]]:47: warning: min reduction starts from FLT_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: T mine = threadIdx.x < n ? x[threadIdx.x] : infimum::min_identity<T>();
  *out = Reduce(tmp).Reduce(mine, Least());
}
template __global__ void block(const float *, int, float *);

void device(void *tmp, size_t &bytes, const double *x, double *out, int n) {
  cub::DeviceReduce::Reduce(tmp, bytes, x, out, n, Least(), DBL_MAX);
  // CHECK: :[[@LINE-1]]:61: warning: min reduction starts from DBL_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 1.7976931348623157e+308 instead of inf
  // FIXED: cub::DeviceReduce::Reduce(tmp, bytes, x, out, n, Least(), infimum::min_identity<double>());
}

struct Magnitude { __host__ __device__ float operator()(float v) const { return fabsf(v); } };
struct Greatest { __host__ __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };
float thrust_signed(const float *x, int n) { return thrust::reduce(thrust::device, x, x + n, 0.0f, Greatest()); }
// CHECK: :[[@LINE-1]]:94: warning: max reduction starts from 0.0f, so negative values never win [wrong-seed]
// CHECK: note: [-3, -2] would give 0 instead of -2
// CHECK: note: unsafe fix: zero may be a bound on purpose, or the data may never cross it
// FIXED: float thrust_signed(const float *x, int n) { return thrust::reduce(thrust::device, x, x + n, infimum::max_identity<float>(), Greatest()); }
float thrust_magnitudes(const float *x, int n) { return thrust::transform_reduce(x, x + n, Magnitude(), 0.0f, Greatest()); }

double accumulate(const std::vector<double> &x) {
  return std::accumulate(x.begin(), x.end(), DBL_MAX, [](double m, double v) { return v < m ? v : m; });
  // CHECK: :[[@LINE-1]]:46: warning: min reduction starts from DBL_MAX [finite-seed]
  // CHECK: note: [inf, inf] would give 1.7976931348623157e+308 instead of inf
  // CHECK: :[[@LINE-3]]:87: warning: min reduction gives -0 or +0 depending on order [zero-order]
  // CHECK: note: [0, -0] would give 0 instead of -0
  // FIXED: return std::accumulate(x.begin(), x.end(), infimum::min_identity<double>(), [](double m, double v) { return infimum::minimum_number(v, m); });
}

// The functor is never instantiated, since the library's body is not parsed.
template <class T> struct Lesser { T operator()(const T &a, const T &b) const { return a < b ? a : b; } };
int integers(const int *x, int n) { return std::accumulate(x, x + n, 1000000, Lesser<int>()); }

struct Exponential {
  float shift;
  __device__ float operator()(float v) const { return expf(v - shift); }
};
void softmax(float *x, int n) {
  float m = thrust::reduce(x, x + n, -FLT_MAX, thrust::maximum<float>());
  // KEPT: :[[@LINE-1]]:38: kept: it is a softmax shift
  thrust::transform(x, x + n, x, Exponential{m});
}
