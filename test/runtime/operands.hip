// REQUIRES: hipcc
// DEFINE: %{compile} = %hipcc --offload-arch=gfx90a -Wall -Wextra -Werror -I%runtime -c %s -o %t.o
// RUN: %{compile} -std=c++11
// RUN: %{compile} -std=c++20 -include infimum/minmax.h -D__HIP_NO_HALF_OPERATORS__ -DNO_CASTS

#include <hip/hip_runtime.h>

#ifdef NO_CASTS
#define __HIP_NO_HALF_CONVERSIONS__
#endif
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

#define BFLOAT hip_bfloat16
#include "Inputs/operands.h"
