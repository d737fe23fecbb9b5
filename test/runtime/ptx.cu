// One instruction where the GPU has one, and none that it lacks.

// REQUIRES: nvcc
// RUN: %nvcc -arch=sm_80 -I%runtime -ptx %s -o %t.ptx
// RUN: FileCheck %s --check-prefixes=CHECK,SM80 < %t.ptx
// RUN: %nvcc -arch=sm_80 --use_fast_math -I%runtime -ptx %s -o %t.ptx
// RUN: FileCheck %s --check-prefixes=CHECK,SM80,FAST < %t.ptx
// RUN: %nvcc -arch=sm_75 -I%runtime -ptx %s -o %t.ptx
// RUN: FileCheck %s --check-prefixes=CHECK,SM75 --implicit-check-not=.NaN < %t.ptx

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <infimum/atomic.h>

#define KERNEL(name, parameter)                                                                    \
  extern "C" __global__ void name(parameter) {                                                     \
    x[0] = infimum::minimum_number(infimum::maximum(x[1], x[2]), x[3]);                            \
  }

// CHECK-LABEL: .entry single(
// SM80-NOT: setp
// SM80: max.NaN.f32
// SM75: max.f32
// SM75: setp.{{nan|num|gtu|le}}
// SM80-NOT: setp
// CHECK: min.f32
KERNEL(single, float *x)

// CHECK-LABEL: .entry twice(
// CHECK: setp.nan.f64
// CHECK: lop3.b32
// CHECK: setp.geu.and.f64
KERNEL(twice, double *x)

// CHECK-LABEL: .entry one_half(
// SM80-NOT: {{setp|cvt\.}}
// SM80: max.NaN.f16 %rs
// SM80-NOT: {{setp|cvt\.}}
// SM80: min.f16 %rs
KERNEL(one_half, __half *x)

// CHECK-LABEL: .entry one_bfloat(
// SM80: max.NaN.bf16 %rs
// SM80: min.bf16 %rs
KERNEL(one_bfloat, __nv_bfloat16 *x)

// CHECK-LABEL: .entry two_halves(
// SM80: max.NaN.f16x2
// SM80: min.f16x2
KERNEL(two_halves, __half2 *x)

// CHECK-LABEL: .entry two_bfloats(
// SM80: max.NaN.bf16x2
// SM80: min.bf16x2
KERNEL(two_bfloats, __nv_bfloat162 *x)

// CHECK-LABEL: .entry integer(
// CHECK: max.s32
// CHECK: min.s32
KERNEL(integer, int *x)

// CHECK-LABEL: .entry atomic(
// CHECK-NOT: .cas
// CHECK-DAG: {{atom|red}}.global.max.s32
// CHECK-DAG: {{atom|red}}.global.min.u32
// CHECK-NOT: .cas
extern "C" __global__ void atomic(float *slot, float x) { infimum::atomic_maximum(slot, x); }

// Fast math makes fmaxf flush subnormals to zero, and leaves the runtime's instruction as it is.
// FAST-LABEL: .entry subnormal(
// FAST: max.ftz.f32
// FAST: max.f32
extern "C" __global__ void subnormal(float *x) {
  x[0] = infimum::maximum_number(fmaxf(x[1], x[2]), x[3]);
}
