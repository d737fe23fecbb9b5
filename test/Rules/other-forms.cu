// Uses of a result that only another build has.
// RUN: %{model} %s -- | %{verdicts}

#include <cfloat>
#include <cmath>

#ifdef SCALED
#define FINISH(v) ((v) * 0.5f)
#define TRADE(v) __shfl_xor((v), 1)
constexpr bool kCentre = true;
static float finish(float value) { return 1 / value; }
static __device__ float spread(float v) { v = fmaxf(v, __shfl_xor(v, 1)); return v; }
#else
#define FINISH(v) (v)
#define TRADE(v) __shfl_xor_sync(~0u, (v), 1)
constexpr bool kCentre = false;
static float finish(float v) { return v; }
static __device__ float spread(float v) { return fmaxf(v, __shfl_xor_sync(~0u, v, 1)); }
#endif
#define STORE(out, v) *(out) = FINISH(v)
constexpr bool kNever = false;

float through_macro(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule read-by-other-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return FINISH(m);
}

void through_nested_macro(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule read-by-other-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  STORE(out, m);
}

float through_function(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule read-by-other-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return finish(m);
}

__global__ void each_form_only_reduces(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = spread(fmaxf(m, TRADE(m)));
}

float under_constant(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule read-by-other-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  if (kCentre) return x[0] - m * 2;
  return m;
}

float constant_is_the_same_in_all_builds(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return kNever ? m * 0 : m;
}

template <bool Centres> static float emit(float v) { return Centres ? v * 0 : v; }
float under_template_argument(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule read-by-other-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return emit<kCentre>(m);
}

struct Plain { static float of(float v) { return v; } };
struct Fraction { static float of(float v) { return v - truncf(v); } };
#ifdef SCALED
using Format = Fraction;
#else
using Format = Plain;
#endif
float through_alias(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule read-by-other-build:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return Format::of(m);
}

#ifndef WEIGHT
#define WEIGHT 1
#endif
float times_setting(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule makes-nan:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m * WEIGHT;
}
