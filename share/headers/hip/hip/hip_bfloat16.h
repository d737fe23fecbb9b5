// Stands in for ROCm's older bfloat16.
#pragma once

#include "../../common/small_float.h"

struct hip_bfloat16 {
  hip_bfloat16() = default;
  __host__ __device__ explicit hip_bfloat16(float);
  __host__ __device__ operator float() const;
  unsigned short data;
};
__INFIMUM_OPERATORS(hip_bfloat16)
