// Half and bfloat16, which cuBLAS and the template libraries include too.
#pragma once
#pragma clang system_header

#include <cuda_bf16.h>
#include <cuda_fp16.h>
