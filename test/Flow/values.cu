// Calls that stand for a constant, hand a value on, or work on memory.
// RUN: %{describe} model uses verdicts | %{match}

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cub/cub.cuh>
#include <cuda_fp16.h>
#include <infimum/minmax.h>
#include <limits>
#include <tuple>
#include <thrust/iterator/transform_iterator.h>
#include <utility>
#include <vector>

__host__ __device__ static float fold_max(float m, const float *x) {
  for (int i = 0; i < 9; ++i) m = fmaxf(m, x[i]);
  return m;
}
__host__ __device__ static float fold_min(float m, const float *x) {
  for (int i = 0; i < 9; ++i) m = fminf(m, x[i]);
  return m;
}

// Values that pass through. Each has to arrive as a seed.

// ROW: __float2half __half2float
// Near 1000, halves are 0.5 apart.
__global__ void converted(const float *x, float *y) {
  *y = fold_max(__half2float(__float2half(-1000.125f)), x);
}
// CHECK: converted model: max reduction; seed -1000 (hand-picked); step call (skips NaN)

// ROW: __high2float
// The halves are two elements, so their maximum is a reduction.
__global__ void both_halves(const half2 *x, float *y) {
  *y = fmaxf(__low2float(*x), __high2float(*x));
}
// CHECK: both_halves model: max reduction; step call (skips NaN)

// ROW: __high2half
__global__ void high_half(const float *x, float *y) {
  *y = fold_max(__half2float(__high2half(__float2half2_rn(-1000.0f))), x);
}
// CHECK: high_half model: max reduction; seed -1000 (hand-picked); step call (skips NaN)

// ROW: __uint_as_float
__global__ void from_bits(const float *x, float *y) {
  *y = fold_max(__uint_as_float(0xff7fffffu), x);
}
// CHECK: from_bits model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: std::move
__global__ void moved(const float *x, float *y) {
  float low = 1;
  float &&same = std::move(low);
  same = -FLT_MAX;
  *y = fold_max(low, x);
}
// CHECK: moved model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: make_float2
__global__ void packed(const float *x, float *y) {
  *y = fold_max(make_float2(-1000.0f, -FLT_MAX).y, x);
}
// CHECK: packed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: __shfl_xor_sync
__global__ void shuffled_with_mask(const float *x, float *y) {
  float m = threadIdx.x < 9 ? x[threadIdx.x] : -FLT_MAX;
  *y = fmaxf(m, __shfl_xor_sync(~0u, m, 1));
}
// CHECK: shuffled_with_mask model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: cub::ShuffleDown
__global__ void shuffled(const float *x, float *y) {
  float m = threadIdx.x < 9 ? x[threadIdx.x] : -FLT_MAX;
  *y = fmaxf(m, cub::ShuffleDown<32>(m, 1, 31, ~0u));
}
// CHECK: shuffled model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: __ldg
__global__ void loaded(const float *x, float *y) {
  const float low[1] = {-FLT_MAX};
  *y = fold_max(__ldg(low), x);
}
// CHECK: loaded model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: atomicExch
__global__ void stored(const float *x, float *y) {
  __shared__ float low[1];
  atomicExch(low, -FLT_MAX);
  *y = fold_max(low[0], x);
}
// CHECK: stored model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// Constants.

// ROW: nanf
__global__ void not_a_number(const float *x, float *y) { *y = fold_max(nanf(""), x); }
// CHECK: not_a_number model: max reduction; seed nan (nan); step call (skips NaN)

// ROW: std::numeric_limits::max
__global__ void limit_max(const float *x, float *y) {
  *y = fold_min(std::numeric_limits<float>::max(), x);
}
// CHECK: limit_max model: min reduction; seed 3.4028235e+38 (limit); step call (skips NaN)

// ROW: std::numeric_limits::lowest
__global__ void limit_lowest(const float *x, float *y) {
  *y = fold_max(std::numeric_limits<float>::lowest(), x);
}
// CHECK: limit_lowest model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: std::numeric_limits::min
__global__ void limit_min(const float *x, float *y) {
  *y = fold_max(std::numeric_limits<float>::min(), x);
}
// CHECK: limit_min model: max reduction; seed 1.1754944e-38 (smallest); step call (skips NaN)

// ROW: std::numeric_limits::denorm_min
__global__ void limit_denorm_min(const float *x, float *y) {
  *y = fold_max(std::numeric_limits<float>::denorm_min(), x);
}
// CHECK: limit_denorm_min model: max reduction; seed 1e-45 (smallest); step call (skips NaN)

// ROW: std::numeric_limits::infinity
__global__ void limit_infinity(const float *x, float *y) {
  *y = fold_min(std::numeric_limits<float>::infinity(), x);
}
// CHECK: limit_infinity model: min reduction; seed inf (identity); step call (skips NaN)

// ROW: std::numeric_limits::quiet_NaN
__global__ void limit_quiet_nan(const float *x, float *y) {
  *y = fold_max(std::numeric_limits<float>::quiet_NaN(), x);
}
// CHECK: limit_quiet_nan model: max reduction; seed nan (nan); step call (skips NaN)

// ROW: infimum::max_identity
__global__ void identity_of_max(const float *x, float *y) {
  *y = fold_max(infimum::max_identity<float>(), x);
}
// CHECK: identity_of_max model: max reduction; seed -inf (identity); step call (skips NaN)

// ROW: infimum::min_identity
__global__ void identity_of_min(const float *x, float *y) {
  *y = fold_min(infimum::min_identity<float>(), x);
}
// CHECK: identity_of_min model: min reduction; seed inf (identity); step call (skips NaN)

// Memory.

// ROW: cudaMalloc
// The pointer no longer leads to the constant.
void allocated(const float *x, float *y) {
  float low = -FLT_MAX, *slot = &low;
  cudaMalloc(&slot, 4);
  *y = fold_max(*slot, x);
}
// CHECK: allocated model: max reduction; step call (skips NaN)

// ROW: cudaMemcpy
void copied_leftwards(const float *x, float *y) {
  float low = -FLT_MAX, slot = -1000;
  cudaMemcpy(&slot, &low, 4, cudaMemcpyDefault);
  *y = fold_max(slot, x);
}
// CHECK: copied_leftwards model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: std::copy
void copied_rightwards(const float *x, float *y) {
  float low = -FLT_MAX, slot = -1000;
  std::copy(&low, &low + 1, &slot);
  *y = fold_max(slot, x);
}
// CHECK: copied_rightwards model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: cudaMemset
// The float with the bits 0xfefefefe.
void bytes_filled(const float *x, float *y) {
  cudaMemset(y, 0xfe, 4);
  *y = fold_max(*y, x);
}
// CHECK: bytes_filled model: max reduction; seed -1.6947395e+38 (hand-picked); step call (skips NaN)

// ROW: std::fill
void filled(const float *x, float *y) {
  std::fill(y, y + 9, -FLT_MAX);
  *y = fold_max(*y, x);
}
// CHECK: filled model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: assign
void assigned(const float *x, std::vector<float> &y) {
  y.assign(9, -FLT_MAX);
  y[0] = fold_max(y[0], x);
}
// CHECK: assigned model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: resize
void resized(const float *x, std::vector<float> &y) {
  y.resize(9, -FLT_MAX);
  y[0] = fold_max(y[0], x);
}
// CHECK: resized model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: std::array::fill
void refilled(const float *x, std::array<float, 9> &y) {
  y.fill(-FLT_MAX);
  y[0] = fold_max(y[0], x);
}
// CHECK: refilled model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: emplace_back
void emplaced(const float *x, std::vector<float> &y) {
  y.emplace_back(-FLT_MAX);
  y.back() = fold_max(y.back(), x);
}
// CHECK: emplaced model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: data
void through_data(const float *x, float *y) {
  std::vector<float> slot(1, -FLT_MAX);
  float *m = slot.data();
  *m = fold_max(*m, x);
  *y = *m;
}
// CHECK: through_data model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: front
void through_front(const float *x, std::vector<float> &slot) {
  slot.front() = -FLT_MAX;
  slot[0] = fold_max(slot[0], x);
}
// CHECK: through_front model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: cudaFree
// Freeing does not look at the result, so the fix stays safe.
void freed(const float *x, float *y) {
  float *slot;
  cudaMalloc(&slot, 4);
  *slot = fold_max(-FLT_MAX, x);
  *y = *slot;
  cudaFree(slot);
}
// CHECK: freed verdicts: finite-seed safe

// ROW: cudaFuncSetCacheConfig
// Naming a kernel in order to set it up does not launch it out of sight.
static __global__ void configured(const float *x, float *y) { *y = fold_max(-FLT_MAX, x); }
void set_up(const float *x, float *y) {
  cudaFuncSetCacheConfig(configured, cudaFuncCachePreferL1);
  configured<<<1, 1>>>(x, y);
}
// CHECK: set_up verdicts: finite-seed safe

// ROW: cub::DeviceReduce::Sum
void summed(const float *x, float *y, size_t bytes) {
  float top[9];
  for (int i = 0; i < 9; ++i) top[i] = fold_max(-FLT_MAX, x + 9 * i);
  cub::DeviceReduce::Sum(nullptr, bytes, top, y, 9);
}
// CHECK: summed uses: add

// ROW: make_transform_iterator
// The elements are magnitudes, so zero is a right seed.
struct Size { __host__ __device__ float operator()(float v) const { return fabsf(v); } };
__global__ void transformed(const float *x, float *y) {
  auto each = thrust::make_transform_iterator(x, Size());
  float m = 0;
  for (int i = 0; i < 9; ++i) m = fmaxf(m, each[i]);
  *y = m;
}
// CHECK: transformed verdicts: nothing to report

// ROW: cudaEventElapsedTime
// A duration is finite, so FLT_MAX is a right seed.
void timed(cudaEvent_t *marks, float *y) {
  float m = FLT_MAX, time;
  for (int i = 0; i < 9; ++i) {
    cudaEventElapsedTime(&time, marks[i], marks[i + 1]);
    m = fminf(m, time);
  }
  *y = m;
}
// CHECK: timed verdicts: nothing to report

// ROW: printf
void printed(const float *x) { printf("%g", fold_max(-FLT_MAX, x)); }
// CHECK: printed uses: print
// CHECK: printed verdicts: finite-seed safe

// Launches. The seed is an argument of the kernel.

__global__ void from_seed(const float *x, float *y, float low) { *y = fold_max(low, x); }

// ROW: cudaLaunchKernel
void launched(const float *x, float *y) {
  float low = -FLT_MAX;
  void *arguments[] = {&x, &y, &low};
  cudaLaunchKernel((void *)from_seed, dim3(1), dim3(1), arguments, 0, nullptr);
}
// CHECK: launched model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: cudaLaunchKernelExC
void launched_with_array(const float *x, float *y, cudaLaunchConfig_t *how) {
  float low = -FLT_MAX;
  void *arguments[] = {&x, &y, &low};
  cudaLaunchKernelExC(how, (void *)from_seed, arguments);
}
// CHECK: launched_with_array model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: cudaLaunchKernelEx
void launched_with_pack(const float *x, float *y, cudaLaunchConfig_t *how) {
  cudaLaunchKernelEx(how, from_seed, x, y, -FLT_MAX);
}
// CHECK: launched_with_pack model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
