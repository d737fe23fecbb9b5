// Comes before every HIP file: what hipcc declares unasked.
#pragma once
#pragma clang system_header

#if !defined(__HIP_PLATFORM_AMD__)
#define __HIP_PLATFORM_AMD__ 1
#endif

// Clang no longer defines this, and ROCm's headers before 7 need it.
#ifndef __AMDGCN_WAVEFRONT_SIZE
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
#endif

#include <__clang_hip_runtime_wrapper.h>
