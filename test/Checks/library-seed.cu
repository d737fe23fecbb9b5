// REQUIRES: nvcc
// RUN: %exits 1 %list check --show-kept %s -- > %t.report
// RUN: %{findings}
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=kept: < %t.report
// RUN: %{rewrite}

#include <cfloat>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#include <cudnn.h>

void plain(void *tmp, size_t &bytes, const float *in, float *out, int n, const int *offsets) {
  cub::DeviceReduce::Max(tmp, bytes, in, out, n);
  // CHECK: :[[@LINE-1]]:3: warning: DeviceReduce::Max starts from the type's finite limit [library-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  cub::DeviceSegmentedReduce::Min(tmp, bytes, in, out, n, offsets, offsets + 1);
  // CHECK: :[[@LINE-1]]:3: warning: DeviceSegmentedReduce::Min starts from the type's finite limit [library-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: infimum::DeviceReduce::Max(tmp, bytes, in, out, n);
  // FIXED: infimum::DeviceSegmentedReduce::Min(tmp, bytes, in, out, n, offsets, offsets + 1);
  cub::DeviceReduce::Sum(tmp, bytes, in, out, n);
}

void integers(void *tmp, size_t &bytes, const int *in, int *out, int n) {
  cub::DeviceReduce::Max(tmp, bytes, in, out, n);
}

using namespace cub;
template <class T> void never_instantiated(void *tmp, size_t &bytes, void *in, void *out, int n) {
  DeviceReduce::Min(tmp, bytes, static_cast<T *>(in), static_cast<T *>(out), n);
  // CHECK: :[[@LINE-1]]:3: warning: DeviceReduce::Min starts from the type's finite limit [library-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: infimum::DeviceReduce::Min(tmp, bytes, static_cast<T *>(in), static_cast<T *>(out), n);
}

__global__ void exponentials(float *x, const float *shift) { x[threadIdx.x] = expf(x[threadIdx.x] - *shift); }
void softmax(void *tmp, size_t &bytes, float *x, float *shift, int n) {
  cub::DeviceReduce::Max(tmp, bytes, x, shift, n);
  // KEPT: :[[@LINE-1]]:3: kept: it is a softmax shift
  exponentials<<<1, n>>>(x, shift);
}

void describe(cudnnReduceTensorDescriptor_t op, cudnnReduceTensorOp_t kind) {
  cudnnSetReduceTensorDescriptor(op, kind, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                 CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_32BIT_INDICES);
}

void least(cudnnHandle_t h, cudnnReduceTensorDescriptor_t op, cudnnTensorDescriptor_t d, float *x, float *y) {
  describe(op, CUDNN_REDUCE_TENSOR_MIN);
  cudnnReduceTensor(h, op, nullptr, 0, nullptr, 0, x, d, x, x, d, y);
  // CHECK: :[[@LINE-1]]:3: warning: cudnnReduceTensor starts from the type's finite limit [library-seed]
  // CHECK: note: [inf, inf] would give 3.4028235e+38 instead of inf
  // FIXED: infimum::cudnnReduceTensor(h, op, nullptr, 0, nullptr, 0, x, d, x, x, d, y);
}

void sum(cudnnHandle_t h, cudnnReduceTensorDescriptor_t op, cudnnTensorDescriptor_t d, float *x, float *y) {
  describe(op, CUDNN_REDUCE_TENSOR_ADD);
  cudnnReduceTensor(h, op, nullptr, 0, nullptr, 0, x, d, x, x, d, y);
}

void either(cudnnHandle_t h, cudnnReduceTensorDescriptor_t op, cudnnTensorDescriptor_t d, float *x, float *y) {
  cudnnReduceTensor(h, op, nullptr, 0, nullptr, 0, x, d, x, x, d, y);
  // CHECK: :[[@LINE-1]]:3: warning: cudnnReduceTensor starts from the type's finite limit [library-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // CHECK: note: unsafe fix: the descriptor is set out of sight, and may never be MIN or MAX
  // FIXED: infimum::cudnnReduceTensor(h, op, nullptr, 0, nullptr, 0, x, d, x, x, d, y);
}

// The offsets are broken before the fix as they are after it.
typedef MissingIterator<int> Offsets;
template <class T> void broken(void *tmp, size_t &bytes, T *x, int n, Offsets offsets) {
  DeviceSegmentedReduce::Max(tmp, bytes, x, x, n, offsets, offsets + 1, cudaStream_t());
  // CHECK: :[[@LINE-1]]:3: warning: DeviceSegmentedReduce::Max starts from the type's finite limit [library-seed]
  // CHECK: note: [-inf, -inf] would give -3.4028235e+38 instead of -inf
  // FIXED: infimum::DeviceSegmentedReduce::Max(tmp, bytes, x, x, n, offsets, offsets + 1, cudaStream_t());
}
template void broken(void *, size_t &, float *, int, Offsets);
