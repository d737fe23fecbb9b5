// Tells the library's overloads apart, and reads the arguments that differ between its versions.

#ifndef INFIMUM_DETAIL_CUB_OVERLOADS_H
#define INFIMUM_DETAIL_CUB_OVERLOADS_H

#include "cub_library.h"

namespace infimum {
namespace detail {

/// Whether an argument is a count, or a stream spelled `0`, rather than an iterator.
template <class T> struct IsCount : Valid<Cast, long long, T> {};
template <class T> using RequireCount = Require<IsCount<T>::value>;
template <class T> using RequireIterator = Require<!IsCount<T>::value>;

template <class Compare, class In>
using Comparison = decltype(some<Compare &>()(some<ValueOf<In> &>(), some<ValueOf<In> &>()));
template <class T, class In> using RequireCompare = Require<Valid<Comparison, T, In>::value>;
template <class T, class In> using RequireEnv = Require<!Valid<Comparison, T, In>::value>;

/// The count of an ArgMax that writes a pair. Only hipCUB takes more than an int.
template <class Count> using PairCount = If<INFIMUM_HIPCUB, Count, int>;

/// Passes on an environment, and turns whatever spells a stream into one.
template <class Env, Require<!IsCount<Env>::value && !Valid<Cast, Stream, const Env &>::value> = 0>
INFIMUM_HOST_DEVICE const Env &as_env(const Env &env) {
  return env; // NOLINT(bugprone-return-const-ref-from-parameter)
}
template <class Env, Require<IsCount<Env>::value> = 0>
INFIMUM_HOST_DEVICE Stream as_env(const Env &) {
  return nullptr;
}
INFIMUM_EITHER_SIDE
template <class Env, Require<!IsCount<Env>::value && Valid<Cast, Stream, const Env &>::value> = 0>
INFIMUM_HOST_DEVICE Stream as_env(const Env &env) {
  return static_cast<Stream>(env);
}

INFIMUM_HOST_DEVICE Stream stream_of(Stream stream, Rank<2>) { return stream; }

#if INFIMUM_CUB_VERSION >= 300100
using DefaultEnv = ::cuda::std::execution::env<>;

template <class Env, class = decltype(::cuda::get_stream(some<const Env &>()))>
INFIMUM_LAUNCHER Stream stream_of(const Env &env, Rank<1>) {
  return ::cuda::get_stream(env).get();
}
template <class Env> INFIMUM_LAUNCHER Stream stream_of(const Env &, Rank<0>) { return nullptr; }

/// What the library's ArgMax writes for segments of one size.
template <class T> using EvenPair = ::cuda::std::pair<int, T>;
#else
struct DefaultEnv {};
template <class T> using EvenPair = Pair<T>;
#endif

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_OVERLOADS_H
