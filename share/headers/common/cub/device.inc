// CUB's device-wide calls. Each takes any arguments, so that the code of every version parses, and
// hands them to a function of the same name here. Those ignore the stream and what follows it.

template <class It> using __value = __infimum::value_of<It>;
// A sum has the output's type, unless the iterator names none.
template <class In, class Out>
using __sum = typename std::conditional<__is_void(__value<Out>), __value<In>, __value<Out>>::type;

// What the calls need to know about Min and Max.
struct __least {
  typedef Min Op;
  typedef ArgMin ArgOp;
  template <class T> static __host__ __device__ T seed() { return Traits<T>::Max(); }
};
struct __greatest {
  typedef Max Op;
  typedef ArgMax ArgOp;
  template <class T> static __host__ __device__ T seed() { return Traits<T>::Lowest(); }
};

#define __INFIMUM_RUN(...) template <__VA_ARGS__, class... Rest> static __host__ __device__ void

struct __whole {
  __INFIMUM_RUN(class In, class Out, class Op, class Seed)
  Reduce(In in, Out out, long long count, Op op, Seed seed, Rest...) {
    __infimum::reduce(in, count, op, seed, out);
  }
  __INFIMUM_RUN(class In, class Out, class Op, class Transform, class Seed)
  TransformReduce(In in, Out out, long long count, Op op, Transform transform, Seed seed, Rest...) {
    __infimum::reduce(in, count, op, seed, out, transform);
  }
  __INFIMUM_RUN(class In, class Out)
  Sum(In in, Out out, long long count, Rest...) {
    Reduce(in, out, count, __CUB::Sum(), __sum<In, Out>());
  }
  __INFIMUM_RUN(class Keys, class Unique, class In, class Out, class Runs, class Op)
  ReduceByKey(Keys keys, Unique unique, In in, Out out, Runs runs, Op op, long long count,
              Rest...) {
    *runs = __infimum::reduce_runs(keys, unique, in, out, count, Equality(), op);
  }

  __INFIMUM_RUN(class End, class In, class Out)
  extreme(End, In in, Out out, long long count, Rest...) {
    Reduce(in, out, count, typename End::Op(), End::template seed<__value<In>>());
  }

  // The seed is only the result for empty input.
  template <class End, class In>
  static __host__ __device__ KeyValuePair<int, __value<In>> find(In in, long long count) {
    typedef KeyValuePair<int, __value<In>> Pair;
    const Pair seed(1, End::template seed<__value<In>>());
    if (count <= 0)
      return seed;
    typename End::ArgOp op;
    return __infimum::reduce_in_grid<Pair>([&](long long i) { return Pair(i, in[i]); }, count, op);
  }
  __INFIMUM_RUN(class End, class In, class Out)
  place(End, In in, Out out, long long count, Rest...) {
    const auto best = find<End>(in, count);
    *out = {best.key, best.value};
  }
  __INFIMUM_RUN(class End, class In, class Out, class Index,
                class = decltype(*__infimum::some<Index>()))
  place(End, In in, Out out, Index index, long long count, Rest...) {
    const auto best = find<End>(in, count);
    *out = best.value;
    *index = best.key;
  }
};

struct __segments {
  __INFIMUM_RUN(class In, class Out, class Begins, class Ends, class Op, class Seed,
                class = __value<Begins>)
  Reduce(In in, Out out, long long count, Begins begins, Ends ends, Op op, Seed seed, Rest...) {
    __infimum::reduce_segments(in, out, count, begins, ends, op, seed);
  }
  // Segments of one size.
  static __host__ __device__ auto starts(int size) {
    auto start = [size](long long segment) { return segment * size; };
    return TransformInputIterator<long long, decltype(start), CountingInputIterator<long long>>(
        CountingInputIterator<long long>(), start);
  }
  __INFIMUM_RUN(class In, class Out, class Op, class Seed)
  Reduce(In in, Out out, long long count, int size, Op op, Seed seed, Rest...) {
    Reduce(in, out, count, starts(size), starts(size) + 1, op, seed);
  }
  __INFIMUM_RUN(class End, class In, class Out)
  extreme(End end, In in, Out out, long long count, int size, Rest...) {
    extreme(end, in, out, count, starts(size), starts(size) + 1);
  }

  __INFIMUM_RUN(class In, class Out, class Begins, class Ends)
  Sum(In in, Out out, long long count, Begins begins, Ends ends, Rest...) {
    Reduce(in, out, count, begins, ends, __CUB::Sum(), __sum<In, Out>());
  }

  __INFIMUM_RUN(class End, class In, class Out, class Begins, class Ends, class = __value<Begins>)
  extreme(End, In in, Out out, long long count, Begins begins, Ends ends, Rest...) {
    Reduce(in, out, count, begins, ends, typename End::Op(), End::template seed<__value<In>>());
  }

  // Here the seed competes with the data, and wins with the index 1 over an infinity.
  __INFIMUM_RUN(class End, class In, class Out, class Begins, class Ends)
  place(End, In in, Out out, long long count, Begins begins, Ends ends, Rest...) {
    typedef KeyValuePair<int, __value<In>> Pair;
    typename End::ArgOp op;
    for (long long segment = 0; segment < count; ++segment) {
      const long long begin = begins[segment], end = ends[segment];
      const auto item = [&](long long i) { return Pair(i - begin, in[i]); };
      Pair best(1, End::template seed<__value<In>>());
      if (begin < end)
        best = op(best, __infimum::reduce_in_block<Pair>(item, begin, end, op));
      out[segment] = {best.key, best.value};
    }
  }
};

struct __scan {
  __INFIMUM_RUN(class In, class Out, class Op, class = __value<Out>)
  InclusiveScan(In in, Out out, Op op, long long count, Rest...) {
    __infimum::inclusive_scan(in, out, count, op);
  }
  __INFIMUM_RUN(class In, class Out, class Op, class Seed)
  InclusiveScanInit(In in, Out out, Op op, Seed seed, long long count, Rest...) {
    __infimum::inclusive_scan(in, out, count, op, seed);
  }
  __INFIMUM_RUN(class In, class Out, class Op, class Seed, class = __value<Out>)
  ExclusiveScan(In in, Out out, Op op, Seed seed, long long count, Rest...) {
    __infimum::exclusive_scan(in, out, count, op, seed);
  }
  __INFIMUM_RUN(class Keys, class In, class Out, class Op, class Equal = Equality)
  InclusiveScanByKey(Keys keys, In in, Out out, Op op, long long count, Equal equal = {}, Rest...) {
    __infimum::inclusive_scan_runs(keys, equal, in, out, count, op);
  }
  __INFIMUM_RUN(class Keys, class In, class Out, class Op, class Seed, class Equal = Equality)
  ExclusiveScanByKey(Keys keys, In in, Out out, Op op, Seed seed, long long count, Equal equal = {},
                     Rest...) {
    __infimum::exclusive_scan_runs(keys, equal, in, out, count, op, seed);
  }
  __INFIMUM_RUN(class In, class Out, class = decltype(*__infimum::some<Out>()))
  InclusiveSum(In in, Out out, long long count, Rest...) { InclusiveScan(in, out, Sum(), count); }
  __INFIMUM_RUN(class In, class Out, class = decltype(*__infimum::some<Out>()))
  ExclusiveSum(In in, Out out, long long count, Rest...) {
    ExclusiveScan(in, out, Sum(), __value<In>(), count);
  }
  // In place.
  template <class It, class Op>
  using combines =
      decltype(__infimum::some<Op &>()(*__infimum::some<It>(), *__infimum::some<It>()));
  __INFIMUM_RUN(class It, class Op, class = combines<It, Op>)
  InclusiveScan(It items, Op op, long long count, Rest...) {
    InclusiveScan(items, items, op, count);
  }
  __INFIMUM_RUN(class It, class Op, class Seed, class = combines<It, Op>)
  ExclusiveScan(It items, Op op, Seed seed, long long count, Rest...) {
    ExclusiveScan(items, items, op, seed, count);
  }
  __INFIMUM_RUN(class It) InclusiveSum(It items, long long count, Rest...) {
    InclusiveSum(items, items, count);
  }
  __INFIMUM_RUN(class It) ExclusiveSum(It items, long long count, Rest...) {
    ExclusiveSum(items, items, count);
  }
};

#undef __INFIMUM_RUN

// A call with null scratch only asks how much it needs. A call that has an environment takes none.
#define __INFIMUM_PASS(name, ...)                                                                  \
  template <class... Rest>                                                                         \
  static __infimum_error name(void *scratch, size_t &bytes, Rest... rest) {                        \
    __infimum_needs_scratch(scratch);                                                              \
    if (scratch)                                                                                   \
      __VA_ARGS__;                                                                                 \
    else                                                                                           \
      bytes = 1;                                                                                   \
    return __infimum_error();                                                                      \
  }                                                                                                \
  template <class In, class Out, class... Rest, class = decltype(*__infimum::some<Out>())>         \
  static __infimum_error name(In in, Out out, Rest... rest) {                                      \
    size_t bytes = 1;                                                                              \
    return name(static_cast<void *>(&bytes), bytes, in, out, rest...);                             \
  }
#define __INFIMUM_FORWARD(Runner, name) __INFIMUM_PASS(name, Runner::name(rest...))
#define __INFIMUM_MISSING(Owner, name) __INFIMUM_PASS(name, __infimum_unsupported(Owner #name))
#define __INFIMUM_SORTS(Owner)                                                                     \
  __INFIMUM_MISSING(Owner, SortKeys)                                                               \
  __INFIMUM_MISSING(Owner, SortPairs) __INFIMUM_MISSING(Owner, SortKeysDescending)                 \
      __INFIMUM_MISSING(Owner, SortPairsDescending)
#define __INFIMUM_REDUCTIONS(Runner)                                                               \
  __INFIMUM_FORWARD(Runner, Reduce)                                                                \
  __INFIMUM_FORWARD(Runner, Sum)                                                                   \
  __INFIMUM_PASS(Min, Runner::extreme(__least(), rest...))                                         \
  __INFIMUM_PASS(Max, Runner::extreme(__greatest(), rest...))                                      \
  __INFIMUM_PASS(ArgMin, Runner::place(__least(), rest...))                                        \
  __INFIMUM_PASS(ArgMax, Runner::place(__greatest(), rest...))

struct DeviceReduce {
  __INFIMUM_REDUCTIONS(__whole)
  __INFIMUM_FORWARD(__whole, TransformReduce)
  __INFIMUM_FORWARD(__whole, ReduceByKey)
};
struct DeviceSegmentedReduce {
  __INFIMUM_REDUCTIONS(__segments)
};
struct DeviceScan {
  __INFIMUM_FORWARD(__scan, InclusiveScan)
  __INFIMUM_FORWARD(__scan, ExclusiveScan)
  __INFIMUM_FORWARD(__scan, InclusiveScanInit)
  __INFIMUM_FORWARD(__scan, InclusiveScanByKey)
  __INFIMUM_FORWARD(__scan, ExclusiveScanByKey)
  __INFIMUM_FORWARD(__scan, InclusiveSum)
  __INFIMUM_FORWARD(__scan, ExclusiveSum)
};
struct DeviceRadixSort {
  __INFIMUM_SORTS("cub::DeviceRadixSort::")
};
struct DeviceSegmentedRadixSort {
  __INFIMUM_SORTS("cub::DeviceSegmentedRadixSort::")
};
struct DeviceSegmentedSort {
  __INFIMUM_SORTS("cub::DeviceSegmentedSort::")
};
struct DeviceSelect {
  __INFIMUM_MISSING("cub::DeviceSelect::", Flagged)
  __INFIMUM_MISSING("cub::DeviceSelect::", Unique)
};
struct DeviceRunLengthEncode {
  __INFIMUM_MISSING("cub::DeviceRunLengthEncode::", Encode)
};

#undef __INFIMUM_SORTS
#undef __INFIMUM_REDUCTIONS
#undef __INFIMUM_MISSING
#undef __INFIMUM_FORWARD
#undef __INFIMUM_PASS
