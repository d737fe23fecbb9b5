// Defines a function object that combines two values a and b, with its form for any type.
#pragma once

namespace __infimum {
template <class T> __host__ __device__ T &&some();
template <class A, class B> using common = __decay(decltype(true ? some<A>() : some<B>()));
} // namespace __infimum

#define __INFIMUM_BINARY_FUNCTOR(name, result)                                                     \
  template <class T = void> struct name {                                                          \
    __host__ __device__ T operator()(const T &a, const T &b) const { return result; }              \
  };                                                                                               \
  template <> struct name<void> {                                                                  \
    template <class A, class B>                                                                    \
    __host__ __device__ __infimum::common<A, B> operator()(const A &a, const B &b) const {         \
      return result;                                                                               \
    }                                                                                              \
  };

// As in CCCL 2.8 to 3.1 and in ROCm. Beside NaN, maximum gives its first operand and minimum its
// second.
#define __INFIMUM_MIN_MAX_FUNCTORS                                                                 \
  __INFIMUM_BINARY_FUNCTOR(maximum, a < b ? b : a)                                                 \
  __INFIMUM_BINARY_FUNCTOR(minimum, a < b ? a : b)
