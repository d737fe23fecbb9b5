// Stands in for hipCUB.
#pragma once

#include <hip/hip_fp16.h>

#define __CUB hipcub
#include "../../common/cub.inc"
#undef __CUB
