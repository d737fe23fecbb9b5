// cuDNN's descriptors. They last until the program ends.

#ifndef INFIMUM_TEST_DESCRIPTORS_H
#define INFIMUM_TEST_DESCRIPTORS_H

#include "device.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cudnn.h>

template <class T> constexpr cudnnDataType_t data_type = CUDNN_DATA_FLOAT;
template <> constexpr cudnnDataType_t data_type<double> = CUDNN_DATA_DOUBLE;
template <> constexpr cudnnDataType_t data_type<__half> = CUDNN_DATA_HALF;
template <> constexpr cudnnDataType_t data_type<__nv_bfloat16> = CUDNN_DATA_BFLOAT16;

/// The type that cuDNN computes in, and takes its scaling factors in.
template <class T> using Scalar = std::conditional_t<sizeof(T) == 8, double, float>;

inline std::vector<int> packed_strides(const std::vector<int> &sizes) {
  std::vector<int> strides(sizes.size(), 1);
  for (std::size_t axis = sizes.size() - 1; axis > 0; --axis)
    strides[axis - 1] = strides[axis] * sizes[axis];
  return strides;
}

template <class T>
cudnnTensorDescriptor_t describe(const std::vector<int> &sizes, std::vector<int> strides = {}) {
  if (strides.empty())
    strides = packed_strides(sizes);
  cudnnTensorDescriptor_t tensor = nullptr;
  must(cudnnCreateTensorDescriptor(&tensor));
  must(cudnnSetTensorNdDescriptor(tensor, data_type<T>, static_cast<int>(sizes.size()),
                                  sizes.data(), strides.data()));
  return tensor;
}

template <class T>
cudnnReduceTensorDescriptor_t describe(cudnnReduceTensorOp_t operation, bool nan_wins = true,
                                       bool indexed = false) {
  cudnnReduceTensorDescriptor_t reduction = nullptr;
  must(cudnnCreateReduceTensorDescriptor(&reduction));
  must(cudnnSetReduceTensorDescriptor(reduction, operation, data_type<Scalar<T>>,
                                      nan_wins ? CUDNN_PROPAGATE_NAN : CUDNN_NOT_PROPAGATE_NAN,
                                      indexed ? CUDNN_REDUCE_TENSOR_FLATTENED_INDICES
                                              : CUDNN_REDUCE_TENSOR_NO_INDICES,
                                      CUDNN_32BIT_INDICES));
  return reduction;
}

#endif // INFIMUM_TEST_DESCRIPTORS_H
