// rocPRIM's collectives, and the atomics, which take floats only in HIP.
// RUN: %{describe} model uses propagating | %{match}

#include <cfloat>
#include <hip/hip_runtime.h>
#include <infimum/atomic.h>
#include <miopen/miopen.h>
#include <rocprim/rocprim.hpp>

// Each collective's case follows a seed in, and the result out to a negation.

struct Larger { __host__ __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };
size_t bytes;

// ROW: rocprim::block_reduce::reduce
__global__ void block_reduce(const float *x, float *y) {
  float m, v = threadIdx.x < 9 ? x[threadIdx.x] : -FLT_MAX;
  rocprim::block_reduce<float, 64>().reduce(v, m, Larger());
  *y = -m;
}
// CHECK: block_reduce model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_reduce uses: negate

// ROW: rocprim::block_reduce::reduce
__global__ void block_reduce_in_storage(const float *x, float *y) {
  using Block = rocprim::block_reduce<float, 64>;
  __shared__ Block::storage_type storage;
  float m, v = threadIdx.x < 9 ? x[threadIdx.x] : -FLT_MAX;
  Block().reduce(v, m, storage, Larger());
  *y = -m;
}
// CHECK: block_reduce_in_storage model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_reduce_in_storage uses: negate

// ROW: rocprim::block_reduce::reduce
__global__ void block_reduce_in_part(const float *x, float *y) {
  using Block = rocprim::block_reduce<float, 64>;
  __shared__ Block::storage_type storage;
  float m, v = threadIdx.x < 9 ? x[threadIdx.x] : -FLT_MAX;
  Block().reduce(v, m, 40u, storage, Larger());
  *y = -m;
}
// CHECK: block_reduce_in_part model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_reduce_in_part uses: negate

// ROW: rocprim::block_scan::exclusive_scan
__global__ void block_scan(const float *x, float *y) {
  float m;
  rocprim::block_scan<float, 64>().exclusive_scan(x[threadIdx.x], m, -FLT_MAX, Larger());
  *y = -m;
}
// CHECK: block_scan model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_scan uses: negate

// ROW: rocprim::reduce
void device_reduce(const float *x, float *y) {
  float out[9];
  rocprim::reduce(nullptr, bytes, x, out, -FLT_MAX, 9, Larger());
  *y = -out[0];
}
// CHECK: device_reduce model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: device_reduce uses: negate

// ROW: rocprim::inclusive_scan
// The size is no seed.
void device_scan(const float *x, float *y) {
  float out[9];
  rocprim::inclusive_scan(nullptr, bytes, x, out, 9, Larger());
  *y = -out[0];
}
// CHECK: device_scan model: max reduction; step call (skips NaN)
// CHECK: device_scan uses: negate

// ROW: rocprim::exclusive_scan_by_key
void keyed_scan(const int *key, const float *x, float *y) {
  float out[9];
  rocprim::exclusive_scan_by_key(nullptr, bytes, key, x, out, -FLT_MAX, 9, Larger());
  *y = -out[0];
}
// CHECK: keyed_scan model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: keyed_scan uses: negate

// ROW: rocprim::segmented_exclusive_scan
void segments_from_seed(const int *key, const float *x, float *y) {
  float out[9];
  rocprim::segmented_exclusive_scan(nullptr, bytes, x, out, 2, key, key + 1, -FLT_MAX, Larger());
  *y = -out[0];
}
// CHECK: segments_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: segments_from_seed uses: negate

// ROW: rocprim::segmented_inclusive_scan
void segments(const int *key, const float *x, float *y) {
  float out[9];
  rocprim::segmented_inclusive_scan(nullptr, bytes, x, out, 2, key, key + 1, Larger());
  *y = -out[0];
}
// CHECK: segments model: max reduction; step call (skips NaN)
// CHECK: segments uses: negate

// ROW: rocprim::reduce_by_key
void runs(const int *key, const float *x, float *y) {
  float out[9];
  int unique[9], count;
  rocprim::reduce_by_key(nullptr, bytes, key, x, 9, unique, out, &count, Larger());
  *y = -out[0];
}
// CHECK: runs model: max reduction; step call (skips NaN)
// CHECK: runs uses: negate

// ROW: rocprim::warp_scan::inclusive_scan
__global__ void warp_total(const float *x, float *y) {
  __shared__ rocprim::warp_scan<float, 32>::storage_type storage;
  float m, total;
  rocprim::warp_scan<float, 32>().inclusive_scan(x[threadIdx.x], m, total, storage, Larger());
  *y = -total;
}
// CHECK: warp_total model: max reduction; step call (skips NaN)
// CHECK: warp_total uses: negate

// ROW: miopenReduceTensor
void described(miopenHandle_t handle, miopenReduceTensorDescriptor_t how, const float *x, float *y) {
  const float one = 1, zero = 0;
  miopenSetReduceTensorDescriptor(how, MIOPEN_REDUCE_TENSOR_MIN, miopenFloat, MIOPEN_PROPAGATE_NAN,
                                  MIOPEN_REDUCE_TENSOR_NO_INDICES, MIOPEN_32BIT_INDICES);
  miopenReduceTensor(handle, how, nullptr, 0, nullptr, 0, &one, nullptr, x, &zero, nullptr, y);
}
// CHECK: described model: min reduction; step library reduction (propagates NaN)
// CHECK: described propagating: the runtime has nothing that takes this step's place; {{.*}}

// Atomics. The runtime's have device scope, so they cannot replace one for the whole system.

// ROW: atomicMax
__global__ void device_max(const float *x, float *y) { atomicMax(y, x[threadIdx.x]); }
// CHECK: device_max model: max reduction; step atomic (skips NaN)
// CHECK: device_max propagating: infimum::atomic_maximum

// ROW: atomicMax_system
__global__ void system_max(const float *x, float *y) { atomicMax_system(y, x[threadIdx.x]); }
// CHECK: system_max model: max reduction; step atomic (skips NaN)
// CHECK: system_max propagating: the runtime's atomics have device scope; {{.*}}

// ROW: atomicMin
__global__ void device_min(const float *x, float *y) { atomicMin(y, x[threadIdx.x]); }
// CHECK: device_min model: min reduction; step atomic (skips NaN)
// CHECK: device_min propagating: infimum::atomic_minimum

// ROW: atomicMin_system
__global__ void system_min(const float *x, float *y) { atomicMin_system(y, x[threadIdx.x]); }
// CHECK: system_min model: min reduction; step atomic (skips NaN)
// CHECK: system_min propagating: the runtime's atomics have device scope; {{.*}}

// ROW: infimum::atomic_maximum
__global__ void our_atomic_maximum(const float *x, float *y) {
  infimum::atomic_maximum(y, x[threadIdx.x]);
}
// CHECK: our_atomic_maximum model: max reduction; step atomic (propagates NaN)

// ROW: infimum::atomic_minimum
__global__ void our_atomic_minimum(const float *x, float *y) {
  infimum::atomic_minimum(y, x[threadIdx.x]);
}
// CHECK: our_atomic_minimum model: min reduction; step atomic (propagates NaN)

// ROW: infimum::atomic_maximum_number
__global__ void our_atomic_maximum_number(const float *x, float *y) {
  infimum::atomic_maximum_number(y, x[threadIdx.x]);
}
// CHECK: our_atomic_maximum_number model: max reduction; step atomic (skips NaN)

// ROW: infimum::atomic_minimum_number
__global__ void our_atomic_minimum_number(const float *x, float *y) {
  infimum::atomic_minimum_number(y, x[threadIdx.x]);
}
// CHECK: our_atomic_minimum_number model: min reduction; step atomic (skips NaN)

// ROW: atomicCAS
// The loop never stores a NaN.
__global__ void swapped(const float *x, float *y) {
  float v = x[threadIdx.x], old = *y;
  while (v > old)
    old = __int_as_float(atomicCAS((int *)y, __float_as_int(old), __float_as_int(v)));
}
// CHECK: swapped model: max reduction; step choice (skips NaN)
// CHECK: swapped propagating: {{.*}}infimum::atomic_maximum{{.*}}

// ROW: atomicCAS_system
__global__ void swapped_for_system(const float *x, float *y) {
  float v = x[threadIdx.x], old = *y;
  while (v > old)
    old = __int_as_float(atomicCAS_system((int *)y, __float_as_int(old), __float_as_int(v)));
}
// CHECK: swapped_for_system model: max reduction; step choice (skips NaN)
// CHECK: swapped_for_system propagating: the runtime's atomics have device scope; {{.*}}

// ROW: __hip_atomic_fetch_min
__global__ void builtin_min(const float *x, float *y) {
  __shared__ float m;
  __hip_atomic_store(&m, FLT_MAX, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  __hip_atomic_fetch_min(&m, x[threadIdx.x], __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  *y = -__hip_atomic_load(&m, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
}
// CHECK: builtin_min model: min reduction; seed 3.4028235e+38 (limit); step atomic (skips NaN)
// CHECK: builtin_min uses: negate
