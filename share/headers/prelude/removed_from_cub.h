// Names that CCCL 3 removed. Code written for CUDA 12 has its seeds and steps in them.
#pragma once
#pragma clang system_header

#if __has_include(<cub/version.cuh>)
#include <cub/version.cuh>
#endif

// The stand-ins have these names in any version.
#if CUB_VERSION >= 300000 && !defined(__INFIMUM_CUB_VERSION)
#include "../common/number_limits.h"

namespace cub {
// Behind a using-directive, so that a project's own definitions of them win.
namespace removed {

#define __INFIMUM_FUNCTOR(name, result)                                                            \
  struct name {                                                                                    \
    template <class T> __host__ __device__ T operator()(const T &a, const T &b) const {            \
      return result;                                                                               \
    }                                                                                              \
  };
__INFIMUM_FUNCTOR(Sum, a + b)
__INFIMUM_FUNCTOR(Max, a < b ? b : a)
__INFIMUM_FUNCTOR(Min, a < b ? a : b)
#undef __INFIMUM_FUNCTOR

template <class T> struct FpLimits {
  static __host__ __device__ T Max() { return __infimum::limits<T>::max(); }
  static __host__ __device__ T Lowest() { return __infimum::limits<T>::lowest(); }
};

} // namespace removed
using namespace removed;
} // namespace cub
#endif
