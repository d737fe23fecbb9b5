// The part of cudnn.h that reduces.
#pragma once

namespace __infimum {

inline int element_count(const cudnnTensorStruct &tensor) {
  int count = 1;
  for (int axis = 0; axis < tensor.rank; ++axis)
    count *= tensor.sizes[axis];
  return count;
}

// Where the element with this number lies, in a tensor of this shape and these strides.
inline long long element_offset(const cudnnTensorStruct &shape, const int *strides, int number) {
  long long offset = 0;
  for (int axis = shape.rank; axis--; number /= shape.sizes[axis])
    offset += 1LL * (number % shape.sizes[axis]) * strides[axis];
  return offset;
}

inline double load_element(cudnnDataType_t type, const void *data, long long at) {
  switch (type) {
  case CUDNN_DATA_FLOAT:
    return static_cast<const float *>(data)[at];
  case CUDNN_DATA_DOUBLE:
    return static_cast<const double *>(data)[at];
  case CUDNN_DATA_HALF:
    return static_cast<const _Float16 *>(data)[at];
  case CUDNN_DATA_BFLOAT16:
    return static_cast<const __bf16 *>(data)[at];
  default:
    __infimum_unsupported("cudnnReduceTensor on integers");
  }
}

inline void store_element(cudnnDataType_t type, void *data, long long at, double value) {
  if (type == CUDNN_DATA_FLOAT)
    static_cast<float *>(data)[at] = value;
  else if (type == CUDNN_DATA_DOUBLE)
    static_cast<double *>(data)[at] = value;
  else if (type == CUDNN_DATA_HALF)
    static_cast<unsigned short *>(data)[at] = narrow<_Float16>(value);
  else if (type == CUDNN_DATA_BFLOAT16)
    static_cast<unsigned short *>(data)[at] = narrow<__bf16>(value);
  else
    __infimum_unsupported("cudnnReduceTensor on integers");
}

// The reduction for one output.
struct tensor_total {
  const cudnnReduceTensorStruct &how;
  double value;
  int count, index;

  // MIN and MAX start from a finite value, as cuDNN's do.
  tensor_total(const cudnnReduceTensorStruct &how, double largest)
      : how(how), value(0), count(0), index(0) {
    if (how.op == CUDNN_REDUCE_TENSOR_MIN || how.op == CUDNN_REDUCE_TENSOR_MAX)
      value = how.op == CUDNN_REDUCE_TENSOR_MIN ? largest : -largest;
    if (how.op == CUDNN_REDUCE_TENSOR_MUL || how.op == CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS)
      value = 1;
  }

  void add(double x) {
    switch (how.op) {
    case CUDNN_REDUCE_TENSOR_MIN:
      pick(x, x < value);
      break;
    case CUDNN_REDUCE_TENSOR_MAX:
      pick(x, x > value);
      break;
    case CUDNN_REDUCE_TENSOR_AMAX:
      pick(__builtin_fabs(x), __builtin_fabs(x) > value);
      break;
    case CUDNN_REDUCE_TENSOR_MUL:
      value *= x;
      break;
    case CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS:
      value *= x == 0 ? 1 : x;
      break;
    case CUDNN_REDUCE_TENSOR_NORM1:
      value += __builtin_fabs(x);
      break;
    case CUDNN_REDUCE_TENSOR_NORM2:
      value += x * x;
      break;
    default:
      value += x;
    }
    ++count;
  }
  void pick(double x, bool is_better) {
    if (is_better || (how.nan == CUDNN_PROPAGATE_NAN && x != x && value == value))
      value = x, index = count;
  }
  double result() const {
    if (how.op == CUDNN_REDUCE_TENSOR_AVG)
      return value / count;
    return how.op == CUDNN_REDUCE_TENSOR_NORM2 ? __builtin_sqrt(value) : value;
  }
};

} // namespace __infimum

inline cudnnStatus_t cudnnGetReductionIndicesSize(cudnnHandle_t, cudnnReduceTensorDescriptor_t how,
                                                  cudnnTensorDescriptor_t,
                                                  cudnnTensorDescriptor_t out, size_t *bytes) {
  *bytes = how->indices == CUDNN_REDUCE_TENSOR_NO_INDICES
               ? 0
               : __infimum::element_count(*out) * sizeof(int);
  return CUDNN_STATUS_SUCCESS;
}
inline cudnnStatus_t cudnnGetReductionWorkspaceSize(cudnnHandle_t, cudnnReduceTensorDescriptor_t,
                                                    cudnnTensorDescriptor_t,
                                                    cudnnTensorDescriptor_t out, size_t *bytes) {
  *bytes = __infimum::element_count(*out) * sizeof(double);
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t cudnnReduceTensor(cudnnHandle_t, cudnnReduceTensorDescriptor_t how,
                                       void *indices, size_t, void *, size_t, const void *alpha,
                                       cudnnTensorDescriptor_t in, const void *from,
                                       const void *beta, cudnnTensorDescriptor_t out, void *to) {
  using namespace __infimum;
  if (!how || !in || !out || !from || !to || in->rank != out->rank)
    return CUDNN_STATUS_BAD_PARAM;
  // The part of the input that goes into one output.
  cudnnTensorStruct part = *in;
  for (int axis = 0; axis < in->rank; ++axis)
    if (out->sizes[axis] == in->sizes[axis])
      part.sizes[axis] = 1;
    else if (out->sizes[axis] != 1)
      return CUDNN_STATUS_BAD_PARAM;

  const bool is_wide = in->type == CUDNN_DATA_DOUBLE;
  const cudnnDataType_t scale_type = is_wide ? CUDNN_DATA_DOUBLE : CUDNN_DATA_FLOAT;
  const double scale = load_element(scale_type, alpha, 0), kept = load_element(scale_type, beta, 0);
  for (int output = 0; output < element_count(*out); ++output) {
    const long long start = element_offset(*out, in->strides, output);
    tensor_total total(*how, is_wide ? __DBL_MAX__ : __FLT_MAX__);
    for (int i = 0, count = element_count(part); i < count; ++i)
      total.add(load_element(in->type, from, start + element_offset(part, in->strides, i)));

    const long long at = element_offset(*out, out->strides, output);
    const double scaled = scale * total.result();
    store_element(out->type, to, at,
                  kept == 0 ? scaled : scaled + kept * load_element(out->type, to, at));
    if (how->indices == CUDNN_REDUCE_TENSOR_FLATTENED_INDICES && indices)
      static_cast<int *>(indices)[output] = total.index;
  }
  return CUDNN_STATUS_SUCCESS;
}
