// RUN: %exits 1 %list check --cuda-path=none --select=skipped-step %s -- > %t.report
// RUN: FileCheck %s --input-file=%t.report --implicit-check-not=warning:

#include <cfloat>
#include <cmath>

__device__ float2 extent(const float *y, int count) {
  float top = -INFINITY, bottom = INFINITY;
  for (int k = 0; k < count; ++k) {
    const float value = y[k];
    if (value > top)
      top = value;
    else if (bottom > value)
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: min reduction never sees an element that is a new max [skipped-step] (error)
    // CHECK: note: [1, 2, 3] would give inf instead of 1
      bottom = value;
  }
  return make_float2(bottom, top);
}

__device__ float2 from_one_value(const float *y, int count) {
  float top = 1, bottom = 1;
  for (int k = 0; k < count; ++k)
    if (y[k] > top) top = y[k];
    else if (y[k] < bottom) bottom = y[k];
  return make_float2(bottom, top);
}

__device__ float2 of_two_arrays(const float *y, const float *z, int count) {
  float top = -INFINITY, bottom = INFINITY;
  for (int k = 0; k < count; ++k)
    if (y[k] > top) top = y[k];
    else if (z[k] < bottom) bottom = z[k];
  return make_float2(bottom, top);
}

__device__ float2 from_the_first_element(const float *y, int count) {
  float top = -INFINITY, bottom = INFINITY;
  if (count > 0) top = bottom = y[0];
  for (int k = 1; k < count; ++k)
    if (y[k] > top) top = y[k];
    else if (y[k] < bottom) bottom = y[k];
  return make_float2(bottom, top);
}

__device__ float2 made_up_for(const float *y, int count) {
  float top = -INFINITY, bottom = INFINITY;
  for (int k = 0; k < count; ++k)
    if (y[k] > top) top = y[k];
    else if (y[k] < bottom) bottom = y[k];
  return make_float2(fminf(bottom, y[0]), top);
}
