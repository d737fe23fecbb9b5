// Stands in for CUB.
#pragma once

#include "../../common/libcudacxx.h"

#define CUB_VERSION 200800
#define __CUB cub
#include "../../common/cub.inc"
#undef __CUB
