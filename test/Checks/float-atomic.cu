// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: not grep kept: %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cmath>

__global__ void bits(const float *x, float *slot) {
  atomicMax((int *)slot, __float_as_int(x[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:3: warning: atomic max on a float's bits sorts negative values backwards [float-atomic]
  // CHECK: note: [-3, -1] would give -3 instead of -1
  // CHECK: note: unsafe fix: it ends in an atomic, whose memory other code may fill and read
  // FIXED: infimum::atomic_maximum(slot, x[threadIdx.x]);
}

__global__ void bits_of_magnitudes(const float *x, float *slot) {
  atomicMax((int *)slot, __float_as_int(fabsf(x[threadIdx.x])));
}

__global__ void old_value(const float *x, int *slot, float *old) {
  *old = __int_as_float(atomicMin(slot, __float_as_int(x[threadIdx.x])));
  // CHECK: :[[@LINE-1]]:25: warning: atomic min on a float's bits sorts negative values backwards [float-atomic]
  // CHECK: note: [-3, -1] would give -1 instead of -3
  // CHECK: note: unsafe fix: it ends in an atomic, whose memory other code may fill and read
  // FIXED: *old = infimum::atomic_minimum(reinterpret_cast<float *>(slot), x[threadIdx.x]);
}

__device__ float split_by_comparing(float *slot, float v) {
  return v >= 0 ? __int_as_float(atomicMax((int *)slot, __float_as_int(v)))
  // CHECK: :[[@LINE-1]]:34: warning: atomic max tests the sign by comparing, which misplaces a zero [float-atomic]
  // CHECK: note: [-1, -0] would give -1 instead of -0
  // CHECK: note: unsafe fix: it ends in an atomic, whose memory other code may fill and read
                : __uint_as_float(atomicMin((unsigned *)slot, __float_as_uint(v)));
                // FIXED: return infimum::atomic_maximum(slot, v);
}

__global__ void split_inline(const float *x, float *slot) {
  float v = x[threadIdx.x];
  if (v >= 0) atomicMin((int *)slot, __float_as_int(v));
  // CHECK: :[[@LINE-1]]:15: warning: atomic min tests the sign by comparing, which misplaces a zero [float-atomic]
  // CHECK: note: [-1, -0] would give -0 instead of -1
  // CHECK: note: unsafe fix: it ends in an atomic, whose memory other code may fill and read
  else atomicMax((unsigned *)slot, __float_as_uint(v));
  // FIXED: infimum::atomic_minimum(slot, v);
}

__device__ void split_by_sign_bit(float *slot, float v) {
  if (signbit(v)) atomicMin((unsigned *)slot, __float_as_uint(v));
  else atomicMax((int *)slot, __float_as_int(v));
}

__device__ float sound_loop(float *slot, float v) {
  int old = *(int *)slot, assumed;
  do {
    assumed = old;
    old = atomicCAS((int *)slot, assumed, __float_as_int(fmaxf(v, __int_as_float(assumed))));
  } while (assumed != old);
  return __int_as_float(old);
}

__device__ double loop_that_compares(double *slot, double v) {
  unsigned long long old = __double_as_longlong(*slot);
  while (v < __longlong_as_double(old)) {
  // CHECK: :[[@LINE-1]]:10: warning: atomic min gives -0 or +0 depending on order [float-atomic]
  // CHECK: note: [0, -0] would give 0 instead of -0
  // CHECK: note: unsafe fix: it ends in an atomic, whose memory other code may fill and read
    unsigned long long assumed = old;
    if ((old = atomicCAS((unsigned long long *)slot, assumed, __double_as_longlong(v))) == assumed) break;
  }
  return __longlong_as_double(old);
  // FIXED: return infimum::atomic_minimum_number(slot, v);
}

__global__ void loop_that_hangs(const float *x, float *slot) {
  float found = *slot, guess;
  do {
    guess = found;
    found = __int_as_float(atomicCAS((int *)slot, __float_as_int(guess), __float_as_int(fminf(guess, *x))));
  } while (found != guess);
  // CHECK: :[[@LINE-1]]:12: warning: retry loop compares floats, so it never ends on NaN [float-atomic]
  // CHECK: note: a slot that holds nan would be retried for ever instead of once
  // CHECK: note: unsafe fix: it ends in an atomic, whose memory other code may fill and read
  // FIXED: } while (__float_as_int(found) != __float_as_int(guess));
}

__global__ void fill(float *out) { out[threadIdx.x] = -FLT_MAX; }
// CHECK: :[[@LINE-1]]:55: warning: max reduction starts from -FLT_MAX [finite-seed]
// CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
// CHECK: note: unsafe fix: it ends in an atomic, whose memory other code may fill and read
// FIXED: __global__ void fill(float *out) { out[threadIdx.x] = infimum::max_identity<float>(); }
__global__ void scatter(const float *x, const int *to, float *out) { sound_loop(&out[to[threadIdx.x]], x[threadIdx.x]); }
void fill_then_scatter(const float *x, const int *to, float *out) {
  fill<<<1, 8>>>(out);
  scatter<<<1, 64>>>(x, to, out);
}

__global__ void integers(const int *x, int *slot) { atomicMax(slot, x[threadIdx.x]); }
