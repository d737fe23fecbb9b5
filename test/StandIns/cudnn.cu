// cuDNN's reduction keeps its finite seed, and the runtime's drop-in runs over it.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cstdio>
#include <cudnn.h>
#include <infimum/cudnn.h>

cudnnTensorDescriptor_t matrix(int rows, int columns) {
  cudnnTensorDescriptor_t tensor;
  cudnnCreateTensorDescriptor(&tensor);
  cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, rows, columns);
  return tensor;
}

template <class Call> void show(const char *label, Call call, cudnnReduceTensorOp_t op) {
  const float values[] = {-INFINITY, -INFINITY, 1, NAN, -3, 2}, one = 1, zero = 0;
  float *x, *y;
  void *scratch;
  cudaMallocManaged(&x, sizeof values);
  cudaMallocManaged(&y, 3 * sizeof(float));
  cudaMalloc(&scratch, 4096);
  memcpy(x, values, sizeof values);

  cudnnHandle_t handle;
  cudnnReduceTensorDescriptor_t how;
  cudnnCreate(&handle);
  cudnnCreateReduceTensorDescriptor(&how);
  cudnnSetReduceTensorDescriptor(how, op, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                 CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_32BIT_INDICES);
  call(handle, how, nullptr, 0, scratch, 4096, &one, matrix(3, 2), x, &zero, matrix(3, 1), y);
  cudaDeviceSynchronize();
  printf("%s %g %d %g\n", label, y[0], int(std::isnan(y[1])), y[2]);
}

int main() {
  show("max", cudnnReduceTensor, CUDNN_REDUCE_TENSOR_MAX);
  // CHECK: max -3.40282e+38 1 2
  show("drop-in", infimum::cudnnReduceTensor, CUDNN_REDUCE_TENSOR_MAX);
  // CHECK: drop-in -inf 1 2
  show("sum", infimum::cudnnReduceTensor, CUDNN_REDUCE_TENSOR_ADD);
  // CHECK: sum -inf 1 -1
}
