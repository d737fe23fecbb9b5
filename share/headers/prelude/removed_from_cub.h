// Names that CCCL 3 removed. Code written for CUDA 12 has its seeds and steps in them.
#pragma once
#pragma clang system_header

#if __has_include(<cub/version.cuh>) && !__has_include(<cub/iterator/counting_input_iterator.cuh>)
namespace cub {
// Behind a using-directive, so that a project's own definitions of them win.
namespace removed {

#define __INFIMUM_FUNCTOR(name)                                                                    \
  struct name {                                                                                    \
    template <class T> __host__ __device__ T operator()(const T &, const T &) const {}             \
  };
__INFIMUM_FUNCTOR(Sum)
__INFIMUM_FUNCTOR(Max)
__INFIMUM_FUNCTOR(Min)
#undef __INFIMUM_FUNCTOR

template <class T> struct FpLimits {
  static __host__ __device__ T Max() {}
  static __host__ __device__ T Lowest() {}
};

} // namespace removed
using namespace removed;
} // namespace cub
#endif
