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
  template <class In, class Out, class Count, class... Debug>                                      \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             Count count, detail::Stream stream = nullptr,         \
                                             Debug... debug) {                                     \
    return detail::ValueCall<detail::Rule, In>::whole(scratch, bytes, in, out, count, stream,      \
                                                      debug...);                                   \
  }                                                                                                \
  template <class In, class Out, class Count, class... Env, detail::RequireIterator<Out> = 0>      \
  static INFIMUM_LAUNCHER detail::Error Name(In in, Out out, Count count, Env... env) {            \
    return detail::ValueCall<detail::Rule, In>::with_env(in, out, count, env...);                  \
  }

#define INFIMUM_WHOLE_ARG(Name, Rule)                                                              \
  template <class In, class Out, class... Debug>                                                   \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             int count, detail::Stream stream = nullptr,           \
                                             Debug... debug) {                                     \
    return detail::ArgCall<detail::Rule, In>::whole(scratch, bytes, in, out, count, stream,        \
                                                    debug...);                                     \
  }                                                                                                \
  template <class In, class ValueOut, class IndexOut, detail::RequireIterator<IndexOut> = 0>       \
  static INFIMUM_LAUNCHER detail::Error Name(                                                      \
      void *scratch, std::size_t &bytes, In in, ValueOut value_out, IndexOut index_out,            \
      std::int64_t count, detail::Stream stream = nullptr) {                                       \
    return detail::ArgCall<detail::Rule, In>::apart(scratch, bytes, in, value_out, index_out,      \
                                                    count, stream);                                \
  }                                                                                                \
  template <class In, class ValueOut, class IndexOut, class... Env,                                \
            detail::RequireIterator<ValueOut> = 0>                                                 \
  static INFIMUM_LAUNCHER detail::Error Name(In in, ValueOut value_out, IndexOut index_out,        \
                                             std::int64_t count, Env... env) {                     \
    return detail::ArgCall<detail::Rule, In>::with_env(in, value_out, index_out, count, env...);   \
  }

#define INFIMUM_SEGMENTED(Name, Call, Rule)                                                        \
  template <class In, class Out, class Begin, class End, class... Debug>                           \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             std::int64_t count, Begin begin, End end,             \
                                             detail::Stream stream, Debug... debug) {              \
    return detail::Call<detail::Rule, In>::segments(scratch, bytes, in, out, count, begin, end,    \
                                                    stream, debug...);                             \
  }                                                                                                \
  template <class In, class Out, class Begin, class End, detail::RequireIterator<Begin> = 0>       \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             std::int64_t count, Begin begin, End end) {           \
    return Name(scratch, bytes, in, out, count, begin, end, detail::Stream());                     \
  }                                                                                                \
  template <class In, class Out>                                                                   \
  static INFIMUM_LAUNCHER detail::Error Name(void *scratch, std::size_t &bytes, In in, Out out,    \
                                             std::int64_t count, int size,                         \
                                             detail::Stream stream = nullptr) {                    \
    return detail::Call<detail::Rule, In>::even_segments(scratch, bytes, in, out, count, size,     \
                                                         stream);                                  \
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
