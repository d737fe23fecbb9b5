// PyTorch's namespaces, attributes and checks.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>

namespace c10::cuda {}
namespace c10::hip {}
namespace at {
using namespace c10;
namespace cuda {
using namespace c10::cuda;
}
namespace hip {
using namespace c10::hip;
}
} // namespace at
namespace torch {
using namespace at;
}

// These flags give the version of an installed PyTorch.
#ifdef __INFIMUM_TORCH_VERSION_MAJOR
#define TORCH_VERSION_MAJOR __INFIMUM_TORCH_VERSION_MAJOR
#define TORCH_VERSION_MINOR __INFIMUM_TORCH_VERSION_MINOR
#define TORCH_VERSION_PATCH __INFIMUM_TORCH_VERSION_PATCH
#else
#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 9
#define TORCH_VERSION_PATCH 0
#endif

#if defined(__CUDA__) || defined(__HIP__)
#include "../../common/toolkit.h"
#define __INFIMUM_TORCH_GPU
#define C10_HOST __host__
#define C10_DEVICE __device__
#else
#define C10_HOST
#define C10_DEVICE
#endif
#define C10_HOST_DEVICE C10_HOST C10_DEVICE

#ifdef __HIP__
#define C10_WARP_SIZE __AMDGCN_WAVEFRONT_SIZE
// An extension's build defines this.
#ifndef USE_ROCM
#define USE_ROCM 1
#endif
#else
#define C10_WARP_SIZE 32
#endif

#define C10_API
#define C10_EXPORT
#define C10_IMPORT
#define TORCH_API
#define C10_UNUSED
#define C10_NOINLINE
#define C10_ALWAYS_INLINE inline
#define C10_RESTRICT __restrict
#define C10_LIKELY(condition) (condition)
#define C10_UNLIKELY(condition) (condition)
#define C10_LAUNCH_BOUNDS_0
#define C10_LAUNCH_BOUNDS_1(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks)
#define C10_STRINGIZE(words) #words
#define __INFIMUM_JOIN(a, b) a##b
#define C10_CONCATENATE(a, b) __INFIMUM_JOIN(a, b)

#define CUDA_KERNEL_ASSERT(condition) assert(condition);
#define CUDA_KERNEL_ASSERT_MSG(condition, message) assert(condition);

namespace c10::detail {
template <class... Words> [[noreturn]] void fail(const Words &...) { __builtin_trap(); }
template <class... Words> void warn(const Words &...) {}
} // namespace c10::detail

// Some callers leave out the semicolon after this one, and others put `else` after the older ones.
#define TORCH_CHECK(condition, ...)                                                                \
  if (!(condition)) {                                                                              \
    ::c10::detail::fail(__VA_ARGS__);                                                              \
  }
#define TORCH_CHECK_INDEX TORCH_CHECK
#define TORCH_CHECK_NOT_IMPLEMENTED TORCH_CHECK
#define TORCH_CHECK_TYPE TORCH_CHECK
#define TORCH_CHECK_VALUE TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY TORCH_CHECK
#define AT_CHECK TORCH_CHECK
#define AT_ASSERT(...)                                                                             \
  do {                                                                                             \
    TORCH_CHECK(__VA_ARGS__)                                                                       \
  } while (false)
#define AT_ASSERTM AT_ASSERT
#define AT_ERROR(...) ::c10::detail::fail(__VA_ARGS__)
#define C10_THROW_ERROR(kind, message) ::c10::detail::fail(message)
#define TORCH_WARN(...) ::c10::detail::warn(__VA_ARGS__);
#define TORCH_WARN_ONCE TORCH_WARN
#define TORCH_CHECK_EQ(a, b) TORCH_CHECK((a) == (b))
#define TORCH_CHECK_NE(a, b) TORCH_CHECK((a) != (b))
#define TORCH_CHECK_LT(a, b) TORCH_CHECK((a) < (b))
#define TORCH_CHECK_LE(a, b) TORCH_CHECK((a) <= (b))
#define TORCH_CHECK_GT(a, b) TORCH_CHECK((a) > (b))
#define TORCH_CHECK_GE(a, b) TORCH_CHECK((a) >= (b))
