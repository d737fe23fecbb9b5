// RUN: %exits 1 %list check %s -- > %t.report
// RUN: %{findings}
// RUN: %{rewrite}

#include <cfloat>
#include <cudnn.h>

// cuDNN has no empty input, so the limit may be data and not a sign that nothing was found.
bool is_at_limit(cudnnHandle_t h, cudnnReduceTensorDescriptor_t op, cudnnTensorDescriptor_t d, float *x) {
  float *y;
  cudaMallocManaged(&y, sizeof(float));
  cudnnSetReduceTensorDescriptor(op, CUDNN_REDUCE_TENSOR_MIN, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                 CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_32BIT_INDICES);
  cudnnReduceTensor(h, op, nullptr, 0, nullptr, 0, x, d, x, x, d, y);
  // CHECK: :[[@LINE-1]]:3: warning: cudnnReduceTensor starts from the type's finite limit [library-seed]
  // CHECK: note: unsafe fix:
  // FIXED: infimum::cudnnReduceTensor(h, op, nullptr, 0, nullptr, 0, x, d, x, x, d, y);
  return *y == FLT_MAX;
}
