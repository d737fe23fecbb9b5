// Seeds from a library that the table does not name, and results that leave as integer keys.
// RUN: %{describe} model uses edits | %{match}

#include <copied_limits.h>

__device__ float least(const float *x, float m) {
  for (int i = 0; i < 9; ++i) m = fminf(m, x[i]);
  return m;
}

__global__ void copied_limit(const float *x, float *y) { *y = least(x, lib::numeric_limits<float>::max()); }
// CHECK: copied_limit model: min reduction; seed 3.4028235e+38 (limit); step call (skips NaN)

__global__ void either_meaning(const float *x, float *y) { *y = least(x, -lib::numeric_limits<float>::min()); }
// CHECK: either_meaning model: min reduction; step call (skips NaN)

__global__ void other_class(const float *x, float *y) { *y = least(x, lib::budget<float>::max()); }
// CHECK: other_class model: min reduction; step call (skips NaN)

__global__ void keyed(const float *x, float *y) {
  __shared__ float slot;
  slot = 0;
  const int bits = __float_as_int(least(x, INFINITY));
  atomicMin((int *)&slot, bits >= 0 ? bits : bits ^ 0x7fffffff);
  *y = sqrtf(slot);
}
// CHECK: keyed model: min reduction; seed inf (identity); step call (skips NaN)
// CHECK: keyed uses: {{.*}}root

// The key's test of the sign is no test against a limit, so the fix leaves it alone.
__global__ void signed_key(const float *x, int *y) {
  float m = x[0];
  for (int i = 1; i < 9; ++i) m = m > x[i] ? m : x[i];
  const int bits = __float_as_int(m);
  atomicMax(y, bits >= 0 ? bits : bits ^ 0x7fffffff);
}
// CHECK: signed_key edits: infimum::maximum(m, x[i])

// With an index mixed in, the slot holds no float.
__global__ void packed(const float *x, float *y) {
  __shared__ float slot;
  atomicMin((int *)&slot, (__float_as_int(least(x, INFINITY)) & ~255) | threadIdx.x);
  *y = sqrtf(slot);
}
// CHECK: packed uses: other
