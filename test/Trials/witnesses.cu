// Each kind of fault is shown by a call of the user's own function.
// RUN: %{alone} && %exits 1 %list check --cuda-path=none witnesses.cu | FileCheck %s

#include <cfloat>
#include <cmath>
#include <cub/cub.cuh>
#include <cuda_fp16.h>
#include <vector>

__global__ void peak(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: note: peak(x = [-inf], n = 1) stores -3.4028235e+38 in out[0]; after the fix, -inf
  for (int i = 0; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: note: peak(x = [nan, [[NEXT:[0-9.]+]]], n = 2) stores [[NEXT]] in out[0]; after the fix, nan
  *out = m;
}

double on_the_host(const std::vector<double> &values) {
  double m = DBL_MIN;
  // CHECK: note: on_the_host(values = [-2], values.size() = 1) returns 2.2250738585072014e-308; after the fix, -2
  for (double each : values) m = fmax(m, each);
  return m;
}

struct Rows {
  const float2 *points;
  const int *starts;
  int mode;
};
// The step needs one value of a flag, and offsets that rise.
__global__ void steered(Rows rows, float *out) {
  if (rows.mode != 7) return;
  float m = FLT_MAX;
  // CHECK: note: steered(rows.mode = 7, rows.starts = [0, 1], rows.points[0].y = inf) stores 3.4028235e+38 in out[0]; after the fix, inf
  for (int i = rows.starts[0]; i < rows.starts[1]; ++i) m = fminf(m, rows.points[i].y);
  *out = m;
}

// A smaller block would read shared memory that no thread has set.
__global__ void needs_its_block(const float *x, int n, float *out) {
  __shared__ float tile[128];
  tile[threadIdx.x] = threadIdx.x < n ? x[threadIdx.x] : -FLT_MAX;
  // CHECK: note: needs_its_block<<<1, 128>>>(x = [-inf], n = 1) stores -3.4028235e+38 in out[0]; after the fix, -inf
  for (int step = 64; step > 0; step /= 2) {
    __syncthreads();
    if (threadIdx.x < step) tile[threadIdx.x] = fmaxf(tile[threadIdx.x], tile[threadIdx.x + step]);
  }
  if (threadIdx.x == 0) *out = tile[0];
}

__device__ float over_warp(float v) {
  for (int step = 16; step > 0; step /= 2) {
    float other = __shfl_xor_sync(~0u, v, step);
    v = v > other ? v : other;
    // CHECK: note: over_warp<<<1, 32>>>(v = [nan, {{.*}}) returns 9{{[.0-9]*}} in result[0]; after the fix, nan
  }
  return v;
}

template <class T, class Index, int Block> __global__ void no_instance(const T *x, Index n, T *out) {
  T m = -FLT_MAX;
  // CHECK: note: no_instance<float, int, 32>(x = [-inf], n = 1) stores -3.4028235e+38 in out[0]; after the fix, -inf
  for (Index i = 0; i < n; i += Block) m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void in_half(const __half *x, int n, __half *out) {
  __half m = __float2half(-65504.0f);
  // CHECK: note: in_half(x = [-inf], n = 1) stores -65504 in out[0]; after the fix, -inf
  for (int i = 0; i < n; ++i) m = __hmax(m, x[i]);
  *out = m;
}

void launcher(const float *x, int n, float *out) {
  size_t bytes = 0;
  void *scratch = nullptr;
  for (int pass = 0; pass < 2; ++pass) {
    cub::DeviceReduce::Min(scratch, bytes, x, out, n);
    // CHECK: note: launcher(x = [inf], n = 1) stores 3.4028235e+38 in out[0]; after the fix, inf
    if (!scratch) cudaMalloc(&scratch, bytes);
  }
}

__global__ void on_bits(const float *x, float *slot) {
  atomicMax(reinterpret_cast<int *>(slot), __float_as_int(x[0]));
  // CHECK: note: on_bits(x = [-{{.*}}], slot = [-{{.*}}]) stores -{{.*}} in slot[0]; after the fix, -
}

__global__ void argmax(const float *x, int n, int *where) {
  float best = -INFINITY;
  int at = -1;
  // CHECK: note: argmax(x = [-inf], n = 1) stores -1 in where[0]; after the fix, 0
  for (int i = 0; i < n; ++i)
    if (x[i] > best) { best = x[i]; at = i; }
  *where = at;
}

bool matches(const float *got, const float *want, int n) {
  float worst = 0;
  for (int i = 0; i < n; ++i) worst = fmaxf(worst, fabsf(got[i] - want[i]));
  // CHECK: note: matches(got = [nan], want = [{{.*}}], n = 1) returns 1; after the fix, 0
  return worst < 1e-5f;
}

// Each of two fixes in one function gets a witness of its own.
void extent(const float *x, const float *y, int n, float *low, float *high) {
  float least = FLT_MAX;
  // CHECK: note: extent(x = [inf], {{.*}}) stores 3.4028235e+38 in low[0]; after the fix, inf
  float most = -FLT_MAX;
  // CHECK: note: extent({{.*}}, y = [-inf], n = 1) stores -3.4028235e+38 in high[0]; after the fix, -inf
  for (int i = 0; i < n; ++i) {
    least = fminf(least, x[i]);
    most = fmaxf(most, y[i]);
  }
  *low = least;
  *high = most;
}

// Neither end of the row reaches the reduction.
void middle_of_three(const float *xyz, int n, float *out) {
  float m = xyz[1];
  out[1] = xyz[0] + xyz[3 * n - 1];
  // CHECK: note: middle_of_three(xyz = [{{.*}}nan{{.*}}) stores {{[0-9.]+}} in out[0]; after the fix, nan
  for (int i = 1; i < n; ++i) m = m > xyz[3 * i + 1] ? m : xyz[3 * i + 1];
  out[0] = m;
}

// The step needs a free place in a table, and a box around the origin.
__global__ void guarded(const int *owner, const float *box, const float *x, int n, float *out) {
  const float *sides = box + 4 * threadIdx.x;
  if (owner[0] >= 0 || sides[0] > 0 || sides[1] > 0 || sides[2] < 0 || sides[3] < 0) return;
  float m = -FLT_MAX;
  // CHECK: note: guarded<<<1, 32>>>(owner = [-1], {{.*}}) stores -3.4028235e+38 in out[0]; after the fix, -inf
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}

// With no elements the result changes too, but that is not the fault.
__global__ void above_limit(const float *x, int n, int *out) {
  float m = FLT_MIN;
  // CHECK: note: above_limit<<<1, 32>>>(x = [-2], n = 1) stores 1 in out[0]; after the fix, 0
  for (int i = threadIdx.x; i < n; i += 32) m = fmaxf(m, x[i]);
  for (int step = 16; step > 0; step /= 2) m = fmaxf(m, __shfl_xor_sync(~0u, m, step));
  *out = m > -1;
}

// If all four are infinite, the difference is NaN.
float least_gap(const float *ends) {
  float m = FLT_MAX;
  // CHECK: note: least_gap(ends = [inf, {{.*}}]) returns 3.4028235e+38; after the fix, inf
  for (int i = 1; i < 4; ++i) m = fminf(m, ends[0] - ends[i]);
  return m;
}

// A NaN in the slot would show a difference too, but the finding is about negative values.
__global__ void on_bits_of_warp(const float *x, int n, float *slot) {
  float m = threadIdx.x < n ? x[threadIdx.x] : -INFINITY;
  for (int step = 16; step > 0; step /= 2) m = fmaxf(m, __shfl_xor_sync(~0u, m, step));
  if (threadIdx.x == 0) atomicMax(reinterpret_cast<int *>(slot), __float_as_int(m));
  // CHECK: note: on_bits_of_warp<<<1, 32>>>(x = [-0.5], n = 1, slot = [[[OLD:-[0-9.]+]]]) stores [[OLD]] in slot[0]; after the fix, -0.5
}

// The line that makes a function object has no operands to watch.
__global__ void named_functor(const float *x, int n, float *out) {
  cub::Max larger;
  // CHECK: note: named_functor(x = [{{.*}}nan{{.*}}], n = 2) stores {{[0-9.]+}} in out[0]; after the fix, nan
  float m = x[0];
  for (int i = 1; i < n; ++i) m = larger(m, x[i]);
  *out = m;
}
