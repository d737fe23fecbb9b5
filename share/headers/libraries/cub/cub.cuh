// Stands in for CUB.
#pragma once

#include "../../common/cub/version.h"
#include "../../common/libcudacxx.h"

#define __CUB cub
#include "../../common/cub.inc"
#undef __CUB
