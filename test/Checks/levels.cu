// The level of each kind of finding.
// RUN: %exits 1 %list check --cuda-path=none %s -- > %t.report
// RUN: FileCheck %s --input-file=%t.report --implicit-check-not=warning:

#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>

float tiny(const float *y, const float *z, int count) {
  float m = FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (error)
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return m;
}

float tiny_under_a_divisor(const float *y, const float *z, int count) {
  float m = FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (warning)
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return 1 / m;
}

float limit(const float *y, const float *z, int count) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [finite-seed] (warning)
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return m;
}

float zero_for_a_maximum(const float *y, const float *z, int count) {
  float m = 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (note)
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return m;
}

float zero_for_logarithms(const float *y, const float *z, int count) {
  float m = 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (warning)
  for (int k = 0; k < count; ++k) m = fmaxf(m, logf(y[k]));
  return m;
}

float zero_for_a_minimum(const float *y, const float *z, int count) {
  float m = 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (warning)
  for (int k = 0; k < count; ++k) m = fminf(m, y[k]);
  return m;
}

float hand_picked(const float *y, const float *z, int count) {
  float m = -5000;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (note)
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return m;
}

float shift_that_scores_can_pass(const float *y, const float *z, int count) {
  float m = -5000;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (warning)
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return expf(y[0] - m);
}

float shift_beyond_all_scores(const float *y, const float *z, int count) {
  float m = -1e20f;
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return expf(y[0] - m);
}

float ternary(const float *y, const float *z, int count) {
  float m = y[0];
  for (int k = 0; k < count; ++k) m = m < y[k] ? m : y[k];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [nan-order] (warning)
  return m;
}

float printed_error(const float *y, const float *z, int count) {
  float m = 0;
  for (int k = 0; k < count; ++k) m = fmaxf(m, fabsf(y[k] - z[k]));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [nan-drop] (warning)
  printf("%g", m);
  return 0;
}

float tested_error(const float *y, const float *z, int count) {
  float m = 0;
  for (int k = 0; k < count; ++k) m = fmaxf(m, fabsf(y[k] - z[k]));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [nan-drop] (error)
  return m > 1e-4f;
}

float residual(const float *y, const float *z, int count) {
  float m = 0;
  for (int k = 0; k < count; ++k) m = fmaxf(m, fabsf(y[k]));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [nan-drop] (error)
  if (m > z[0]) exit(1);
  return 0;
}

float size_that_picks_a_scale(const float *y, const float *z, int count) {
  float m = 0;
  for (int k = 0; k < count; ++k) m = fmaxf(m, fabsf(y[k]));
  return m > 448 ? 2 : 1;
}

float tested_for_nan(const float *y, const float *z, int count) {
  float m = -INFINITY;
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [nan-drop] (error)
  return std::isnan(m);
}

float tested_for_no_elements(const float *y, const float *z, int count) {
  float m = -INFINITY;
  for (int k = 0; k < count; ++k) m = fmaxf(m, y[k]);
  return std::isfinite(m) ? m : 0;
}

float lone(float a, float b) { return a > b ? a : b; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [nan-order] (note)

float lone_with_nan_in_sight(float a, float b, bool known) {
  float reading = known ? a : NAN;
  return reading > b ? reading : b;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [nan-order] (warning)
}

__device__ float across_block(float mine) {
  __shared__ float part[8];
  for (int d = 16; d; d /= 2) mine = fmaxf(mine, __shfl_xor_sync(~0u, mine, d));
  part[threadIdx.x / 32] = mine;
  __syncthreads();
  mine = threadIdx.x % 32 < 8 ? part[threadIdx.x % 32] : 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [wrong-seed] (warning)
  for (int d = 16; d; d /= 2) mine = fmaxf(mine, __shfl_xor_sync(~0u, mine, d));
  return mine;
}

__global__ void bits_of_input(const float *y, int *top) {
  atomicMax(top, __float_as_int(y[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [float-atomic] (error)
}

__global__ void bits_of_a_product(const float *y, const float *z, int *top) {
  atomicMax(top, __float_as_int(y[threadIdx.x] * z[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [float-atomic] (warning)
}

bool data_tested_first(const float *y, const float *z, int count) {
  for (int k = 0; k < count; ++k)
    if (std::isnan(y[k])) return false;
  float m = 0;
  for (int k = 0; k < count; ++k) m = fmaxf(m, fabsf(y[k] - z[k]));
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-drop] (note)
  return m < 1e-4f;
}

bool sum_has_a_limit_too(const float *y, const float *z, int count) {
  float m = 0, total = 0;
  for (int k = 0; k < count; ++k) {
    float gap = fabsf(y[k] - z[k]);
    m = fmaxf(m, gap);
    // CHECK: :[[@LINE-1]]:{{.*}} [nan-drop] (warning)
    total += gap;
  }
  return m < 1e-4f && total < 1e-3f;
}

__device__ float corners(float x, float y) {
  float corner[4] = {x + y, x - y, y - x, x * y}, m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} [finite-seed] (note)
  for (int k = 0; k < 4; ++k) m = fmaxf(m, corner[k]);
  return m;
}

__device__ float small_window(const float *y, float scale) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} [finite-seed] (warning)
  for (int k = 0; k < 4; ++k) m = fmaxf(m, scale * y[k]);
  return m;
}

__device__ float corners_as_points(float3 centre, float half) {
  float3 corner[2];
  for (int k = 0; k < 2; ++k) corner[k] = make_float3(centre.x + k * half, 0, 0);
  float m = FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} [finite-seed] (note)
  for (int k = 0; k < 2; ++k) m = fminf(m, corner[k].x);
  return m;
}

__device__ float within_a_radius(const float *distance, int count, float radius) {
  float best = radius * radius;
  for (int k = 0; k < count; ++k)
    if (distance[k] < best) best = distance[k];
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (note)
  return best;
}

__device__ float from_the_first(const float *distance, int count) {
  float best = distance[0] * distance[0];
  for (int k = 1; k < count; ++k)
    if (distance[k] < best) best = distance[k];
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (warning)
  return best;
}

template <class T> unsigned long longest_row(const T *lengths, int count) {
  T most = lengths[0];
  for (int k = 1; k < count; ++k) most = most > lengths[k] ? most : lengths[k];
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (note)
  unsigned long longest = most;
  return longest;
}

__global__ void floors_a_column(float *image, int pitch, int rows, float floor) {
  int at = threadIdx.x;
  for (int row = 0; row < 16; ++row) {
    if (row >= rows) break;
    if (image[at] < floor) image[at] = floor;
    // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (note)
    at += pitch;
  }
}

void of_each_column(float *top, const float *image, int width, int rows) {
  for (int row = 0; row < rows; ++row)
    for (int x = 0; x < width; ++x)
      if (top[x] < image[row * width + x]) top[x] = image[row * width + x];
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (warning)
}

void running_top(float *top, const float *x, int count) {
  for (int k = 0; k < count; ++k) top[k + 1] = top[k] > x[2 * k] ? top[k] : x[2 * k];
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (warning)
}

void of_each_group(float *top, const float *x, const int *group, int count) {
  for (int k = 0; k < count; ++k)
    if (top[group[k]] < x[k]) top[group[k]] = x[k];
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (warning)
}

#include <thrust/reduce.h>
template <bool IsMax> struct Extreme {
  __device__ float operator()(float a, float b) const {
    if (IsMax) return fmaxf(a, b);
    return fminf(a, b);
  }
};
// Only the branch for a minimum is taken, and infinity is the right seed for that.
float by_a_flag_of_the_class(const float *x, int count) {
  return thrust::reduce(x, x + count, INFINITY, Extreme<false>());
}
float from_the_wrong_end(const float *x, int count) {
  return thrust::reduce(x, x + count, FLT_MIN, Extreme<true>());
  // CHECK: :[[@LINE-1]]:{{.*}} max reduction {{.*}} [wrong-seed] (error)
}

bool eliminates(float *a, int size, int column) {
  int pivot = column;
  float best = 0;
  for (int row = column; row < size; ++row)
    if (fabsf(a[row * size + column]) > best) best = fabsf(a[row * size + column]), pivot = row;
  if (best < 1e-10f) abort();
  a[pivot * size] = 1 / a[pivot * size + column];
  return true;
}

void names_the_worst(const float *residual, int count) {
  int at = 0;
  float worst = 0;
  for (int k = 0; k < count; ++k)
    if (fabsf(residual[k]) > worst) worst = fabsf(residual[k]), at = k;
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-drop] (error)
  if (worst > 1e-3f) printf("%d: %f", at, residual[at]), abort();
}

void widens_a_box(float *out, const float *needed) {
  float side[3] = {out[0], out[1], out[2]};
  for (int axis = 0; axis < 3; ++axis)
    if (2 * needed[axis + 1] > side[axis]) side[axis] = 2 * needed[axis + 1];
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (note)
  *out = side[0] * side[1] * side[2];
}

void of_each_run(float *top, const float *x, const bool *is_last, int count) {
  for (int k = 0, run = 0; k < count; ++k) {
    if (top[run] < x[k]) top[run] = x[k];
    // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (warning)
    if (is_last[k]) ++run;
  }
}

void of_each_run_by_a_jump(float *top, const float *x, const bool *is_last, int count) {
  for (int k = 0, run = 0; k < count; ++k) {
    if (top[run] < x[k]) top[run] = x[k];
    // CHECK: :[[@LINE-1]]:{{.*}} [nan-order] (warning)
    if (!is_last[k]) continue;
    ++run;
  }
}

void copies_the_worst(const float *residual, int count, float *found) {
  int at = 0;
  float worst = 0;
  for (int k = 0; k < count; ++k)
    if (fabsf(residual[k]) > worst) worst = fabsf(residual[k]), at = k;
  // CHECK: :[[@LINE-1]]:{{.*}} [nan-drop] (error)
  *found = residual[at];
  if (worst > 1e-3f) abort();
}
