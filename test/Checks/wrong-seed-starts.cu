// Accumulators that start from no seed at all, or from one that is no ordinary constant.
// RUN: %exits 1 %list check --cuda-path=none --select=wrong-seed %s -- > %t.report
// RUN: FileCheck %s --input-file=%t.report --implicit-check-not=warning:

#include <cfloat>
#include <cmath>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <limits>
#include <type_traits>

__device__ double never_set(const double *y, int rows, int columns) {
  double least;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: min reduction starts from a variable that was never set [wrong-seed] (error)
  for (int r = 0; r < rows; ++r)
    for (int c = 0; c < columns; ++c) least = y[r * columns + c] < least ? y[r * columns + c] : least;
  return least;
}

__device__ float set_by_first_element(const float *y, int count) {
  float top;
  for (int k = 0; k < count; ++k) top = k == 0 ? y[k] : fmaxf(top, y[k]);
  return top;
}

__device__ float set_in_another_build(const float *y, int count) {
  float top;
#ifdef SEEDED
  top = -INFINITY;
#endif
  for (int k = 0; k < count; ++k) top = fmaxf(top, y[k]);
  return top;
}

__device__ float zero_is_replaced(const float *y, int count) {
  float top = 0;
  for (int k = 0; k < count; ++k)
    if (k > 0) top = fmaxf(top, y[k]);
    else top = y[k];
  return top;
}

__device__ float wrong_end(const float *y, int count) {
  float least = std::numeric_limits<float>::lowest();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: min reduction starts from {{.*}}, which ordinary values never beat [wrong-seed] (error)
  // CHECK: note: [1, 2] would give -3.4028235e+38 instead of 1
  for (int k = 0; k < count; ++k) least = fminf(least, y[k]);
  return least;
}

__device__ float large_floor(const float *y, int count) {
  float top = 100000;
  for (int k = 0; k < count; ++k) top = fmaxf(top, y[k]);
  return top;
}

__device__ float written_out(float3 p) {
  float top = FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: max reduction starts from FLT_MIN{{.*}} [wrong-seed] (error)
  top = fmaxf(top, p.x);
  top = fmaxf(top, p.y);
  return fmaxf(top, p.z);
}

__device__ float floor_under_a_divisor(float a, float b) { return a / fmaxf(fmaxf(a, b), FLT_MIN); }

__device__ float recursive(const float *y, int count) {
  if (count == 0) return FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: max reduction starts from FLT_MIN{{.*}} [wrong-seed] (error)
  return fmaxf(recursive(y, count - 1), y[count - 1]);
}

__device__ void best_three(const float *y, int count, float *list) {
  for (int place = 0; place < 3; ++place) list[place] = FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: max reduction starts from FLT_MIN{{.*}} [wrong-seed] (error)
  for (int k = 0; k < count; ++k) {
    float moving = y[k];
    for (int place = 0; place < 3; ++place)
      if (list[place] < moving) {
        float old = list[place];
        list[place] = moving;
        moving = old;
      }
  }
}

__device__ float padding_overflows_beside_a_finite_seed(const __half *y, int count) {
  float top = -1e8f;
  for (int k = 0; k < 8; ++k) top = fmaxf(top, __half2float(k < count ? y[k] : __float2half(-1e8f)));
  return expf(__half2float(y[0]) - top);
}

template <class T> __device__ T below_all() { return -INFINITY; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: an infinity becomes 'unsigned int' here, which is undefined [wrong-seed] (warning)
template <class T> __device__ T above_all() { return std::is_integral<T>::value ? T(255) : T(INFINITY); }
__global__ void fill(float *a, unsigned *b) {
  a[0] = below_all<float>(), a[1] = above_all<float>();
  b[0] = below_all<unsigned>(), b[1] = above_all<unsigned>();
}

void pad(__nv_bfloat16 *tail, float *wide) {
  *tail = std::numeric_limits<__nv_bfloat16>::max();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: this limit is 0: numeric_limits does not know {{.*}} [wrong-seed] (warning)
  *wide = std::numeric_limits<float>::max();
}
