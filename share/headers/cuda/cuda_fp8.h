// Stands in for CUDA's eight-bit floating-point types.
#pragma once

#include "cuda_bf16.h"

typedef unsigned char __nv_fp8_storage_t;

#define __INFIMUM_FP8(T)                                                                           \
  struct T {                                                                                       \
    T() = default;                                                                                 \
    template <class From> __host__ __device__ explicit T(From) {}                                  \
    template <class To> __host__ __device__ explicit operator To() const {}                        \
    __nv_fp8_storage_t __x;                                                                        \
  };
__INFIMUM_FP8(__nv_fp8_e4m3)
__INFIMUM_FP8(__nv_fp8_e5m2)
#undef __INFIMUM_FP8
