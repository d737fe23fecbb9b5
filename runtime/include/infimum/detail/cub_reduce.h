// The drop-ins for any iterator, through the library's Reduce. Each function has the arguments of
// the library overload that it stands for. `Debug` is an older library's `debug_synchronous`, and
// `Env` a newer one's environment, from which it takes a stream and allocates the scratch.

#ifndef INFIMUM_DETAIL_CUB_REDUCE_H
#define INFIMUM_DETAIL_CUB_REDUCE_H

#include "cub_arg.h"
#include "cub_overloads.h"

namespace infimum {
namespace detail {
namespace {

template <class Rule, class In> struct Extremum {
  template <class Out, class Count, class... Debug>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out,
                                      Count count, Stream stream, Debug... debug) {
    return library::DeviceReduce::Reduce(scratch, bytes, in, out, count, Functor<Rule>{},
                                         identity<Rule, ValueOf<In>>(), stream, debug...);
  }

  template <class Out, class Count, class Env>
  static INFIMUM_LAUNCHER Error whole_env(In in, Out out, Count count, const Env &env) {
    return library::DeviceReduce::Reduce(in, out, count, Functor<Rule>{},
                                         identity<Rule, ValueOf<In>>(), env);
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

  template <class Out, class Begin, class End, class Env>
  static INFIMUM_LAUNCHER Error segments_env(In in, Out out, std::int64_t count, Begin begin,
                                             End end, const Env &env) {
    return library::DeviceSegmentedReduce::Reduce(in, out, count, begin, end, Functor<Rule>{},
                                                  identity<Rule, ValueOf<In>>(), env);
  }

  template <class Out, class Env>
  static INFIMUM_LAUNCHER Error even_segments_env(In in, Out out, std::int64_t count, int size,
                                                  const Env &env) {
    return library::DeviceSegmentedReduce::Reduce(in, out, count, size, Functor<Rule>{},
                                                  identity<Rule, ValueOf<In>>(), env);
  }
};

template <class Rule, class In> struct ArgExtremum {
  using Better = BetterCandidate<Rule>;
  using Wide = unsigned long long;

  template <class Out, class Count, class... Debug>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out,
                                      Count count, Stream stream, Debug... debug) {
    using P = Position<Count, Count>;
    return library::DeviceReduce::Reduce(scratch, bytes, candidates<P>(in),
                                         winners<P, In>(StorePair<Out>{out}, EvenStarts{0}), count,
                                         Better{}, no_candidate<Rule, P, In>(), stream, debug...);
  }

  template <class ValueOut, class IndexOut>
  static INFIMUM_LAUNCHER Error apart(void *scratch, std::size_t &bytes, In in, ValueOut value_out,
                                      IndexOut index_out, std::int64_t count, Stream stream) {
    return library::DeviceReduce::Reduce(
        scratch, bytes, candidates<Wide>(in),
        winners<Wide, In>(StoreApart<ValueOut, IndexOut>{value_out, index_out}, EvenStarts{0}),
        count, Better{}, no_candidate<Rule, Wide, In>(), stream);
  }

  template <class ValueOut, class IndexOut, class Env>
  static INFIMUM_LAUNCHER Error whole_env(In in, ValueOut value_out, IndexOut index_out,
                                          std::int64_t count, const Env &env) {
    return library::DeviceReduce::Reduce(
        candidates<Wide>(in),
        winners<Wide, In>(StoreApart<ValueOut, IndexOut>{value_out, index_out}, EvenStarts{0}),
        count, Better{}, no_candidate<Rule, Wide, In>(), env);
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
        winners<Wide, In>(StorePair<Out, EvenPair>{out}, EvenStarts{size}), count, size, Better{},
        no_candidate<Rule, Wide, In>(), stream);
  }

  template <class Out, class Begin, class End, class Env>
  static INFIMUM_LAUNCHER Error segments_env(In in, Out out, std::int64_t count, Begin begin,
                                             End end, const Env &env) {
    using P = Position<ValueOf<Begin>, ValueOf<End>>;
    return library::DeviceSegmentedReduce::Reduce(
        candidates<P>(in), winners<P, In>(StorePair<Out>{out}, begin), count, begin, end, Better{},
        no_candidate<Rule, P, In>(), env);
  }

  template <class Out, class Env>
  static INFIMUM_LAUNCHER Error even_segments_env(In in, Out out, std::int64_t count, int size,
                                                  const Env &env) {
    return library::DeviceSegmentedReduce::Reduce(
        candidates<Wide>(in), winners<Wide, In>(StorePair<Out, EvenPair>{out}, EvenStarts{size}),
        count, size, Better{}, no_candidate<Rule, Wide, In>(), env);
  }
};

} // namespace
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_REDUCE_H
