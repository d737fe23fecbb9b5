// The rules about atomics.
// RUN: %{model} %s -- | %{verdicts}

__global__ void atomic_slot(const float *x, float *out) {
  atomicMax((int *)out, __float_as_int(x[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on float-atomic: unsafe by rule atomic-slot:
}

__global__ void atomic_on_bits(const float *x, float *out, int *before) {
  before[threadIdx.x] = atomicMax((int *)out, __float_as_int(x[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on float-atomic: manual by rule atomic-on-bits:
}

__global__ void system_atomic(const float *x, float *out) {
  atomicMax_system((int *)out, __float_as_int(x[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on float-atomic: manual by rule system-atomic:
}

__global__ void nan_bits(const float *x, float *out) {
  __shared__ int slot;
  if (threadIdx.x == 0) slot = 0x7fffffff;
  __syncthreads();
  atomicMin(&slot, __float_as_int(x[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on float-atomic: manual by rule nan-bits:
  __syncthreads();
  *out = __int_as_float(slot);
}

__global__ void starts_from_the_bits_of_infinity(const float *x, float *out) {
  __shared__ int slot;
  if (threadIdx.x == 0) slot = 0x7f800000;
  __syncthreads();
  atomicMin(&slot, __float_as_int(x[threadIdx.x]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on float-atomic: unsafe by rule atomic-slot:
  __syncthreads();
  *out = __int_as_float(slot);
}

__global__ void retry_loop(const float *x, float *out, int *tries) {
  float v = x[threadIdx.x];
  int old = *(int *)out;
  while (v > __int_as_float(old)) {
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on float-atomic: manual by rule retry-loop:
    old = atomicCAS((int *)out, old, __float_as_int(v));
    ++tries[threadIdx.x];
  }
}

__global__ void loop_does_nothing_else(const float *x, float *out) {
  float v = x[threadIdx.x];
  int old = *(int *)out;
  while (v > __int_as_float(old)) old = atomicCAS((int *)out, old, __float_as_int(v));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on float-atomic: unsafe by rule atomic-slot:
}
