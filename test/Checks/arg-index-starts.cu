// Where an index starts, and what becomes of it.
// RUN: %exits 1 %list check --cuda-path=none --select=arg-index,wrong-seed %s -- > %t.report
// RUN: FileCheck %s --input-file=%t.report --implicit-check-not=warning:

#include <cfloat>
#include <cmath>

__device__ int returned(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where = -1;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: argmin can return its sentinel index [arg-index] (warning)
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return where;
}

__device__ int subscript(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where = -1;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: argmin can return its sentinel index [arg-index] (error)
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return name[2 * where];
}

__device__ int tested(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where = -1;
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return where < 0 ? 0 : name[where];
}

__device__ int unset(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: argmin can return an index that was never set [arg-index] (error)
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return name[where];
}

__device__ int past_the_end(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where = count;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: argmin can return the index past its last element [arg-index] (warning)
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return where;
}

__device__ int past_the_end_and_tested(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where = count;
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return where < count ? name[where] : 0;
}

__device__ int first_element(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where = 0;
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return name[where];
}

__device__ int under_a_test_of_the_value(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where = -1;
  // CHECK: :[[@LINE-1]]:{{.*}} [arg-index] (note)
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k;
  return least < 2 ? name[where] : 0;
}

__device__ int under_a_flag(const float *d, const int *name, int count) {
  float least = INFINITY;
  int where;
  bool any = false;
  for (int k = 0; k < count; ++k)
    if (d[k] < least) least = d[k], where = k, any = true;
  return any ? name[where] : 0;
}

__device__ int from_zero(const float *score, int count) {
  float top = 0;
  // CHECK: :[[@LINE-1]]:{{.*}} [wrong-seed] (note)
  int where = -1;
  // CHECK: :[[@LINE-1]]:{{.*}} [arg-index] (note)
  for (int k = 0; k < count; ++k)
    if (score[k] > top) top = score[k], where = k;
  return where;
}

// RUN: %exits 1 %infimum fix --unsafe --diff --cuda-path=none --no-trials %s -- | FileCheck %s --check-prefix=FIXED
__device__ int largest_magnitude(const float *y, int count) {
  float size = -FLT_MAX;
  // FIXED: +  float size = infimum::max_identity<float>();
  int where = -1;
  // CHECK: :[[@LINE-1]]:{{.*}} [arg-index] (warning)
  for (int k = 0; k < count; ++k)
    if (fabsf(y[k]) > size) size = fabsf(y[k]), where = k;
  return where;
}
