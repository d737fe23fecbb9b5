// Declares MIOpen's tensor reduction. A trial cannot run it.
#pragma once

#include <hip/hip_runtime.h>

typedef struct miopenHandle *miopenHandle_t;
typedef struct miopenTensorDescriptor *miopenTensorDescriptor_t;
typedef struct miopenReduceTensorDescriptor *miopenReduceTensorDescriptor_t;

enum miopenStatus_t {
  miopenStatusSuccess,
  miopenStatusNotInitialized,
  miopenStatusInvalidValue,
  miopenStatusBadParm
};
enum miopenDataType_t {
  miopenHalf,
  miopenFloat,
  miopenInt32,
  miopenInt8,
  miopenBFloat16 = 5,
  miopenDouble
};
enum miopenReduceTensorOp_t {
  MIOPEN_REDUCE_TENSOR_ADD,
  MIOPEN_REDUCE_TENSOR_MUL,
  MIOPEN_REDUCE_TENSOR_MIN,
  MIOPEN_REDUCE_TENSOR_MAX,
  MIOPEN_REDUCE_TENSOR_AMAX,
  MIOPEN_REDUCE_TENSOR_AVG,
  MIOPEN_REDUCE_TENSOR_NORM1,
  MIOPEN_REDUCE_TENSOR_NORM2
};
enum miopenReduceTensorIndices_t {
  MIOPEN_REDUCE_TENSOR_NO_INDICES,
  MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES
};
enum miopenIndicesType_t { MIOPEN_32BIT_INDICES, MIOPEN_64BIT_INDICES };
enum miopenNanPropagation_t { MIOPEN_NOT_PROPAGATE_NAN, MIOPEN_PROPAGATE_NAN };

extern "C" {
miopenStatus_t miopenCreate(miopenHandle_t *);
miopenStatus_t miopenDestroy(miopenHandle_t);
miopenStatus_t miopenSetStream(miopenHandle_t, hipStream_t);
miopenStatus_t miopenCreateTensorDescriptor(miopenTensorDescriptor_t *);
miopenStatus_t miopenDestroyTensorDescriptor(miopenTensorDescriptor_t);
miopenStatus_t miopenSetTensorDescriptor(miopenTensorDescriptor_t, miopenDataType_t, int rank,
                                         const int *sizes, const int *strides);
miopenStatus_t miopenCreateReduceTensorDescriptor(miopenReduceTensorDescriptor_t *);
miopenStatus_t miopenDestroyReduceTensorDescriptor(miopenReduceTensorDescriptor_t);
miopenStatus_t miopenSetReduceTensorDescriptor(miopenReduceTensorDescriptor_t,
                                               miopenReduceTensorOp_t, miopenDataType_t,
                                               miopenNanPropagation_t, miopenReduceTensorIndices_t,
                                               miopenIndicesType_t);
miopenStatus_t miopenGetReductionIndicesSize(miopenHandle_t, miopenReduceTensorDescriptor_t,
                                             miopenTensorDescriptor_t in,
                                             miopenTensorDescriptor_t out, size_t *bytes);
miopenStatus_t miopenGetReductionWorkspaceSize(miopenHandle_t, miopenReduceTensorDescriptor_t,
                                               miopenTensorDescriptor_t in,
                                               miopenTensorDescriptor_t out, size_t *bytes);
miopenStatus_t miopenReduceTensor(miopenHandle_t, miopenReduceTensorDescriptor_t, void *indices,
                                  size_t index_bytes, void *scratch, size_t scratch_bytes,
                                  const void *alpha, miopenTensorDescriptor_t, const void *in,
                                  const void *beta, miopenTensorDescriptor_t, void *out);
}
