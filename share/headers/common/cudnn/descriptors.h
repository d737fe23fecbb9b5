// The part of cudnn.h that has handles and descriptors.
#pragma once

struct cudnnContext {
  __infimum_stream stream;
};
struct cudnnTensorStruct {
  cudnnDataType_t type;
  int rank, sizes[CUDNN_DIM_MAX], strides[CUDNN_DIM_MAX];
};
struct cudnnReduceTensorStruct {
  cudnnReduceTensorOp_t op;
  cudnnDataType_t type;
  cudnnNanPropagation_t nan;
  cudnnReduceTensorIndices_t indices;
  cudnnIndicesType_t index_type;
};

inline const char *cudnnGetErrorString(cudnnStatus_t status) {
  return status == CUDNN_STATUS_SUCCESS ? "CUDNN_STATUS_SUCCESS" : "CUDNN_STATUS_BAD_PARAM";
}

#define __INFIMUM_OBJECT(name, Object)                                                             \
  inline cudnnStatus_t cudnnCreate##name(Object **object) {                                        \
    *object = new Object();                                                                        \
    return CUDNN_STATUS_SUCCESS;                                                                   \
  }                                                                                                \
  inline cudnnStatus_t cudnnDestroy##name(Object *object) {                                        \
    delete object;                                                                                 \
    return CUDNN_STATUS_SUCCESS;                                                                   \
  }
__INFIMUM_OBJECT(, cudnnContext)
__INFIMUM_OBJECT(TensorDescriptor, cudnnTensorStruct)
__INFIMUM_OBJECT(ReduceTensorDescriptor, cudnnReduceTensorStruct)
#undef __INFIMUM_OBJECT

inline cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, __infimum_stream stream) {
  handle->stream = stream;
  return CUDNN_STATUS_SUCCESS;
}
inline cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, __infimum_stream *stream) {
  *stream = handle->stream;
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t tensor,
                                                cudnnDataType_t type, int rank, const int *sizes,
                                                const int *strides) {
  if (rank < 1 || rank > CUDNN_DIM_MAX)
    return CUDNN_STATUS_BAD_PARAM;
  for (int axis = 0; axis < rank; ++axis) {
    if (sizes[axis] < 1)
      return CUDNN_STATUS_BAD_PARAM;
    tensor->sizes[axis] = sizes[axis];
    tensor->strides[axis] = strides[axis];
  }
  tensor->type = type;
  tensor->rank = rank;
  return CUDNN_STATUS_SUCCESS;
}
inline cudnnStatus_t cudnnSetTensor4dDescriptorEx(cudnnTensorDescriptor_t tensor,
                                                  cudnnDataType_t type, int n, int c, int h, int w,
                                                  int n_stride, int c_stride, int h_stride,
                                                  int w_stride) {
  const int sizes[] = {n, c, h, w}, strides[] = {n_stride, c_stride, h_stride, w_stride};
  return cudnnSetTensorNdDescriptor(tensor, type, 4, sizes, strides);
}
inline cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t tensor,
                                                cudnnTensorFormat_t format, cudnnDataType_t type,
                                                int n, int c, int h, int w) {
  if (format == CUDNN_TENSOR_NCHW)
    return cudnnSetTensor4dDescriptorEx(tensor, type, n, c, h, w, c * h * w, h * w, w, 1);
  return cudnnSetTensor4dDescriptorEx(tensor, type, n, c, h, w, c * h * w, 1, w * c, c);
}
inline cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t tensor, int room,
                                                cudnnDataType_t *type, int *rank, int *sizes,
                                                int *strides) {
  if (!tensor)
    return CUDNN_STATUS_BAD_PARAM;
  *type = tensor->type;
  *rank = tensor->rank;
  for (int axis = 0; axis < room && axis < tensor->rank; ++axis) {
    sizes[axis] = tensor->sizes[axis];
    strides[axis] = tensor->strides[axis];
  }
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t cudnnSetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduction,
                                                    cudnnReduceTensorOp_t op, cudnnDataType_t type,
                                                    cudnnNanPropagation_t nan,
                                                    cudnnReduceTensorIndices_t indices,
                                                    cudnnIndicesType_t index_type) {
  *reduction = {op, type, nan, indices, index_type};
  return CUDNN_STATUS_SUCCESS;
}
inline cudnnStatus_t cudnnGetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduction,
                                                    cudnnReduceTensorOp_t *op,
                                                    cudnnDataType_t *type,
                                                    cudnnNanPropagation_t *nan,
                                                    cudnnReduceTensorIndices_t *indices,
                                                    cudnnIndicesType_t *index_type) {
  *op = reduction->op;
  *type = reduction->type;
  *nan = reduction->nan;
  *indices = reduction->indices;
  *index_type = reduction->index_type;
  return CUDNN_STATUS_SUCCESS;
}
