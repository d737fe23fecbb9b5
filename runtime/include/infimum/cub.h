// Drop-ins for the Min, Max, ArgMin and ArgMax of CUB and hipCUB, which start from a finite value
// and treat NaN differently from one version to the next. The arguments are the library's:
//
//   infimum::DeviceReduce::Max(scratch, bytes, in, out, count, stream);
//
// NaN wins in the plain forms and is skipped in the Number forms. Elements that are not
// floating-point go to the library's own call.

#ifndef INFIMUM_CUB_H
#define INFIMUM_CUB_H

#include "detail/cub_dispatch.h"
#include "minmax.h"

#define INFIMUM_WHOLE(Name, Rule)                                                                  \
  template <class In, class Out, class Count, class... Debug, class = detail::ThisFile>            \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             Count count, detail::Stream stream = nullptr,         \
                                             Debug... debug) {                                     \
    detail::clear_error();                                                                         \
    return detail::ValueCall<detail::Rule, In>::whole(scratch, bytes, in, out, count, stream,      \
                                                      debug...);                                   \
  }                                                                                                \
  template <class In, class Out, class Count, class Env = detail::DefaultEnv,                      \
            detail::RequireIterator<Out> = 0, class = detail::ThisFile>                            \
  static INFIMUM_LAUNCHER detail::Error Name(In in, Out out, Count count, const Env &env = {}) {   \
    detail::clear_error();                                                                         \
    return detail::ValueCall<detail::Rule, In>::whole_env(in, out, count, env);                    \
  }

#define INFIMUM_WHOLE_ARG(Name, Rule)                                                              \
  template <class In, class Out, class Count, class... Debug, detail::RequireCount<Count> = 0,     \
            class = detail::ThisFile>                                                              \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             Count count, detail::Stream stream = nullptr,         \
                                             Debug... debug) {                                     \
    detail::clear_error();                                                                         \
    return detail::ArgCall<detail::Rule, In>::whole(                                               \
        scratch, bytes, in, out, static_cast<detail::PairCount<Count>>(count), stream, debug...);  \
  }                                                                                                \
  template <class In, class ValueOut, class IndexOut, class Env = detail::Stream,                  \
            detail::RequireIterator<IndexOut> = 0, detail::RequireEnv<Env, In> = 0,                \
            class = detail::ThisFile>                                                              \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in,             \
                                             ValueOut value_out, IndexOut index_out,               \
                                             std::int64_t count, const Env &env = {}) {            \
    detail::clear_error();                                                                         \
    return detail::ArgCall<detail::Rule, In>::apart(scratch, bytes, in, value_out, index_out,      \
                                                    count, detail::as_env(env));                   \
  }                                                                                                \
  template <class In, class ValueOut, class IndexOut, class Env = detail::DefaultEnv,              \
            detail::RequireIterator<ValueOut> = 0, detail::RequireEnv<Env, In> = 0,                \
            class = detail::ThisFile>                                                              \
  static INFIMUM_LAUNCHER detail::Error Name(In in, ValueOut value_out, IndexOut index_out,        \
                                             std::int64_t count, const Env &env = {}) {            \
    detail::clear_error();                                                                         \
    return detail::ArgCall<detail::Rule, In>::whole_env(in, value_out, index_out, count, env);     \
  }                                                                                                \
  template <class In, class ValueOut, class IndexOut, class Compare, class Env = detail::Stream,   \
            detail::RequireCompare<Compare, In> = 0, class = detail::ThisFile>                     \
  static INFIMUM_LAUNCHER detail::Error Name(                                                      \
      void *scratch, std::size_t &bytes, In in, ValueOut value_out, IndexOut index_out,            \
      std::int64_t count, Compare compare, const Env &env = {}) {                                  \
    detail::clear_error();                                                                         \
    return detail::LibraryArg<detail::Rule>::apart(                                                \
        scratch, bytes, in, value_out, index_out, count,                                           \
        detail::order_by<detail::Rule, In>(compare), detail::as_env(env));                         \
  }                                                                                                \
  template <class In, class ValueOut, class IndexOut, class Compare,                               \
            class Env = detail::DefaultEnv, detail::RequireIterator<ValueOut> = 0,                 \
            detail::RequireCompare<Compare, In> = 0, class = detail::ThisFile>                     \
  static INFIMUM_LAUNCHER detail::Error Name(In in, ValueOut value_out, IndexOut index_out,        \
                                             std::int64_t count, Compare compare,                  \
                                             const Env &env = {}) {                                \
    detail::clear_error();                                                                         \
    return detail::LibraryArg<detail::Rule>::whole_env(                                            \
        in, value_out, index_out, count, detail::order_by<detail::Rule, In>(compare), env);        \
  }

#define INFIMUM_SEGMENTED(Name, Call, Rule)                                                        \
  template <class In, class Out, class Begin, class End, class... Debug,                           \
            detail::RequireIterator<Begin> = 0, class = detail::ThisFile>                          \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             std::int64_t count, Begin begin, End end,             \
                                             detail::Stream stream = nullptr, Debug... debug) {    \
    detail::clear_error();                                                                         \
    return detail::Call<detail::Rule, In>::segments(scratch, bytes, in, out, count, begin, end,    \
                                                    stream, debug...);                             \
  }                                                                                                \
  template <class In, class Out, class Begin, class End, class Env = detail::DefaultEnv,           \
            detail::RequireIterator<Out> = 0, detail::RequireIterator<Begin> = 0,                  \
            class = detail::ThisFile>                                                              \
  static INFIMUM_LAUNCHER detail::Error Name(In in, Out out, std::int64_t count, Begin begin,      \
                                             End end, const Env &env = {}) {                       \
    detail::clear_error();                                                                         \
    return detail::Call<detail::Rule, In>::segments_env(in, out, count, begin, end, env);          \
  }                                                                                                \
  template <class In, class Out, class = detail::ThisFile>                                         \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             std::int64_t count, int size,                         \
                                             detail::Stream stream = nullptr) {                    \
    detail::clear_error();                                                                         \
    return detail::Call<detail::Rule, In>::even_segments(scratch, bytes, in, out, count, size,     \
                                                         stream);                                  \
  }                                                                                                \
  template <class In, class Out, class Env = detail::DefaultEnv, detail::RequireIterator<Out> = 0, \
            class = detail::ThisFile>                                                              \
  static INFIMUM_LAUNCHER detail::Error Name(In in, Out out, std::int64_t count, int size,         \
                                             const Env &env = {}) {                                \
    detail::clear_error();                                                                         \
    return detail::Call<detail::Rule, In>::even_segments_env(in, out, count, size, env);           \
  }

namespace infimum {

struct DeviceReduce {
  INFIMUM_WHOLE(Max, MaxRule)
  INFIMUM_WHOLE(Min, MinRule)
  INFIMUM_WHOLE(MaxNumber, MaxNumberRule)
  INFIMUM_WHOLE(MinNumber, MinNumberRule)
  INFIMUM_WHOLE_ARG(ArgMax, MaxRule)
  INFIMUM_WHOLE_ARG(ArgMin, MinRule)
  INFIMUM_WHOLE_ARG(ArgMaxNumber, MaxNumberRule)
  INFIMUM_WHOLE_ARG(ArgMinNumber, MinNumberRule)
};

struct DeviceSegmentedReduce {
  INFIMUM_SEGMENTED(Max, ValueCall, MaxRule)
  INFIMUM_SEGMENTED(Min, ValueCall, MinRule)
  INFIMUM_SEGMENTED(MaxNumber, ValueCall, MaxNumberRule)
  INFIMUM_SEGMENTED(MinNumber, ValueCall, MinNumberRule)
  INFIMUM_SEGMENTED(ArgMax, ArgCall, MaxRule)
  INFIMUM_SEGMENTED(ArgMin, ArgCall, MinRule)
  INFIMUM_SEGMENTED(ArgMaxNumber, ArgCall, MaxNumberRule)
  INFIMUM_SEGMENTED(ArgMinNumber, ArgCall, MinNumberRule)
};

} // namespace infimum

#undef INFIMUM_SEGMENTED
#undef INFIMUM_WHOLE_ARG
#undef INFIMUM_WHOLE

#endif // INFIMUM_CUB_H
