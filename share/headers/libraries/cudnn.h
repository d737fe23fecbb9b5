// Stands in for cuDNN's tensor reduction.
#pragma once

#include "../common/toolkit.h"

#include "../common/small_rounding.h"

#define CUDNN_MAJOR 9
#define CUDNN_VERSION 90000
#define CUDNN_DIM_MAX 8

typedef struct cudnnContext *cudnnHandle_t;
typedef struct cudnnTensorStruct *cudnnTensorDescriptor_t;
typedef struct cudnnReduceTensorStruct *cudnnReduceTensorDescriptor_t;

enum cudnnStatus_t {
  CUDNN_STATUS_SUCCESS,
  CUDNN_STATUS_BAD_PARAM,
  CUDNN_STATUS_NOT_SUPPORTED,
  CUDNN_STATUS_EXECUTION_FAILED
};
enum cudnnDataType_t {
  CUDNN_DATA_FLOAT,
  CUDNN_DATA_DOUBLE,
  CUDNN_DATA_HALF,
  CUDNN_DATA_INT8,
  CUDNN_DATA_INT32,
  CUDNN_DATA_BFLOAT16 = 9
};
enum cudnnReduceTensorOp_t {
  CUDNN_REDUCE_TENSOR_ADD,
  CUDNN_REDUCE_TENSOR_MUL,
  CUDNN_REDUCE_TENSOR_MIN,
  CUDNN_REDUCE_TENSOR_MAX,
  CUDNN_REDUCE_TENSOR_AMAX,
  CUDNN_REDUCE_TENSOR_AVG,
  CUDNN_REDUCE_TENSOR_NORM1,
  CUDNN_REDUCE_TENSOR_NORM2,
  CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS
};
enum cudnnReduceTensorIndices_t {
  CUDNN_REDUCE_TENSOR_NO_INDICES,
  CUDNN_REDUCE_TENSOR_FLATTENED_INDICES
};
enum cudnnIndicesType_t { CUDNN_32BIT_INDICES, CUDNN_64BIT_INDICES };
enum cudnnNanPropagation_t { CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN };
enum cudnnTensorFormat_t { CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC };

#include "../common/cudnn/descriptors.h"
#include "../common/cudnn/reduce.h"
