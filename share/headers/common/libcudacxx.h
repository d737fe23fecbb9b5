// Stands in for libcu++, by way of the standard library.
#pragma once

#include "functors.h"
#include "number_limits.h"
#include "toolkit.h"
#include "versions.h"
#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

struct __nv_bfloat16;

namespace cuda {
__INFIMUM_MIN_MAX_FUNCTORS

namespace std {
using namespace ::std;

// Unlike the standard library's, these know the limits of half and bfloat16.
template <class T> struct numeric_limits : ::std::numeric_limits<T> {};
// The analysis knows the members by the name of this class.
template <class T> struct __small_numeric_limits {
  static constexpr bool is_specialized = true, has_infinity = true, has_quiet_NaN = true;
  static __host__ __device__ T min() { return __infimum::limits<T>::min(); }
  static __host__ __device__ T max() { return __infimum::limits<T>::max(); }
  static __host__ __device__ T lowest() { return __infimum::limits<T>::lowest(); }
  static __host__ __device__ T epsilon() { return __infimum::limits<T>::epsilon(); }
  static __host__ __device__ T infinity() { return __infimum::limits<T>::infinity(); }
  static __host__ __device__ T quiet_NaN() { return __infimum::limits<T>::quiet_NaN(); }
};
template <> struct numeric_limits<__half> : __small_numeric_limits<__half> {};
template <> struct numeric_limits<__nv_bfloat16> : __small_numeric_limits<__nv_bfloat16> {};
} // namespace std
} // namespace cuda
