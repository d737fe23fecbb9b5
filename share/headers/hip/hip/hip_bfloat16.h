// Stands in for ROCm's older bfloat16.
#pragma once

#include "../../common/small_float.h"

struct hip_bfloat16 {
  hip_bfloat16() = default;
  __host__ __device__ explicit hip_bfloat16(float value) : data(__infimum::narrow<__bf16>(value)) {}
  __host__ __device__ operator float() const { return __infimum::widen<__bf16>(data); }
  unsigned short data;
};
__INFIMUM_OPERATORS(hip_bfloat16)
