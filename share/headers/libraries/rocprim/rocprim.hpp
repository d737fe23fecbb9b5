// Stands in for the parts of rocPRIM that reductions use. They combine values in CUB's order.
#pragma once

#include <hip/hip_fp16.h>

#include "../../common/collectives.h"
#include "../../common/iterators.h"
#include "../../common/ranges.h"

namespace rocprim {

__INFIMUM_BINARY_FUNCTOR(plus, a + b)
__INFIMUM_MIN_MAX_FUNCTORS
template <class T> __host__ __device__ T min(const T &a, const T &b) { return a < b ? a : b; }
template <class T> __host__ __device__ T max(const T &a, const T &b) { return a < b ? b : a; }

template <class T = void> struct equal_to {
  template <class A, class B> __host__ __device__ bool operator()(const A &a, const B &b) const {
    return a == b;
  }
};

using __infimum::constant_iterator;
using __infimum::counting_iterator;
template <class T> __host__ __device__ counting_iterator<T> make_counting_iterator(T first) {
  return counting_iterator<T>(first);
}
template <class It, class F>
__host__ __device__ __infimum::transform_iterator<F, It> make_transform_iterator(It base,
                                                                                 F function) {
  return {base, function};
}

enum class block_reduce_algorithm { using_warp_reduce, raking_reduce, default_algorithm = 0 };

template <class T, unsigned Threads,
          block_reduce_algorithm = block_reduce_algorithm::default_algorithm>
struct block_reduce {
  struct storage_type {};
  template <class In, class... Rest> __device__ void reduce(const In &in, T &out, Rest... rest) {
    out = run(in, rest...);
  }

private:
  template <class Op> __device__ T own(const T &item, Op &) { return item; }
  template <int N, class Op> __device__ T own(const T (&items)[N], Op &op) {
    return __infimum::fold(items, N, op);
  }
  template <class In, class Op = plus<T>>
  __device__ T run(const In &in, int valid, storage_type, Op op = {}) {
    __infimum_needs_block(Threads, 1);
    return __infimum::block(Threads).reduce(own(in, op), op, valid);
  }
  template <class In, class Op = plus<T>> __device__ T run(const In &in, storage_type, Op op = {}) {
    return run(in, Threads, {}, op);
  }
  template <class In, class Op = plus<T>> __device__ T run(const In &in, Op op = {}) {
    return run(in, Threads, {}, op);
  }
};

template <class T, unsigned Threads, bool AllLanes = false> struct warp_reduce {
  struct storage_type {};
  template <class... Rest> __device__ void reduce(T in, T &out, Rest... rest) {
    out = run(in, rest...);
    if (AllLanes)
      out = __infimum::warp(Threads).broadcast(out);
  }

private:
  template <class Op = plus<T>> __device__ T run(T in, int valid, storage_type, Op op = {}) {
    return __infimum::warp(Threads).reduce(in, op, valid);
  }
  template <class Op = plus<T>> __device__ T run(T in, storage_type, Op op = {}) {
    return run(in, Threads, {}, op);
  }
};

struct __scan_storage {};

// Each scan comes with and without storage, and with and without the total, which leaves the seed
// out.
#define __INFIMUM_SCANS(group)                                                                     \
  using storage_type = __scan_storage;                                                             \
  template <class... Rest> __device__ void inclusive_scan(T in, T &out, Rest &&...rest) {          \
    __scan<T, __infimum::group, Threads>{in, out, nullptr}.run(rest...);                           \
  }                                                                                                \
  template <class... Rest> __device__ void exclusive_scan(T in, T &out, T seed, Rest &&...rest) {  \
    __scan<T, __infimum::group, Threads>{in, out, &seed}.run(rest...);                             \
  }

template <class T, class Group, unsigned Threads> struct __scan {
  T in;
  T &out;
  const T *seed;

  __device__ T run() { return run(plus<T>()); }
  template <class Op, class = decltype(__infimum::some<Op &>()(T(), T()))> __device__ T run(Op op) {
    const Group group(Threads);
    const T through = group.scan(in, op), before = group.previous(through);
    out = !seed ? through : group.rank ? op(*seed, before) : *seed;
    return group.last(through);
  }
  template <class... Rest> __device__ T run(__scan_storage, Rest &&...rest) { return run(rest...); }
  template <class... Rest> __device__ T run(T &total, Rest &&...rest) {
    return total = run(rest...);
  }
};

enum class block_scan_algorithm { using_warp_scan, reduce_then_scan, default_algorithm = 0 };

template <class T, unsigned Threads, block_scan_algorithm = block_scan_algorithm::default_algorithm>
struct block_scan {
  __INFIMUM_SCANS(block)
};
template <class T, unsigned Threads> struct warp_scan {
  __INFIMUM_SCANS(warp)
};
#undef __INFIMUM_SCANS

#define __INFIMUM_SHUFFLE(name, how, Which)                                                        \
  template <class T>                                                                               \
  __device__ T name(const T &value, Which which, int width = __infimum_warp_size) {                \
    return __infimum::how(0, value, which, width);                                                 \
  }
__INFIMUM_SHUFFLE(warp_shuffle, shfl, int)
__INFIMUM_SHUFFLE(warp_shuffle_up, shfl_up, unsigned)
__INFIMUM_SHUFFLE(warp_shuffle_down, shfl_down, unsigned)
__INFIMUM_SHUFFLE(warp_shuffle_xor, shfl_xor, int)
#undef __INFIMUM_SHUFFLE

// The device-wide calls take any arguments, and hand them to the function of the same name here.
struct __device_wide {
  // The functor tells the form with a seed from the one without.
  template <class Op, class In>
  using takes = decltype(__infimum::some<Op &>()(*__infimum::some<In>(), *__infimum::some<In>()));

  template <class In, class Out, class Seed, class Op, class = takes<Op, In>, class... Rest>
  static __host__ __device__ void reduce(In in, Out out, Seed seed, size_t count, Op op, Rest...) {
    __infimum::reduce(in, count, op, seed, out);
  }
  template <class In, class Out, class Op, class = takes<Op, In>, class... Rest>
  static __host__ __device__ void reduce(In in, Out out, size_t count, Op op, Rest...) {
    if (count)
      *out = __infimum::reduce_in_grid<__infimum::value_of<In>>([&](long long i) { return in[i]; },
                                                                count, op);
  }
  template <class In, class Out>
  static __host__ __device__ void reduce(In in, Out out, size_t count) {
    reduce(in, out, count, plus<>());
  }
  template <class In, class Out, class Offsets, class Op = plus<>,
            class Seed = __infimum::value_of<In>, class... Rest>
  static __host__ __device__ void segmented_reduce(In in, Out out, size_t count, Offsets begins,
                                                   Offsets ends, Op op = {}, Seed seed = {},
                                                   Rest...) {
    __infimum::reduce_segments(in, out, count, begins, ends, op, seed);
  }
  template <class In, class Out, class Op = plus<>, class... Rest>
  static __host__ __device__ void inclusive_scan(In in, Out out, size_t count, Op op = {},
                                                 Rest...) {
    __infimum::inclusive_scan(in, out, count, op);
  }
  template <class In, class Out, class Seed, class Op = plus<>, class... Rest>
  static __host__ __device__ void exclusive_scan(In in, Out out, Seed seed, size_t count,
                                                 Op op = {}, Rest...) {
    __infimum::exclusive_scan(in, out, count, op, seed);
  }
  template <class Keys, class In, class Out, class Op = plus<>, class Equal = equal_to<>,
            class... Rest>
  static __host__ __device__ void inclusive_scan_by_key(Keys keys, In in, Out out, size_t count,
                                                        Op op = {}, Equal equal = {}, Rest...) {
    __infimum::inclusive_scan_runs(keys, equal, in, out, count, op);
  }
  template <class Keys, class In, class Out, class Seed, class Op = plus<>,
            class Equal = equal_to<>, class... Rest>
  static __host__ __device__ void exclusive_scan_by_key(Keys keys, In in, Out out, Seed seed,
                                                        size_t count, Op op = {}, Equal equal = {},
                                                        Rest...) {
    __infimum::exclusive_scan_runs(keys, equal, in, out, count, op, seed);
  }
  template <class Keys, class In, class Unique, class Out, class Runs, class Op = plus<>,
            class Equal = equal_to<>, class... Rest>
  static __host__ __device__ void reduce_by_key(Keys keys, In in, size_t count, Unique unique,
                                                Out out, Runs runs, Op op = {}, Equal equal = {},
                                                Rest...) {
    *runs = __infimum::reduce_runs(keys, unique, in, out, count, equal, op);
  }
  template <class In, class Out, class Offsets, class Op = plus<>, class... Rest>
  static __host__ __device__ void segmented_inclusive_scan(In in, Out out, size_t count,
                                                           Offsets begins, Offsets ends, Op op = {},
                                                           Rest...) {
    for (size_t i = 0; i < count; ++i)
      inclusive_scan(in + begins[i], out + begins[i], ends[i] - begins[i], op);
  }
  template <class In, class Out, class Offsets, class Seed, class Op = plus<>, class... Rest>
  static __host__ __device__ void segmented_exclusive_scan(In in, Out out, size_t count,
                                                           Offsets begins, Offsets ends, Seed seed,
                                                           Op op = {}, Rest...) {
    for (size_t i = 0; i < count; ++i)
      exclusive_scan(in + begins[i], out + begins[i], seed, ends[i] - begins[i], op);
  }
};

// A call without scratch only asks how much it needs.
#define __INFIMUM_PASS(name)                                                                       \
  template <class... Rest> hipError_t name(void *scratch, size_t &bytes, Rest... rest) {           \
    __infimum_needs_scratch(scratch);                                                              \
    if (scratch)                                                                                   \
      __device_wide::name(rest...);                                                                \
    else                                                                                           \
      bytes = 4;                                                                                   \
    return hipSuccess;                                                                             \
  }
__INFIMUM_PASS(reduce)
__INFIMUM_PASS(segmented_reduce)
__INFIMUM_PASS(inclusive_scan)
__INFIMUM_PASS(exclusive_scan)
__INFIMUM_PASS(inclusive_scan_by_key)
__INFIMUM_PASS(exclusive_scan_by_key)
__INFIMUM_PASS(reduce_by_key)
__INFIMUM_PASS(segmented_inclusive_scan)
__INFIMUM_PASS(segmented_exclusive_scan)
#undef __INFIMUM_PASS

} // namespace rocprim
