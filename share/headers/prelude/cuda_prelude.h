// Comes before every CUDA file: what nvcc declares unasked, and what it accepts but Clang does not.
#pragma once
#pragma clang system_header

#if __has_include(<infimum_cuda_core.h>)
#include <infimum_cuda_core.h>
#else
#include <__clang_cuda_runtime_wrapper.h>
#endif

// nvcc has the unqualified min and max on the host too.
#define __INFIMUM_MIN_MAX_SIDE __host__
#include "min_max.inc"
__host__ int min(int, int);
__host__ int max(int, int);

// nvcc declares these in every file.
#include <assert.h>
#include <math.h>
#include <new>
#include <stdio.h>
#include <time.h>

#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#endif

// Loads and stores with a cache hint. Where Clang has an overload, it wins over the template.
template <class T> __device__ T __ldca(const T *);
template <class T> __device__ T __ldcg(const T *);
template <class T> __device__ T __ldcs(const T *);
template <class T> __device__ T __ldcv(const T *);
template <class T> __device__ T __ldlu(const T *);
template <class T, class U> __device__ void __stcg(T *, U);
template <class T, class U> __device__ void __stcs(T *, U);
template <class T, class U> __device__ void __stwb(T *, U);
template <class T, class U> __device__ void __stwt(T *, U);

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};
#define __INFIMUM_ATOMIC(op)                                                                       \
  template <class T, class U> __device__ T __nv_atomic_fetch_##op(T *, U, int, int = 0);           \
  template <class T, class U> __device__ void __nv_atomic_##op(T *, U, int, int = 0);
__INFIMUM_ATOMIC(add)
__INFIMUM_ATOMIC(sub)
__INFIMUM_ATOMIC(and)
__INFIMUM_ATOMIC(or)
__INFIMUM_ATOMIC(xor)
__INFIMUM_ATOMIC(min)
__INFIMUM_ATOMIC(max)
#undef __INFIMUM_ATOMIC
template <class T> __device__ T __nv_atomic_load_n(const T *, int, int = 0);
template <class T> __device__ void __nv_atomic_load(const T *, T *, int, int = 0);
template <class T, class U> __device__ void __nv_atomic_store_n(T *, U, int, int = 0);
template <class T> __device__ void __nv_atomic_store(T *, const T *, int, int = 0);
template <class T, class U> __device__ T __nv_atomic_exchange_n(T *, U, int, int = 0);
template <class T> __device__ void __nv_atomic_exchange(T *, T *, T *, int, int = 0);
template <class T, class U>
__device__ bool __nv_atomic_compare_exchange_n(T *, T *, U, bool, int, int, int = 0);
template <class T>
__device__ bool __nv_atomic_compare_exchange(T *, T *, T *, bool, int, int, int = 0);
__device__ void __nv_atomic_thread_fence(int, int = 0);
