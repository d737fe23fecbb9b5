// Asks for at least as much scratch as the library does. Callers size one buffer with Max and then
// give it to Sum, and the library refuses a buffer that is too small.

#ifndef INFIMUM_DETAIL_CUB_SCRATCH_H
#define INFIMUM_DETAIL_CUB_SCRATCH_H

#include "../minmax.h"
#include "cub_overloads.h"

namespace infimum {
namespace detail {
namespace {

/// The input with which to ask the library. Whether it compiles for a type like half depends on its
/// version, on macros and on the GPU, so double stands in for those, and needs more.
template <class In, class T = ValueOf<In>, bool = Same<T, float>::value || Same<T, double>::value>
struct Question {
  using Value = T;
  static INFIMUM_LAUNCHER In input(In in) { return in; }
};
template <class In, class T> struct Question<In, T, false> {
  using Value = double;
  static INFIMUM_LAUNCHER const double *input(In) { return nullptr; }
};

/// `Own`, with size queries that also go to `Library`.
template <class Own, class Library, class In, bool Indexed> struct SharedScratch : Own {
  template <class Out, class Count, class... Debug>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out,
                                      Count count, Stream stream, Debug... debug) {
    const Error error = Own::whole(scratch, bytes, in, out, count, stream, debug...);
    if (scratch != nullptr || error != Error())
      return error;
    std::size_t least = 0;
    return raise(bytes, least,
                 Library::whole(nullptr, least, Question<In>::input(in), output<Pair, Out>(),
                                static_cast<If<Indexed, int, Count>>(count), stream));
  }

  template <class ValueOut, class IndexOut, class Env>
  static INFIMUM_LAUNCHER Error apart(void *scratch, std::size_t &bytes, In in, ValueOut value_out,
                                      IndexOut index_out, std::int64_t count, const Env &env) {
    const Error error =
        Own::apart(scratch, bytes, in, value_out, index_out, count, stream_of(env, Rank<2>{}));
    if (scratch != nullptr || error != Error())
      return error;
    std::size_t least = 0;
    return raise(bytes, least,
                 ask_apart(Rank<1>{}, nullptr, least, Question<In>::input(in),
                           static_cast<Value *>(nullptr), static_cast<std::int64_t *>(nullptr),
                           count, env));
  }

  template <class Out, class Begin, class End, class... Debug>
  static INFIMUM_LAUNCHER Error segments(void *scratch, std::size_t &bytes, In in, Out out,
                                         std::int64_t count, Begin begin, End end, Stream stream,
                                         Debug... debug) {
    const Error error = Own::segments(scratch, bytes, in, out, count, begin, end, stream, debug...);
    if (scratch != nullptr || error != Error())
      return error;
    std::size_t least = 0;
    return raise(bytes, least,
                 Library::segments(nullptr, least, Question<In>::input(in), output<Pair, Out>(),
                                   count, begin, end, stream));
  }

  template <class Out>
  static INFIMUM_LAUNCHER Error even_segments(void *scratch, std::size_t &bytes, In in, Out out,
                                              std::int64_t count, int size, Stream stream) {
    const Error error = Own::even_segments(scratch, bytes, in, out, count, size, stream);
    if (scratch != nullptr || error != Error())
      return error;
    std::size_t least = 0;
    return raise(bytes, least,
                 Library::even_segments(nullptr, least, Question<In>::input(in),
                                        output<EvenPair, Out>(), count, size, stream));
  }

private:
  using Value = typename Question<In>::Value;

  /// An output that the library accepts. It may accumulate in that type, so a wide one stays wide.
  template <template <class> class PairOf, class Out,
            class Narrow = If<Indexed, PairOf<Value>, Value>,
            class Wide = If<Indexed, PairOf<double>, double>>
  static INFIMUM_LAUNCHER If<(sizeof(ValueOr<Out, Narrow>) > sizeof(Narrow)), Wide, Narrow> *
  output() {
    return nullptr;
  }

  /// `least` is a reference because the call that gives `error` sets it.
  static INFIMUM_LAUNCHER Error raise(std::size_t &bytes, const std::size_t &least, Error error) {
    bytes = infimum::maximum(bytes, least);
    return error;
  }

  // CUB has this overload from 2.8 on. The runtime has it with any version.
  template <class... Args>
  static INFIMUM_LAUNCHER auto ask_apart(Rank<1>, Args &&...args)
      -> decltype(Library::apart(args...)) {
    return Library::apart(args...);
  }
  template <class... Args> static INFIMUM_LAUNCHER Error ask_apart(Rank<0>, Args &&...) {
    return Error();
  }
};

} // namespace
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_SCRATCH_H
