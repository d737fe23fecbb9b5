// THC, the GPU library under PyTorch before 1.11. Its tensors are opaque.
#pragma once

#include "numeric_limits.h"
#include "streams.h"
#include "warps.h"

struct THCState;
struct THCTensor;
typedef THCTensor THCudaTensor, THCudaDoubleTensor, THCudaIntTensor, THCudaLongTensor;

__infimum_stream THCState_getCurrentStream(THCState *);
void *THCudaMalloc(THCState *, size_t bytes), THCudaFree(THCState *, void *);

#define __INFIMUM_TENSOR(Name, T)                                                                  \
  T *Name##_data(THCState *, const THCTensor *);                                                   \
  int64_t Name##_size(THCState *, const THCTensor *, int dim),                                     \
      Name##_stride(THCState *, const THCTensor *, int dim),                                       \
      Name##_nElement(THCState *, const THCTensor *);                                              \
  int Name##_nDimension(THCState *, const THCTensor *),                                            \
      Name##_isContiguous(THCState *, const THCTensor *);                                          \
  THCTensor *Name##_new(THCState *), *Name##_newContiguous(THCState *, THCTensor *);               \
  void Name##_free(THCState *, THCTensor *), Name##_zero(THCState *, THCTensor *),                 \
      Name##_fill(THCState *, THCTensor *, T), Name##_resizeAs(THCState *, THCTensor *, ...),      \
      Name##_resize1d(THCState *, THCTensor *, ...),                                               \
      Name##_resize2d(THCState *, THCTensor *, ...),                                               \
      Name##_resize3d(THCState *, THCTensor *, ...),                                               \
      Name##_resize4d(THCState *, THCTensor *, ...);
__INFIMUM_TENSOR(THCudaTensor, float)
__INFIMUM_TENSOR(THCudaDoubleTensor, double)
__INFIMUM_TENSOR(THCudaIntTensor, int)
__INFIMUM_TENSOR(THCudaLongTensor, int64_t)
#undef __INFIMUM_TENSOR

#define THCudaCheck C10_CUDA_CHECK
#define THAssert AT_ASSERT
#define THAssertMsg AT_ASSERT
#define THArgCheck AT_ASSERT
#define THError AT_ERROR

template <class T> C10_HOST_DEVICE T THCCeilDiv(T a, T b) { return at::ceil_div(a, b); }
template <class T> C10_HOST_DEVICE T THCRoundUp(T a, T b) { return at::round_up(a, b); }

template <class T> struct THCNumerics {
  // Unlike the standard's, this min() is the lowest number.
  static C10_HOST_DEVICE T min() { return at::numeric_limits<T>::lowest(); }
  static C10_HOST_DEVICE T max() { return at::numeric_limits<T>::max(); }
  static C10_HOST_DEVICE T lower_bound() { return at::numeric_limits<T>::lower_bound(); }
  static C10_HOST_DEVICE T upper_bound() { return at::numeric_limits<T>::upper_bound(); }
  static C10_HOST_DEVICE bool lt(T a, T b) { return a < b; }
  static C10_HOST_DEVICE bool le(T a, T b) { return a <= b; }
  static C10_HOST_DEVICE bool gt(T a, T b) { return a > b; }
  static C10_HOST_DEVICE bool ge(T a, T b) { return a >= b; }
  static C10_HOST_DEVICE bool eq(T a, T b) { return a == b; }
  static C10_HOST_DEVICE bool ne(T a, T b) { return a != b; }
  static C10_HOST_DEVICE bool isnan(T a) { return a != a; }
};
