// Stands in for the bfloat16 of ROCm 5.7 and later.
#pragma once

#include "../../common/small_float.h"

__INFIMUM_SMALL_FLOAT(__hip_bfloat16, __hip_bfloat162, bfloat16, __bf16)
