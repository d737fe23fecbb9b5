// RUN: %exits 1 %list check --cuda-path=none --select=sentinel-mismatch %s -- > %t.report
// RUN: FileCheck %s --input-file=%t.report --implicit-check-not=warning:

#include <cfloat>
#include <cmath>

__device__ double hottest(const double *t, int count, double missing) {
  double top = -DBL_MAX;
  for (int k = 0; k < count; ++k) top = fmax(top, t[k]);
  return top != DBL_MIN ? top : missing;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: max reduction is tested for 2.2250738585072014e-308, but starts from -1.7976931348623157e+308 [sentinel-mismatch] (error)
}

__device__ bool reaches_any(const float *d, int count) {
  float least = 1e10f;
  for (int k = 0; k < count; ++k) least = fminf(least, d[k]);
  return least == FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: min reduction is tested for 3.4028235e+38, but starts from 1e+10 [sentinel-mismatch] (error)
}

__device__ bool tests_its_seed(const float *d, int count) {
  float least = FLT_MAX;
  for (int k = 0; k < count; ++k) least = fminf(least, d[k]);
  return least == FLT_MAX;
}

__device__ bool tests_for_a_datum(const float *d, int count) {
  float least = FLT_MAX;
  for (int k = 0; k < count; ++k) least = fminf(least, d[k]);
  return least == 0 || least == INFINITY;
}

__device__ float unless_missing(float best, float v) { return v == -1 ? best : fmaxf(v, best); }
__device__ bool all_missing(float4 p) {
  float top = -FLT_MAX;
  top = unless_missing(top, p.x);
  top = unless_missing(top, p.y);
  top = unless_missing(top, p.z);
  return top == FLT_MIN;
  // CHECK: :[[@LINE-1]]:{{.*}} [sentinel-mismatch] (error)
}
