// Code that this build leaves out counts as a reader of a result.
// RUN: %exits 1 %list check %s -- > %t.report
// RUN: %{findings}

#include <cfloat>
#include <cstdio>

#define DEBUG(...)

__global__ void tested_under_an_if(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: unsafe fix: code that this build leaves out also reads the result at left-out.cu:[[@LINE+3]]
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
#ifdef ZERO_IF_EMPTY
  if (m == -FLT_MAX) m = 0;
#endif
  *out = m;
}

__global__ void copy_in_a_dropped_argument(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: unsafe fix: code that this build leaves out also reads the result at left-out.cu:[[@LINE+3]]
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  const float top = m;
  DEBUG(out[1] = top * n;)
  *out = top;
}

__global__ void step_into_another_variable(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: unsafe fix: code that this build leaves out also reads the result at left-out.cu:[[@LINE+3]]
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
#ifdef SCALE
  float wider = fmaxf(m, x[n]);
  out[1] = wider * n;
#endif
  *out = m;
}

__global__ void harmless(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
#ifdef WHOLE_WARP
  m = fmaxf(m, __shfl_xor_sync(~0u, m, 16));
  printf("%d: %f\n", n, m);
  settings.m += 1;
#endif
#if 0
  m *= 2;
#endif
  *out = m;
}

__global__ void never_built_together(const float *x, int n, float *out) {
  float m;
#ifndef FIRST_ONLY
  m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
#else
  m = x[0];
  m *= 2;
#endif
  *out = m;
}

__global__ void retry_loop(const float *x, float *out) {
  const float v = x[threadIdx.x];
  int old = *(int *)out;
  while (v > __int_as_float(old)) old = atomicCAS((int *)out, old, __float_as_int(v));
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix:
  DEBUG(printf("%d\n", old);)
}
