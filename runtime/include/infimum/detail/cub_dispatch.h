// What the entry points of cub.h do for floating-point elements. Each function has the arguments
// of the library overload that it stands for. `Debug` is an older library's `debug_synchronous`.

#ifndef INFIMUM_DETAIL_CUB_DISPATCH_H
#define INFIMUM_DETAIL_CUB_DISPATCH_H

#include "cub_arg.h"
#if !INFIMUM_HIPCUB
#include "cub_contiguous.h"
#endif

namespace infimum {
namespace detail {

template <class In> struct IsContiguous : Bool<false> {};
template <class T>
struct IsContiguous<T *> : Bool<!INFIMUM_HIPCUB && Same<const T, const Plain<T>>::value &&
                                (Same<Plain<T>, float>::value || Same<Plain<T>, double>::value ||
                                 Same<Kind<Plain<T>>, Encoded<Binary16>>::value ||
                                 Same<Kind<Plain<T>>, Encoded<Bfloat16>>::value)> {};

/// Min and Max through the library's Reduce.
template <class Rule, class In, bool = IsContiguous<In>::value> struct Extremum {
  template <class Out, class Count, class... Debug>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out,
                                      Count count, Stream stream, Debug... debug) {
    return library::DeviceReduce::Reduce(scratch, bytes, in, out, count, Functor<Rule>{},
                                         identity<Rule, ValueOf<In>>(), stream, debug...);
  }

  template <class Out, class Count, class... Env>
  static INFIMUM_LAUNCHER Error with_env(In in, Out out, Count count, Env... env) {
    return library::DeviceReduce::Reduce(in, out, count, Functor<Rule>{},
                                         identity<Rule, ValueOf<In>>(), env...);
  }

  template <class Out, class Begin, class End, class... Debug>
  static INFIMUM_LAUNCHER Error segments(void *scratch, std::size_t &bytes, In in, Out out,
                                         std::int64_t count, Begin begin, End end, Stream stream,
                                         Debug... debug) {
    return library::DeviceSegmentedReduce::Reduce(scratch, bytes, in, out, count, begin, end,
                                                  Functor<Rule>{}, identity<Rule, ValueOf<In>>(),
                                                  stream, debug...);
  }

  template <class Out>
  static INFIMUM_LAUNCHER Error even_segments(void *scratch, std::size_t &bytes, In in, Out out,
                                              std::int64_t count, int size, Stream stream) {
    return library::DeviceSegmentedReduce::Reduce(scratch, bytes, in, out, count, size,
                                                  Functor<Rule>{}, identity<Rule, ValueOf<In>>(),
                                                  stream);
  }
};

/// ArgMin and ArgMax through the library's Reduce.
template <class Rule, class In, bool = IsContiguous<In>::value> struct ArgExtremum {
  using Better = BetterCandidate<Rule>;
  using Wide = unsigned long long;

  template <class Out, class... Debug>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out, int count,
                                      Stream stream, Debug... debug) {
    return library::DeviceReduce::Reduce(scratch, bytes, candidates<unsigned>(in),
                                         winners<unsigned, In>(StorePair<Out>{out}, EvenStarts{0}),
                                         count, Better{}, no_candidate<Rule, unsigned, In>(),
                                         stream, debug...);
  }

  template <class ValueOut, class IndexOut>
  static INFIMUM_LAUNCHER Error apart(void *scratch, std::size_t &bytes, In in, ValueOut value_out,
                                      IndexOut index_out, std::int64_t count, Stream stream) {
    return library::DeviceReduce::Reduce(
        scratch, bytes, candidates<Wide>(in),
        winners<Wide, In>(StoreApart<ValueOut, IndexOut>{value_out, index_out}, EvenStarts{0}),
        count, Better{}, no_candidate<Rule, Wide, In>(), stream);
  }

  template <class ValueOut, class IndexOut, class... Env>
  static INFIMUM_LAUNCHER Error with_env(In in, ValueOut value_out, IndexOut index_out,
                                         std::int64_t count, Env... env) {
    return library::DeviceReduce::Reduce(
        candidates<Wide>(in),
        winners<Wide, In>(StoreApart<ValueOut, IndexOut>{value_out, index_out}, EvenStarts{0}),
        count, Better{}, no_candidate<Rule, Wide, In>(), env...);
  }

  template <class Out, class Begin, class End, class... Debug>
  static INFIMUM_LAUNCHER Error segments(void *scratch, std::size_t &bytes, In in, Out out,
                                         std::int64_t count, Begin begin, End end, Stream stream,
                                         Debug... debug) {
    using P = Position<ValueOf<Begin>, ValueOf<End>>;
    return library::DeviceSegmentedReduce::Reduce(
        scratch, bytes, candidates<P>(in), winners<P, In>(StorePair<Out>{out}, begin), count, begin,
        end, Better{}, no_candidate<Rule, P, In>(), stream, debug...);
  }

  template <class Out>
  static INFIMUM_LAUNCHER Error even_segments(void *scratch, std::size_t &bytes, In in, Out out,
                                              std::int64_t count, int size, Stream stream) {
    return library::DeviceSegmentedReduce::Reduce(
        scratch, bytes, candidates<Wide>(in),
        winners<Wide, In>(StorePair<Out>{out}, EvenStarts{size}), count, size, Better{},
        no_candidate<Rule, Wide, In>(), stream);
  }
};

#if !INFIMUM_HIPCUB
// Arrays have a kernel of their own. Segments of one size stay with the library, which packs short
// ones into warps, and so do the overloads that allocate their own scratch.

template <class Rule, class In> struct Extremum<Rule, In, true> : Extremum<Rule, In, false> {
  template <class Out, class Count, class... Debug>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out,
                                      Count count, Stream stream, Debug...) {
    return contiguous::reduce_all(scratch, bytes, in, static_cast<std::int64_t>(count),
                                  contiguous::ValueJob<Rule, Out>{out}, stream);
  }

  template <class Out, class Begin, class End, class... Debug>
  static INFIMUM_LAUNCHER Error segments(void *scratch, std::size_t &bytes, In in, Out out,
                                         std::int64_t count, Begin begin, End end, Stream stream,
                                         Debug...) {
    return contiguous::reduce_segments(scratch, bytes, in, count, begin, end,
                                       contiguous::ValueJob<Rule, Out>{out}, stream);
  }
};

template <class Rule, class In> struct ArgExtremum<Rule, In, true> : ArgExtremum<Rule, In, false> {
  template <class Store>
  static INFIMUM_LAUNCHER contiguous::IndexJob<Rule, Store> job(Store store) {
    return {store, false, nullptr};
  }

  template <class Out, class... Debug>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out, int count,
                                      Stream stream, Debug...) {
    return contiguous::reduce_all(scratch, bytes, in, count, job(StorePair<Out>{out}), stream);
  }

  template <class ValueOut, class IndexOut>
  static INFIMUM_LAUNCHER Error apart(void *scratch, std::size_t &bytes, In in, ValueOut value_out,
                                      IndexOut index_out, std::int64_t count, Stream stream) {
    return contiguous::reduce_all(scratch, bytes, in, count,
                                  job(StoreApart<ValueOut, IndexOut>{value_out, index_out}),
                                  stream);
  }

  template <class Out, class Begin, class End, class... Debug>
  static INFIMUM_LAUNCHER Error segments(void *scratch, std::size_t &bytes, In in, Out out,
                                         std::int64_t count, Begin begin, End end, Stream stream,
                                         Debug...) {
    return contiguous::reduce_segments(scratch, bytes, in, count, begin, end,
                                       job(StorePair<Out>{out}), stream);
  }
};
#endif

/// Sends every overload to the library's own entry point `Name`.
#define INFIMUM_FORWARD(function, Scope, Name)                                                     \
  template <class... Args> static INFIMUM_LAUNCHER Error function(Args &&...args) {                \
    return library::Scope::Name(args...);                                                          \
  }
#define INFIMUM_LIBRARY_CALL(Name)                                                                 \
  struct Library##Name {                                                                           \
    INFIMUM_FORWARD(whole, DeviceReduce, Name)                                                     \
    INFIMUM_FORWARD(apart, DeviceReduce, Name)                                                     \
    INFIMUM_FORWARD(with_env, DeviceReduce, Name)                                                  \
    INFIMUM_FORWARD(segments, DeviceSegmentedReduce, Name)                                         \
    INFIMUM_FORWARD(even_segments, DeviceSegmentedReduce, Name)                                    \
  };
INFIMUM_LIBRARY_CALL(Max)
INFIMUM_LIBRARY_CALL(Min)
INFIMUM_LIBRARY_CALL(ArgMax)
INFIMUM_LIBRARY_CALL(ArgMin)
#undef INFIMUM_LIBRARY_CALL
#undef INFIMUM_FORWARD

template <class Rule, class In>
using ValueCall = If<IsFloating<ValueOf<In>>::value, Extremum<Rule, In>,
                     If<Rule::is_max, LibraryMax, LibraryMin>>;

template <class Rule, class In>
using ArgCall = If<IsFloating<ValueOf<In>>::value, ArgExtremum<Rule, In>,
                   If<Rule::is_max, LibraryArgMax, LibraryArgMin>>;

/// Keeps a count, or a stream spelled `0`, from being taken for an iterator.
template <class T> using RequireIterator = Require<!IsNumber<T>::value && !__is_enum(T)>;

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_DISPATCH_H
