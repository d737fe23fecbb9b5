// The version of CUB.
#pragma once

#include "../versions.h"

#define CUB_VERSION __INFIMUM_CUB_VERSION
#define CUB_MAJOR_VERSION (CUB_VERSION / 100000)
#define CUB_MINOR_VERSION (CUB_VERSION / 100 % 1000)
#define CUB_SUBMINOR_VERSION (CUB_VERSION % 100)
