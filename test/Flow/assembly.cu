// Steps in inline PTX, and other steps that the runtime cannot replace.
// RUN: %{describe} model uses verdicts | %{match}

#include <algorithm>
#include <cfloat>
#include <cub/cub.cuh>
#include <cuda_fp16.h>

__global__ void skipping(const float *x, float *y) {
  float m = FLT_MAX;
  for (int i = 0; i < 9; ++i) asm("min.ftz.f32 %0, %0, %1;" : "+f"(m) : "f"(x[i]));
  *y = m;
}
// CHECK: skipping model: min reduction; seed 3.4028235e+38 (limit); step call (skips NaN)
// CHECK: skipping verdicts: finite-seed safe

__global__ void three_operands(const float *x, float *y) {
  float m = -INFINITY;
  for (int i = 0; i < 9; ++i) asm("max.NaN.f32 %0, %1, %2, %3;" : "=f"(m) : "f"(m), "f"(x[i]), "f"(x[i + 9]));
  *y = m;
}
// CHECK: three_operands model: max reduction; seed -inf (identity); step call (propagates NaN); step call (propagates NaN)

__global__ void own_registers(const float *x, int n, float *y) {
  float m = threadIdx.x < n ? x[threadIdx.x] : -FLT_MAX;
  asm volatile("{ .reg .f32 other; .reg .pred there; // max.f64 is not run; nor is this\n"
               "again: shfl.sync.down.b32 other|there, %1, 1, 31, -1;\n"
               "  @there max.f32 other, other, %1;\n"
               "  mov.f32 %0, other; }" : "=f"(m) : "f"(m));
  *y = -m;
}
// CHECK: own_registers model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: own_registers uses: negate

__global__ void halves(const __half *x, __half *y) {
  __half m = __float2half(-65504);
  for (int i = 0; i < 9; ++i) {
    unsigned short bits;
    asm("max.f16 %0, %1, %2;" : "=h"(bits) : "h"(__half_as_ushort(m)), "h"(__half_as_ushort(x[i])));
    m = __ushort_as_half(bits);
  }
  *y = m;
}
// CHECK: halves model: max reduction; seed -65504 (limit); step call (skips NaN)

__global__ void bounded(const float *x, float *y) { asm("max.f32 %0, %1, 0f00000000;" : "=f"(*y) : "f"(*x)); }
// CHECK: bounded model: clamp; step call (skips NaN)

__global__ void on_bits(const float *x, float *y) {
  asm volatile("red.global.max.s32 [%0 + 4], %1;" ::"l"(y), "r"(__float_as_int(x[threadIdx.x])));
}
// CHECK: on_bits verdicts: float-atomic manual by rule no-drop-in

__global__ void on_bits_of_magnitude(const float *x, float *y) {
  asm volatile("red.global.max.s32 [%0], %1;" ::"l"(y), "r"(__float_as_int(fabsf(x[threadIdx.x]))));
}
// CHECK: on_bits_of_magnitude verdicts: nothing to report

__global__ void integers(const int *x, int *y) {
  int m = 0;
  for (int i = 0; i < 9; ++i) asm("max.s32 %0, %0, %1;" : "+r"(m) : "r"(x[i]));
  asm volatile("red.global.max.s32 [%0], %1;" ::"l"(y), "r"(__reduce_max_sync(~0u, m)));
}
// CHECK-NOT: integers {{.*}}

// ROW: __reduce_max_sync
__global__ void warp_bits(const float *x, float *y) {
  *y = -__int_as_float(__reduce_max_sync(~0u, __float_as_int(x[threadIdx.x])));
}
// CHECK: warp_bits uses: negate
// CHECK: warp_bits verdicts: float-atomic manual by rule no-drop-in

// ROW: __reduce_min_sync
__global__ void warp_magnitudes(const float *x, float *y) {
  *y = __uint_as_float(__reduce_min_sync(~0u, __float_as_uint(fabsf(x[threadIdx.x]))));
}
// CHECK: warp_magnitudes model: min reduction; step atomic on bits (NaN by order)
// CHECK: warp_magnitudes verdicts: nothing to report

// ROW: cub::WarpReduce::Max
__global__ void warp_max(const float *x, float *y) { *y = cub::WarpReduce<float>().Max(x[threadIdx.x]); }
// CHECK: warp_max model: max reduction; step call (NaN by order)
// CHECK: warp_max verdicts: nan-order manual by rule no-drop-in

// ROW: cub::WarpReduce::Min
__global__ void warp_min(const float *x, float *y) { *y = cub::WarpReduce<float>().Min(x[threadIdx.x], 9); }
// CHECK: warp_min model: min reduction; step call (NaN by order)

// ROW: std::minmax_element
void both_ends(const float *x, float *y) {
  auto [low, high] = std::minmax_element(x, x + 9);
  *y = -*low + sqrtf(*high);
}
// CHECK: both_ends model: argmin; step library search (NaN by order); argmax; step library search (NaN by order)
// CHECK: both_ends uses: negate; root
// CHECK: both_ends verdicts: nan-order manual by rule no-drop-in; nan-order manual by rule no-drop-in
