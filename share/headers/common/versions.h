// The version of CCCL. Flags give that of an installed one, which may be too old to have a number.
#pragma once

#ifndef __INFIMUM_CUB_VERSION
#define __INFIMUM_CCCL_VERSION 2008000
#define __INFIMUM_CUB_VERSION 200800
#define __INFIMUM_THRUST_VERSION 200800
#endif

#if __INFIMUM_CCCL_VERSION
#define CCCL_VERSION __INFIMUM_CCCL_VERSION
#define CCCL_MAJOR_VERSION (CCCL_VERSION / 1000000)
#define CCCL_MINOR_VERSION (CCCL_VERSION / 1000 % 1000)
#define CCCL_PATCH_VERSION (CCCL_VERSION % 1000)
#endif
