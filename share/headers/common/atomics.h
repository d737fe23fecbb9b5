// The atomic functions. One template stands for all the overloads of each.
#pragma once

template <class T> struct __infimum_same {
  typedef T type;
};

#define __INFIMUM_SCOPES(declare, name) declare(name) declare(name##_block) declare(name##_system)
#define __INFIMUM_UPDATE(name)                                                                     \
  template <class T> __device__ T name(T *, typename __infimum_same<T>::type) {}
#define __INFIMUM_SWAP(name)                                                                       \
  template <class T>                                                                               \
  __device__ T name(T *, typename __infimum_same<T>::type, typename __infimum_same<T>::type) {}
// Only for integers, because projects add their own overloads for float.
#define __INFIMUM_EXTREME(name)                                                                    \
  __device__ int name(int *, int);                                                                 \
  __device__ unsigned name(unsigned *, unsigned);                                                  \
  __device__ long long name(long long *, long long);                                               \
  __device__ unsigned long long name(unsigned long long *, unsigned long long);

__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicAdd)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicSub)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicExch)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicInc)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicDec)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicAnd)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicOr)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicXor)
__INFIMUM_SCOPES(__INFIMUM_SWAP, atomicCAS)
#ifdef __HIP__
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicMax)
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicMin)
#else
__INFIMUM_SCOPES(__INFIMUM_EXTREME, atomicMax)
__INFIMUM_SCOPES(__INFIMUM_EXTREME, atomicMin)
#endif

#undef __INFIMUM_EXTREME
#undef __INFIMUM_SWAP
#undef __INFIMUM_UPDATE
#undef __INFIMUM_SCOPES
