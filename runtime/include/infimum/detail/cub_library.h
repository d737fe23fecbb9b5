// CUB or hipCUB, under one name.

#ifndef INFIMUM_DETAIL_CUB_LIBRARY_H
#define INFIMUM_DETAIL_CUB_LIBRARY_H

#include "traits.h"

#if defined(__HIP__) || defined(__HIP_PLATFORM_NVIDIA__)
#define INFIMUM_HIPCUB 1
#include <hipcub/hipcub.hpp>
#else
#define INFIMUM_HIPCUB 0
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#endif

#include <cstddef>
#include <cstdint>
#include <iterator>

// Callable from a kernel whenever CUB's entry points are.
#if !INFIMUM_HIPCUB && defined(CUB_RUNTIME_FUNCTION)
#define INFIMUM_LAUNCHER CUB_RUNTIME_FUNCTION
#else
#define INFIMUM_LAUNCHER
#endif

namespace infimum {
namespace detail {

#if INFIMUM_HIPCUB
namespace library = ::hipcub;
using Error = hipError_t;
using Stream = hipStream_t;
#else
#if defined(CUB_NS_QUALIFIER)
namespace library = CUB_NS_QUALIFIER;
#else
namespace library = ::cub;
#endif
using Error = cudaError_t;
using Stream = cudaStream_t;
#endif

/// The index that the libraries document for empty input.
constexpr unsigned long long empty_index = 1;

template <class Iterator>
using ValueOf = Plain<typename ::std::iterator_traits<Iterator>::value_type>;

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_LIBRARY_H
