// The atomic functions. One template stands for all the overloads of each.
#pragma once

template <class T> struct __infimum_same {
  typedef T type;
};

// Threads of a trial take turns only at certain operations, so plain code is atomic too. The
// builtins are for what a thread may spin on.
namespace __infimum {

template <class T> __device__ T replace(T *at, T value) {
  const T old = *at;
  *at = value;
  return old;
}
template <class T> __device__ T exchange(T *at, T value) {
  T old;
  __atomic_exchange(at, &value, &old, __ATOMIC_RELAXED);
  return old;
}

template <bool> struct is_class {};
template <class T> __device__ T add(T *at, T value, is_class<true>) {
  return __infimum::replace<T>(at, *at + value);
}
template <class T> __device__ T add(T *at, T value, is_class<false>) {
  return __atomic_fetch_add(at, value, __ATOMIC_RELAXED);
}

} // namespace __infimum

#define __INFIMUM_SCOPES(define, name, result)                                                     \
  define(name, result) define(name##_block, result) define(name##_system, result)
#define __INFIMUM_UPDATE(name, result)                                                             \
  template <class T> __device__ T name(T *at, typename __infimum_same<T>::type value) {            \
    return result;                                                                                 \
  }
#define __INFIMUM_SWAP(name, result)                                                               \
  template <class T>                                                                               \
  __device__ T name(T *at, typename __infimum_same<T>::type expected,                              \
                    typename __infimum_same<T>::type value) {                                      \
    __atomic_compare_exchange(at, &expected, &value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);   \
    return result;                                                                                 \
  }
#define __INFIMUM_FETCH(op) __atomic_fetch_##op(at, value, __ATOMIC_RELAXED)
#ifdef __HIP__
#define __INFIMUM_EXTREME __INFIMUM_UPDATE
#else
// Only for integers, because projects add their own overloads for float.
#define __INFIMUM_EXTREME(name, result)                                                            \
  inline __device__ int name(int *at, int value) { return result; }                                \
  inline __device__ unsigned name(unsigned *at, unsigned value) { return result; }                 \
  inline __device__ long long name(long long *at, long long value) { return result; }              \
  inline __device__ unsigned long long name(unsigned long long *at, unsigned long long value) {    \
    return result;                                                                                 \
  }
#endif

__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicAdd,
                 __infimum::add(at, value, __infimum::is_class<__is_class(T)>()))
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicSub, __INFIMUM_FETCH(sub))
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicExch, __infimum::exchange(at, value))
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicInc, __infimum::replace<T>(at, *at >= value ? 0 : *at + 1))
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicDec,
                 __infimum::replace<T>(at, *at == 0 || *at > value ? value : *at - 1))
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicAnd, __INFIMUM_FETCH(and))
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicOr, __INFIMUM_FETCH(or))
__INFIMUM_SCOPES(__INFIMUM_UPDATE, atomicXor, __INFIMUM_FETCH(xor))
__INFIMUM_SCOPES(__INFIMUM_SWAP, atomicCAS, expected)
__INFIMUM_SCOPES(__INFIMUM_EXTREME, atomicMax, __INFIMUM_FETCH(max))
__INFIMUM_SCOPES(__INFIMUM_EXTREME, atomicMin, __INFIMUM_FETCH(min))
#ifdef __HIP__
__INFIMUM_UPDATE(unsafeAtomicAdd, atomicAdd(at, value))
__INFIMUM_UPDATE(unsafeAtomicMax, atomicMax(at, value))
__INFIMUM_UPDATE(unsafeAtomicMin, atomicMin(at, value))
#endif

#undef __INFIMUM_EXTREME
#undef __INFIMUM_FETCH
#undef __INFIMUM_SWAP
#undef __INFIMUM_UPDATE
#undef __INFIMUM_SCOPES
