// Comes before every file that is parsed for a trial.
//
// A function called __infimum_for_NAME is run in place of the function whose symbol is NAME.
#pragma once
#pragma clang system_header

#include "../common/machine.h"

#define __INFIMUM_FOR(Result, symbol)                                                              \
  extern "C" inline __host__ __device__ Result __infimum_for_##symbol

#include "../trial/libc.h"
#include "../trial/math.h"
#ifdef __CUDA__
#include "../trial/libdevice.h"
#include "../trial/min_max.h"
#endif
#ifdef __HIP__
#include "../trial/ocml.h"
#endif

#undef __INFIMUM_FOR
