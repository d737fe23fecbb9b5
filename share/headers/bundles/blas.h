// cuBLAS, which many projects include in every file.
#pragma once
#pragma clang system_header

#include <cublas_v2.h>
