// Chooses who serves a call of cub.h: the runtime's kernel, the library's Reduce, or the library's
// own entry point.

#ifndef INFIMUM_DETAIL_CUB_DISPATCH_H
#define INFIMUM_DETAIL_CUB_DISPATCH_H

#include "cub_forward.h"
#include "cub_reduce.h"
#include "cub_scratch.h"
#if !INFIMUM_HIPCUB
#include "cub_contiguous.h"
#endif

namespace infimum {
namespace detail {
namespace {

/// Everything that leads to a launch has internal linkage. Otherwise the linker would keep one
/// file's copy for all, though each file can be built for other GPUs. A public entry point gets
/// that linkage from having this type as a template argument.
struct ThisFile;

template <class In> struct IsContiguous : Bool<false> {};
template <class T>
struct IsContiguous<T *> : Bool<Same<const T, const Plain<T>>::value &&
                                (Same<Plain<T>, float>::value || Same<Plain<T>, double>::value ||
                                 Same<Kind<Plain<T>>, Encoded<Binary16>>::value ||
                                 Same<Kind<Plain<T>>, Encoded<Bfloat16>>::value)> {};

#if !INFIMUM_HIPCUB
// Arrays have a kernel of their own. Segments of one size stay with the library, which packs short
// ones into warps, and so do the overloads that allocate their own scratch.

template <class Rule, class In> struct ArrayExtremum : Extremum<Rule, In> {
  template <class Out, class Count, class... Debug, RequireCount<Count> = 0>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out,
                                      Count count, Stream stream, Debug...) {
    return contiguous::reduce_all(scratch, bytes, in, static_cast<std::int64_t>(count),
                                  contiguous::ValueJob<Rule, Out>{out}, stream);
  }

  /// For a count in one of the library's wrappers, whose value may be on the device.
  template <class Out, class Count, Require<!IsCount<Count>::value> = 0>
  static INFIMUM_LAUNCHER Error whole(void *scratch, std::size_t &bytes, In in, Out out,
                                      Count count, Stream stream) {
    return Extremum<Rule, In>::whole(scratch, bytes, in, out, count, stream);
  }

  template <class Out, class Begin, class End, class... Debug>
  static INFIMUM_LAUNCHER Error segments(void *scratch, std::size_t &bytes, In in, Out out,
                                         std::int64_t count, Begin begin, End end, Stream stream,
                                         Debug...) {
    return contiguous::reduce_segments(scratch, bytes, in, count, begin, end,
                                       contiguous::ValueJob<Rule, Out>{out}, stream);
  }
};

template <class Rule, class In> struct ArrayArgExtremum : ArgExtremum<Rule, In> {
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
#else
template <class Rule, class In> using ArrayExtremum = Extremum<Rule, In>;
template <class Rule, class In> using ArrayArgExtremum = ArgExtremum<Rule, In>;
#endif

template <class Rule, class In>
using ValueCall =
    If<IsFloating<ValueOf<In>>::value,
       SharedScratch<If<IsContiguous<In>::value, ArrayExtremum<Rule, In>, Extremum<Rule, In>>,
                     LibraryValue<Rule>, In, false>,
       LibraryValue<Rule>>;

template <class Rule, class In>
using ArgCall =
    If<IsFloating<ValueOf<In>>::value,
       SharedScratch<If<IsContiguous<In>::value, ArrayArgExtremum<Rule, In>, ArgExtremum<Rule, In>>,
                     LibraryArg<Rule>, In, true>,
       LibraryArg<Rule>>;

} // namespace
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_DISPATCH_H
