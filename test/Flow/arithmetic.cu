// Calls that compute. A graph lists its operations in the order in which they run.
// RUN: %{describe} model uses graph edits | %{match}

#include <algorithm>
#include <cmath>
#include <cuda_fp16.h>

// The largest of nine elements, each of which is worked out from v = x[i].
#define LARGEST(element)                                                                           \
  for (int i = 0; i < 9; ++i) {                                                                    \
    float v = x[i];                                                                                \
    *y = fmaxf(*y, element);                                                                       \
  }

// ROW: fabsf
__global__ void absolute(const float *x, float *y) { LARGEST(fabsf(v)) }
// CHECK: absolute graph: abs max

// ROW: sqrtf
__global__ void root(const float *x, float *y) { LARGEST(sqrtf(v)) }
// CHECK: root graph: root max

// ROW: rsqrtf
__global__ void reciprocal_root(const float *x, float *y) { LARGEST(rsqrtf(v)) }
// CHECK: reciprocal_root graph: root 1 divide max

// ROW: expm1f
__global__ void exp_less_one(const float *x, float *y) { LARGEST(expm1f(v)) }
// CHECK: exp_less_one graph: exp 1 subtract max

// ROW: logf
__global__ void logarithm(const float *x, float *y) { LARGEST(logf(v)) }
// CHECK: logarithm graph: log max

// ROW: log1pf
__global__ void log_of_one_more(const float *x, float *y) { LARGEST(log1pf(v)) }
// CHECK: log_of_one_more graph: 1 add log max

// ROW: tanhf
__global__ void saturating(const float *x, float *y) { LARGEST(tanhf(v)) }
// CHECK: saturating graph: saturate max

// ROW: cosf
__global__ void periodic(const float *x, float *y) { LARGEST(cosf(v)) }
// CHECK: periodic graph: periodic max

// ROW: floorf
__global__ void rounded(const float *x, float *y) { LARGEST(floorf(v)) }
// CHECK: rounded graph: round max

// ROW: expf
__global__ void exponential(const float *x, float *y) { LARGEST(expf(v)) }
// CHECK: exponential graph: exp max

// ROW: hypotf
__global__ void length(const float *x, float *y) { LARGEST(hypotf(v, x[9])) }
// CHECK: length graph: magnitude max

// ROW: __fadd_rn
__global__ void sum(const float *x, float *y) { LARGEST(__fadd_rn(v, x[9])) }
// CHECK: sum graph: add max

// ROW: __fsub_rn
__global__ void difference(const float *x, float *y) { LARGEST(__fsub_rn(v, x[9])) }
// CHECK: difference graph: subtract max

// ROW: __fmul_rn
__global__ void product(const float *x, float *y) { LARGEST(__fmul_rn(v, x[9])) }
// CHECK: product graph: multiply max

// ROW: __fdividef
__global__ void quotient(const float *x, float *y) { LARGEST(__fdividef(v, x[9])) }
// CHECK: quotient graph: divide max

// ROW: __hneg
__global__ void negated(const float *x, float *y) { LARGEST(__half2float(__hneg(v))) }
// CHECK: negated graph: negate max

// ROW: fmaf
__global__ void fused(const float *x, float *y) { LARGEST(fmaf(v, x[9], x[10])) }
// CHECK: fused graph: multiply add max

// ROW: powf
// An even power is never negative.
__global__ void even_power(const float *x, float *y) { LARGEST(powf(v, 2.0f)) }
// CHECK: even_power graph: 2 magnitude max

// ROW: powf
// An odd one has the sign of its base.
__global__ void odd_power(const float *x, float *y) { LARGEST(powf(v, 3.0f)) }
// CHECK: odd_power graph: 3 magnitude multiply max

// ROW: powf
__global__ void power_of_two(const float *x, float *y) { LARGEST(powf(2.0f, v)) }
// CHECK: power_of_two graph: 2 exp max

// ROW: std::clamp
// It gives its operand, or one of the bounds. It is no step, and a bound is no seed.
__global__ void clamped(const float *x, float *y) { LARGEST(std::clamp(v, -2.0f, 3.0f)) }
// CHECK: clamped model: max reduction; step call (skips NaN)
// CHECK: clamped graph: -2 3 round max

// Tests of one value.

// ROW: isnan
__global__ void tested_for_nan(const float *x, bool *y) { *y = isnan(fmaxf(x[0], x[1])); }
// CHECK: tested_for_nan uses: is-nan

// ROW: isinf
__global__ void tested_for_infinity(const float *x, bool *y) { *y = isinf(fmaxf(x[0], x[1])); }
// CHECK: tested_for_infinity uses: is-infinite

// ROW: isfinite
__global__ void tested_for_finite(const float *x, bool *y) { *y = isfinite(fmaxf(x[0], x[1])); }
// CHECK: tested_for_finite uses: is-finite

// ROW: signbit
__global__ void tested_for_sign(const float *x, bool *y) { *y = signbit(fmaxf(x[0], x[1])); }
// CHECK: tested_for_sign uses: sign-bit

// Comparisons. A choice by an ordering is a step, which shows its direction. A guard shows whether it
// admits a tie: v / v is NaN only if v may be 0, and the fix then has to skip that NaN.

// ROW: __hlt
__global__ void less(const half *x, half *y) { *y = __hlt(x[0], x[1]) ? x[0] : x[1]; }
// CHECK: less model: min; step choice (NaN by order)

// ROW: __hle
__global__ void less_or_equal(const half *x, half *y) { *y = __hle(x[0], x[1]) ? x[0] : x[1]; }
// CHECK: less_or_equal model: min; step choice (NaN by order)

// ROW: __hgt
__global__ void greater(const half *x, half *y) { *y = __hgt(x[0], x[1]) ? x[0] : x[1]; }
// CHECK: greater model: max; step choice (NaN by order)

// ROW: __hge
__global__ void greater_or_equal(const half *x, half *y) { *y = __hge(x[0], x[1]) ? x[0] : x[1]; }
// CHECK: greater_or_equal model: max; step choice (NaN by order)

// ROW: __hlt
__global__ void below_zero(const half *x, float *y) {
  float m = -INFINITY;
  for (int i = 0; i < 9; ++i) {
    half v = x[i];
    float element = __hlt(v, half(0.0f)) ? float(v) / float(v) : 1.0f;
    m = m > element ? m : element;
  }
  *y = m;
}
// CHECK: below_zero edits: infimum::maximum(m, element)

// ROW: __hle
__global__ void up_to_zero(const half *x, float *y) {
  float m = -INFINITY;
  for (int i = 0; i < 9; ++i) {
    half v = x[i];
    float element = __hle(v, half(0.0f)) ? float(v) / float(v) : 1.0f;
    m = m > element ? m : element;
  }
  *y = m;
}
// CHECK: up_to_zero edits: infimum::maximum_number(m, element)

// ROW: __hgt
__global__ void above_zero(const half *x, float *y) {
  float m = -INFINITY;
  for (int i = 0; i < 9; ++i) {
    half v = x[i];
    float element = __hgt(v, half(0.0f)) ? float(v) / float(v) : 1.0f;
    m = m > element ? m : element;
  }
  *y = m;
}
// CHECK: above_zero edits: infimum::maximum(m, element)

// ROW: __hge
__global__ void from_zero(const half *x, float *y) {
  float m = -INFINITY;
  for (int i = 0; i < 9; ++i) {
    half v = x[i];
    float element = __hge(v, half(0.0f)) ? float(v) / float(v) : 1.0f;
    m = m > element ? m : element;
  }
  *y = m;
}
// CHECK: from_zero edits: infimum::maximum_number(m, element)

// ROW: __heq
__global__ void at_zero(const half *x, float *y) {
  float m = -INFINITY;
  for (int i = 0; i < 9; ++i) {
    half v = x[i];
    float element = __heq(v, half(0.0f)) ? float(v) / float(v) : 1.0f;
    m = m > element ? m : element;
  }
  *y = m;
}
// CHECK: at_zero edits: infimum::maximum_number(m, element)

// ROW: __hneu
__global__ void not_at_zero(const half *x, float *y) {
  float m = -INFINITY;
  for (int i = 0; i < 9; ++i) {
    half v = x[i];
    float element = __hneu(v, half(0.0f)) ? float(v) / float(v) : 1.0f;
    m = m > element ? m : element;
  }
  *y = m;
}
// CHECK: not_at_zero edits: infimum::maximum(m, element)
