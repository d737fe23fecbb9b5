// What the interpreter of trials does by itself. The bodies of the other headers build on this.
#pragma once

// A library of ours can stand on a real toolkit, whose keywords must stay as they are.
#ifndef __host__
#include "attributes.h"
#endif

extern "C" {
// Waits for all threads of the block, and counts those whose vote is not zero.
__host__ __device__ int __infimum_barrier(int vote);

// These wait for the threads of the warp that are in the mask. A mask of zero means those that
// have come to the same call. The value of a lane that takes no part is undefined.
__host__ __device__ unsigned long long __infimum_shuffle(unsigned long long mask,
                                                         unsigned long long value, int from_lane);
__host__ __device__ unsigned long long __infimum_ballot(unsigned long long mask, int vote);
__host__ __device__ unsigned __infimum_lane();
// Says which block the code is written for. The real library would fail in any other.
__host__ __device__ void __infimum_needs_block(int threads, int rows);
// Says that the real library would work in this memory.
__host__ __device__ void __infimum_needs_scratch(void *memory);

// New memory is undefined. The host and the device share all memory.
__host__ __device__ void *__infimum_allocate(__SIZE_TYPE__ bytes);
__host__ __device__ void __infimum_release(void *memory);

// Runs a kernel on the grid that __cudaPushCallConfiguration or its HIP twin was last given.
__host__ __device__ void __infimum_launch(const void *kernel, void **arguments);

// Ends the trial, because the named function has no body here.
[[noreturn]] __host__ __device__ void __infimum_unsupported(const char *name);
// Ends the trial where a statement was cut out of a function.
[[noreturn]] __host__ __device__ void __infimum_compile_error(const char *reason);
}

#ifdef __AMDGCN_WAVEFRONT_SIZE
constexpr int __infimum_warp_size = __AMDGCN_WAVEFRONT_SIZE;
#else
constexpr int __infimum_warp_size = 32;
#endif
