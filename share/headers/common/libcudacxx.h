// Stands in for libcu++, by way of the standard library.
#pragma once

#include "functors.h"
#include "toolkit.h"
#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>

#define CCCL_VERSION 2008000

struct __half;
struct __nv_bfloat16;

namespace cuda {
__INFIMUM_BINARY_FUNCTOR(maximum)
__INFIMUM_BINARY_FUNCTOR(minimum)

namespace std {
using namespace ::std;

// Unlike the standard library's, these know the limits of half and bfloat16.
template <class T> struct numeric_limits : ::std::numeric_limits<T> {};
#define __INFIMUM_LIMITS(T)                                                                        \
  template <> struct numeric_limits<T> {                                                           \
    static constexpr bool is_specialized = true, has_infinity = true, has_quiet_NaN = true;        \
    static __host__ __device__ T min();                                                            \
    static __host__ __device__ T max();                                                            \
    static __host__ __device__ T lowest();                                                         \
    static __host__ __device__ T epsilon();                                                        \
    static __host__ __device__ T infinity();                                                       \
    static __host__ __device__ T quiet_NaN();                                                      \
  };
__INFIMUM_LIMITS(__half)
__INFIMUM_LIMITS(__nv_bfloat16)
#undef __INFIMUM_LIMITS
} // namespace std
} // namespace cuda
