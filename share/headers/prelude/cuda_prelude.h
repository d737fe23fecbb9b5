// Comes before every CUDA file: what nvcc declares unasked, and what it accepts but Clang does not.
#pragma once
#pragma clang system_header

#if __has_include(<infimum_cuda_core.h>)
#include <infimum_cuda_core.h>
#else
#include <__clang_cuda_runtime_wrapper.h>
#endif

// Clang knows the toolkit's attribute only in HIP. Host code may use a device variable too.
#undef __managed__
#define __managed__ __device__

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

// A build can have Thrust and CUB put in a namespace of its own. Our declarations stay where they
// are.
#if __has_include(<infimum_cuda_core.h>)
#ifdef THRUST_CUB_WRAPPED_NAMESPACE
#define THRUST_WRAPPED_NAMESPACE THRUST_CUB_WRAPPED_NAMESPACE
#define CUB_WRAPPED_NAMESPACE THRUST_CUB_WRAPPED_NAMESPACE
#endif
#define __INFIMUM_WRAP(outer, library)                                                             \
  namespace library {}                                                                             \
  namespace outer {                                                                                \
  namespace library {                                                                              \
  using namespace ::library;                                                                       \
  }                                                                                                \
  }
#ifdef THRUST_WRAPPED_NAMESPACE
__INFIMUM_WRAP(THRUST_WRAPPED_NAMESPACE, thrust)
#endif
#ifdef CUB_WRAPPED_NAMESPACE
__INFIMUM_WRAP(CUB_WRAPPED_NAMESPACE, cub)
#endif
#undef __INFIMUM_WRAP
#endif

// CUDA 13 removed this, which much code still calls.
#if CUDART_VERSION >= 13000
template <class = void> cudaError_t cudaThreadSynchronize();
#endif

// Loads and stores with a cache hint. Where Clang has an overload, it wins over the template.
template <class T> __device__ T __ldca(const T *from) { return *from; }
template <class T> __device__ T __ldcg(const T *from) { return *from; }
template <class T> __device__ T __ldcs(const T *from) { return *from; }
template <class T> __device__ T __ldcv(const T *from) { return *from; }
template <class T> __device__ T __ldlu(const T *from) { return *from; }
template <class T, class U> __device__ void __stcg(T *to, U value) { *to = value; }
template <class T, class U> __device__ void __stcs(T *to, U value) { *to = value; }
template <class T, class U> __device__ void __stwb(T *to, U value) { *to = value; }
template <class T, class U> __device__ void __stwt(T *to, U value) { *to = value; }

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
  template <class T, class U> __device__ T __nv_atomic_fetch_##op(T *at, U value, int, int = 0) {  \
    return __atomic_fetch_##op(at, T(value), __ATOMIC_RELAXED);                                    \
  }                                                                                                \
  template <class T, class U> __device__ void __nv_atomic_##op(T *at, U value, int, int = 0) {     \
    __atomic_fetch_##op(at, T(value), __ATOMIC_RELAXED);                                           \
  }
__INFIMUM_ATOMIC(add)
__INFIMUM_ATOMIC(sub)
__INFIMUM_ATOMIC(and)
__INFIMUM_ATOMIC(or)
__INFIMUM_ATOMIC(xor)
__INFIMUM_ATOMIC(min)
__INFIMUM_ATOMIC(max)
#undef __INFIMUM_ATOMIC
template <class T> __device__ T __nv_atomic_load_n(const T *at, int, int = 0) {
  return *static_cast<const volatile T *>(at);
}
template <class T> __device__ void __nv_atomic_load(const T *at, T *result, int, int = 0) {
  __atomic_load(at, result, __ATOMIC_RELAXED);
}
template <class T, class U> __device__ void __nv_atomic_store_n(T *at, U value, int, int = 0) {
  *static_cast<volatile T *>(at) = value;
}
template <class T> __device__ void __nv_atomic_store(T *at, const T *value, int, int = 0) {
  __atomic_store(at, const_cast<T *>(value), __ATOMIC_RELAXED);
}
template <class T, class U> __device__ T __nv_atomic_exchange_n(T *at, U value, int, int = 0) {
  T desired = value, old;
  __atomic_exchange(at, &desired, &old, __ATOMIC_RELAXED);
  return old;
}
template <class T> __device__ void __nv_atomic_exchange(T *at, T *value, T *old, int, int = 0) {
  __atomic_exchange(at, value, old, __ATOMIC_RELAXED);
}
template <class T>
__device__ bool __nv_atomic_compare_exchange(T *at, T *expected, T *desired, bool, int, int,
                                             int = 0) {
  return __atomic_compare_exchange(at, expected, desired, false, __ATOMIC_RELAXED,
                                   __ATOMIC_RELAXED);
}
template <class T, class U>
__device__ bool __nv_atomic_compare_exchange_n(T *at, T *expected, U value, bool, int, int,
                                               int = 0) {
  T desired = value;
  return __nv_atomic_compare_exchange(at, expected, &desired, false, 0, 0);
}
inline __device__ void __nv_atomic_thread_fence(int, int = 0) {} // A trial has one order of memory.
