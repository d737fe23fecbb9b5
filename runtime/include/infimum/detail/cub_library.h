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

#if !INFIMUM_HIPCUB && defined(CUB_VERSION)
#define INFIMUM_CUB_VERSION CUB_VERSION
#else
#define INFIMUM_CUB_VERSION 0
#endif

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

/// Each call starts with this, or it would report as its own an error that an earlier call left.
inline INFIMUM_LAUNCHER void clear_error() {
#if INFIMUM_HIPCUB
  static_cast<void>(hipGetLastError());
#else
  static_cast<void>(cudaGetLastError());
#endif
}

template <class T> using Pair = library::KeyValuePair<int, T>;

/// The index that the libraries document for empty input.
constexpr unsigned long long empty_index = 1;

template <class Iterator>
using ValueOf = Plain<typename ::std::iterator_traits<Iterator>::value_type>;

/// An output iterator may have `void` as its value type.
template <class Iterator, class Otherwise>
using ValueOr = If<Same<ValueOf<Iterator>, void>::value, Otherwise, ValueOf<Iterator>>;

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_LIBRARY_H
