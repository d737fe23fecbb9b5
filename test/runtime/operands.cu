// Each CUDA compiler, old and new GPUs, either order of includes, and PyTorch's macros.

// REQUIRES: nvcc
// DEFINE: %{nvcc} = %nvcc -Werror all-warnings -Xcompiler -Wall,-Wextra,-Werror,-Wno-comment \
// DEFINE:   -I%runtime -c %s -o %t.o
// RUN: %{nvcc} -std=c++11
// RUN: %{nvcc} -std=c++20 -arch=sm_90 -include infimum/minmax.h \
// RUN:   -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF2_OPERATORS__ \
// RUN:   -D__CUDA_NO_HALF_CONVERSIONS__ -D__CUDA_NO_BFLOAT16_CONVERSIONS__
// RUN: %clangxx -std=c++11 --cuda-path=%cuda --cuda-gpu-arch=sm_80 --cuda-device-only -O1 -Wall \
// RUN:   -Wextra -Werror -Wno-unknown-cuda-version -I%runtime -c %s -o %t.o

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#define BFLOAT __nv_bfloat16
#include "Inputs/operands.h"

#include <string>

// A static initialiser must be a constant expression.
__device__ __half slot = infimum::max_identity<__half>();

__global__ void eight_bits(__nv_fp8_e4m3 *x, __nv_bfloat162 *pairs) {
  operands::reduce(x);
  operands::reduce(pairs);
}

// A class that works on the host only draws no warning about the device.
std::string last(const std::string &a, const std::string &b) {
  return infimum::is_new_max(a, 1, b, 0) ? infimum::maximum(a, b)
                                         : infimum::max_identity<std::string>();
}
