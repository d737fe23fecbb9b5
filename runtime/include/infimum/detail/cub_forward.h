// The library's own Min, Max, ArgMin and ArgMax, under the names that the runtime gives to their
// overloads.

#ifndef INFIMUM_DETAIL_CUB_FORWARD_H
#define INFIMUM_DETAIL_CUB_FORWARD_H

#include "cub_library.h"

namespace infimum {
namespace detail {
namespace {

// The return type lets a caller ask whether this version of the library has an overload.
#define INFIMUM_FORWARD(function, Scope, Name)                                                     \
  template <class... Args>                                                                         \
  static INFIMUM_LAUNCHER auto function(Args &&...args)                                            \
      -> decltype(library::Scope::Name(args...)) {                                                 \
    return library::Scope::Name(args...);                                                          \
  }
#define INFIMUM_LIBRARY_CALL(Struct, Name)                                                         \
  struct Struct {                                                                                  \
    INFIMUM_FORWARD(whole, DeviceReduce, Name)                                                     \
    INFIMUM_FORWARD(whole_env, DeviceReduce, Name)                                                 \
    INFIMUM_FORWARD(apart, DeviceReduce, Name)                                                     \
    INFIMUM_FORWARD(segments, DeviceSegmentedReduce, Name)                                         \
    INFIMUM_FORWARD(segments_env, DeviceSegmentedReduce, Name)                                     \
    INFIMUM_FORWARD(even_segments, DeviceSegmentedReduce, Name)                                    \
    INFIMUM_FORWARD(even_segments_env, DeviceSegmentedReduce, Name)                                \
  };
INFIMUM_LIBRARY_CALL(LibraryMax, Max)
INFIMUM_LIBRARY_CALL(LibraryMin, Min)
INFIMUM_LIBRARY_CALL(LibraryArgMax, ArgMax)
INFIMUM_LIBRARY_CALL(LibraryArgMin, ArgMin)
#undef INFIMUM_LIBRARY_CALL
#undef INFIMUM_FORWARD

template <class Rule> using LibraryValue = If<Rule::is_max, LibraryMax, LibraryMin>;
template <class Rule> using LibraryArg = If<Rule::is_max, LibraryArgMax, LibraryArgMin>;

} // namespace
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_FORWARD_H
