// Declares a function object that combines two values, with its form for any type.
#pragma once

#define __INFIMUM_BINARY_FUNCTOR(name)                                                             \
  template <class T = void> struct name {                                                          \
    __host__ __device__ T operator()(const T &, const T &) const {}                                \
  };                                                                                               \
  template <> struct name<void> {                                                                  \
    template <class A, class B> __host__ __device__ A operator()(const A &, const B &) const {}    \
  };

// The min and max that compare, as std's do.
#define __INFIMUM_COMPARING_MIN_MAX                                                                \
  template <class T> __host__ __device__ T min(const T &, const T &) {}                            \
  template <class T> __host__ __device__ T max(const T &, const T &) {}
