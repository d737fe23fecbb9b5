// A finite seed is kept only if another build has an infinity in its very place.
// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=kept: < %t.report

#include <cfloat>
#include <cmath>
#include <limits>

#define FOLD for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]); return m
#define UNBOUNDED (1.0f / 0.0f)

#if defined(EXACT)
#  ifdef __CUDA_ARCH__
#    define LOW __int_as_float(0xff800000)
#  else
#    define LOW (-UNBOUNDED)
#  endif
#  define NEG_INF_OR_SO (-1e38f)
#  define TOP INFINITY
constexpr float Floor = -std::numeric_limits<float>::infinity();
#else
#  ifndef NARROW
#    define LOW (-FLT_MAX)
#  endif
#  define NEG_INF_OR_SO (-FLT_MAX)
#  define BOTTOM (-FLT_MAX)
constexpr float Floor = -FLT_MAX;
// KEPT: :[[@LINE-1]]:{{.*}} kept: the finite seed is the compile-time alternative
#endif

float nested_arms(const float *x, int n) { float m = LOW; FOLD; }
// KEPT: :[[@LINE-1]]:{{.*}} kept: the finite seed is the compile-time alternative
float constant(const float *x, int n) { float m = Floor; FOLD; }
float infinite_in_name_only(const float *x, int n) { float m = NEG_INF_OR_SO; FOLD; }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
float infinity_for_another_name(const float *x, int n) { float m = BOTTOM; FOLD; }
// CHECK: :[[@LINE-1]]:{{.*}} warning:

float same_variable(const float *x, int n) {
#ifdef EXACT
  float m = -UNBOUNDED;
#else
  float m = -FLT_MAX;
  // KEPT: :[[@LINE-1]]:{{.*}} kept: the finite seed is the compile-time alternative
#endif
  FOLD;
}

float value_alone(const float *x, int n) {
  float m =
#ifndef EXACT
      -FLT_MAX;
  // KEPT: :[[@LINE-1]]:{{.*}} kept: the finite seed is the compile-time alternative
#else
      -HUGE_VALF;
#endif
  FOLD;
}

float another_variable(const float *x, int n) {
#ifdef EXACT
  float m = x[0], limit = -INFINITY;
#else
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
#endif
  FOLD;
}

#ifdef EXACT
float whole_function(const float *x, int n) { float m = -INFINITY; FOLD; }
#else
float whole_function(const float *x, int n) { float m = -FLT_MAX; FOLD; }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
#endif

template <bool Exact> float branches(const float *x, int n) {
  float m;
  if constexpr (Exact) m = -INFINITY;
  else m = -FLT_MAX;
  // KEPT: :[[@LINE-1]]:{{.*}} kept: the finite seed is the compile-time alternative
  FOLD;
}
template float branches<false>(const float *, int);

template <bool Least> float opposite_end(const float *x, int n) {
  float m = Least ? INFINITY : -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  FOLD;
}
template float opposite_end<false>(const float *, int);
