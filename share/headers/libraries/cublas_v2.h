// Stands in for the types of cuBLAS, which many projects name in a header that all files read.
#pragma once

#include "../common/toolkit.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef struct cublasContext *cublasHandle_t;
enum cublasStatus_t { CUBLAS_STATUS_SUCCESS };
enum cublasOperation_t { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C };
enum cublasMath_t { CUBLAS_DEFAULT_MATH, CUBLAS_TENSOR_OP_MATH, CUBLAS_TF32_TENSOR_OP_MATH };
enum cublasComputeType_t { CUBLAS_COMPUTE_16F, CUBLAS_COMPUTE_32F, CUBLAS_COMPUTE_32F_FAST_TF32 };
enum cublasGemmAlgo_t { CUBLAS_GEMM_DEFAULT, CUBLAS_GEMM_DEFAULT_TENSOR_OP };

const char *cublasGetStatusString(cublasStatus_t);
cublasStatus_t cublasCreate(...);
cublasStatus_t cublasDestroy(...);
cublasStatus_t cublasSetStream(...);
cublasStatus_t cublasSetMathMode(...);
cublasStatus_t cublasSgemm(...);
cublasStatus_t cublasDgemm(...);
cublasStatus_t cublasSgemmStridedBatched(...);
cublasStatus_t cublasGemmEx(...);
cublasStatus_t cublasGemmStridedBatchedEx(...);
