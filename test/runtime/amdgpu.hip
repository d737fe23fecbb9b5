// The instructions for AMD GPUs. The runtime needs no HIP header, so neither does this test.

// DEFINE: %{compile} = %clangxx -x hip -nogpuinc -nogpulib --cuda-device-only -O2 -I%runtime -S
// RUN: %{compile} --offload-arch=gfx90a %s -o - | FileCheck %s --check-prefixes=CHECK,GFX9
// RUN: %{compile} --offload-arch=gfx1200 %s -o - | FileCheck %s --check-prefixes=CHECK,GFX12

#include <infimum/atomic.h>

struct __half {
  _Float16 data;
};
struct alignas(4) __half2 {
  __half x, y;
};

#define FUNCTION extern "C" __attribute__((device, used))

// CHECK-LABEL: {{^}}single:
// GFX9-DAG: v_max_f32
// GFX9-DAG: v_cmp_o_f32
// GFX12-NOT: v_cmp
// GFX12: v_maximum_f32
// GFX12-NOT: v_cmp
// CHECK: s_setpc
FUNCTION float single(float a, float b) { return infimum::maximum(a, b); }

// CHECK-LABEL: {{^}}single_number:
// CHECK-NOT: v_cmp
// CHECK: v_min{{(_num)?}}_f32
// CHECK-NOT: v_cmp
// CHECK: s_setpc
FUNCTION float single_number(float a, float b) { return infimum::minimum_number(a, b); }

// CHECK-LABEL: {{^}}twice:
// GFX9-DAG: v_min_f64
// GFX9-DAG: v_cmp_u_f64
// GFX12: v_minimum_f64
FUNCTION double twice(double a, double b) { return infimum::minimum(a, b); }

// CHECK-LABEL: {{^}}one_half:
// GFX9: v_max_f16
// GFX12: v_maximum_f16
FUNCTION __half one_half(__half a, __half b) { return infimum::maximum(a, b); }

// CHECK-LABEL: {{^}}two_halves:
// GFX9: v_pk_max_f16
// GFX12: v_pk_maximum_f16
FUNCTION void two_halves(__half2 *x) { x[0] = infimum::maximum(x[1], x[2]); }

// CHECK-LABEL: {{^}}atomic:
// CHECK-DAG: atomic_{{smax|max_i32}}
// CHECK-DAG: atomic_{{umin|min_u32}}
FUNCTION void atomic(float *slot, float x) { infimum::atomic_maximum(slot, x); }
