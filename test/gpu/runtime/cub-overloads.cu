// Every overload of CUB's Max and ArgMax, in the versions that have it. Min and ArgMin are made from
// the same text. The second half of the input is all -inf, which CUB's own Max gets wrong.

// RUN: %build -Werror all-warnings %s -o %t
// RUN: %if gpu %{ %t | FileCheck %s %}

// CHECK: float: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: int: {{[1-9][0-9]*}} checked, 0 wrong

#include "reference.h"

#include <infimum/cub.h>

#include <cuda/std/functional>
#include <cuda/std/utility>

using Whole = infimum::DeviceReduce;
using Segmented = infimum::DeviceSegmentedReduce;

// The two ways to call: with the caller's scratch, or with scratch that CUB allocates.
#define SCRATCH(function, ...)                                                                     \
  with_scratch(                                                                                    \
      [&](void *scratch, std::size_t &bytes) { return function(scratch, bytes, __VA_ARGS__); })
#define ENV(function, ...) must(function(__VA_ARGS__))

// Each check has fresh outputs, so that it cannot pass on an earlier one's result.
#define EXPECT_VALUE(wanted, how, ...)                                                             \
  do {                                                                                             \
    const Buffer<T> results(1);                                                                    \
    T *const out = results.get();                                                                  \
    how(__VA_ARGS__);                                                                              \
    tally.expect(#__VA_ARGS__, results.read()[0], wanted);                                         \
  } while (false)
#define EXPECT_INDEX(wanted, how, ...)                                                             \
  do {                                                                                             \
    const Buffer<T> values(1);                                                                     \
    const Buffer<long> indices(1);                                                                 \
    T *const value = values.get();                                                                 \
    long *const index = indices.get();                                                             \
    how(__VA_ARGS__);                                                                              \
    tally.expect(#__VA_ARGS__, indices.read()[0], wanted);                                         \
    tally.expect(#__VA_ARGS__, values.read()[0], host[wanted]);                                    \
  } while (false)
#define EXPECT_PAIR(Pair, key, value, how, ...)                                                    \
  do {                                                                                             \
    const Buffer<Pair> pairs(1);                                                                   \
    auto *const out = pairs.get();                                                                 \
    how(__VA_ARGS__);                                                                              \
    tally.expect(#__VA_ARGS__, pairs.read()[0].key, 1);                                            \
    tally.expect(#__VA_ARGS__, pairs.read()[0].value, host[1]);                                    \
  } while (false)

struct ByMagnitude {
  template <class T> __host__ __device__ bool operator()(T a, T b) const { return a * a < b * b; }
};

/// `host[1]` wins an ArgMax of the first three, `host[2]` wins it by magnitude if it skips NaN, and
/// the last two are `least`.
template <class T> void check(const char *name, const std::vector<T> &host) {
  using KeyValue = cub::KeyValuePair<int, T>;
  const T least = host.back();
  const Buffer<T> items(host);
  const Buffer<int> bounds{0, 3, 5};
  const T *const in = items.get();
  const int *const at = bounds.get();
  const cudaStream_t stream = cudaStreamPerThread;

  EXPECT_VALUE(least, SCRATCH, Whole::Max, in + 3, out, 2, stream);
  EXPECT_VALUE(least, SCRATCH, Segmented::Max, in, out, 1, at + 1, at + 2, nullptr);
  EXPECT_PAIR(KeyValue, key, value, SCRATCH, Whole::ArgMax, in, out, std::size_t{3}, stream);
  EXPECT_PAIR(KeyValue, key, value, SCRATCH, Segmented::ArgMax, in, out, 1, at, at + 1, stream);
#if CUB_VERSION < 300000
  EXPECT_VALUE(least, SCRATCH, Whole::Max, in + 3, out, 2, stream, false);
  EXPECT_VALUE(least, SCRATCH, Segmented::Max, in, out, 1, at + 1, at + 2, stream, false);
  EXPECT_PAIR(KeyValue, key, value, SCRATCH, Whole::ArgMax, in, out, 3, stream, false);
  EXPECT_PAIR(KeyValue, key, value, SCRATCH, Segmented::ArgMax, in, out, 1, at, at + 1, stream,
              false);
#endif
#if CUB_VERSION >= 200800
  EXPECT_INDEX(1, SCRATCH, Whole::ArgMax, in, value, index, 3);
  EXPECT_INDEX(1, SCRATCH, Whole::ArgMax, in, value, index, 3, stream);
  EXPECT_INDEX(1, SCRATCH, Whole::ArgMax, in, value, index, 3, nullptr);
  EXPECT_INDEX(1, SCRATCH, Whole::ArgMax, in, value, index, 3, 0);
#endif
#if CUB_VERSION >= 300100
  using Pair = cuda::std::pair<int, T>;
  EXPECT_VALUE(least, SCRATCH, Segmented::Max, in + 3, out, 1, 2, stream);
  EXPECT_PAIR(Pair, first, second, SCRATCH, Segmented::ArgMax, in, out, 1, 3);
  EXPECT_PAIR(Pair, first, second, SCRATCH, Segmented::ArgMax, in, out, 1, 3, 0);
#endif
#if CUB_VERSION >= 300200
  const cuda::std::execution::env env{
      cuda::stream_ref{stream},
      cuda::execution::require(cuda::execution::determinism::not_guaranteed)};
  EXPECT_VALUE(least, ENV, Whole::Max, in + 3, out, 2);
  EXPECT_VALUE(least, ENV, Whole::Max, in + 3, out, 2, {});
  EXPECT_VALUE(least, ENV, Whole::Max, in + 3, out, 2, env);
  EXPECT_INDEX(1, ENV, Whole::ArgMax, in, value, index, 3);
  EXPECT_INDEX(1, ENV, Whole::ArgMax, in, value, index, 3, env);
#endif
#if CUB_VERSION >= 300400
  EXPECT_VALUE(least, ENV, Segmented::Max, in, out, 1, at + 1, at + 2);
  EXPECT_VALUE(least, ENV, Segmented::Max, in, out, 1, at + 1, at + 2, env);
  EXPECT_VALUE(least, ENV, Segmented::Max, in + 3, out, 1, 2);
  EXPECT_VALUE(least, ENV, Segmented::Max, in + 3, out, 1, 2, cuda::stream_ref{stream});
  EXPECT_PAIR(KeyValue, key, value, ENV, Segmented::ArgMax, in, out, 1, at, at + 1);
  EXPECT_PAIR(KeyValue, key, value, ENV, Segmented::ArgMax, in, out, 1, at, at + 1, env);
  EXPECT_PAIR(Pair, first, second, ENV, Segmented::ArgMax, in, out, 1, 3);
  EXPECT_PAIR(Pair, first, second, ENV, Segmented::ArgMax, in, out, 1, 3, env);
  EXPECT_INDEX(1, SCRATCH, Whole::ArgMax, in, value, index, 3, cuda::std::less<>{});
  EXPECT_INDEX(2, SCRATCH, Whole::ArgMaxNumber, in, value, index, 3, ByMagnitude{}, stream);
  EXPECT_INDEX(1, ENV, Whole::ArgMin, in, value, index, 3, cuda::std::greater<>{});
  EXPECT_INDEX(2, ENV, Whole::ArgMinNumber, in, value, index, 3, cuda::std::less<>{}, env);
#endif
#if CUB_VERSION >= 300500
  EXPECT_INDEX(1, SCRATCH, Whole::ArgMax, in, value, index, 3, env);
  EXPECT_INDEX(1, SCRATCH, Whole::ArgMax, in, value, index, 3, cuda::stream_ref{stream});
  EXPECT_INDEX(2, SCRATCH, Whole::ArgMaxNumber, in, value, index, 3, ByMagnitude{}, env);
  const Buffer<int> two{2};
  EXPECT_VALUE(least, SCRATCH, Whole::Max, in + 3, out, cuda::args::deferred{two.get()});
  EXPECT_VALUE(least, SCRATCH, Whole::Max, in + 3, out, cuda::args::immediate{2});
  EXPECT_VALUE(least, ENV, Whole::Max, in + 3, out, cuda::args::deferred{two.get()}, env);
#endif
  tally.report(name);
}

int main() {
  check<float>("float", {2, NAN, -7, -INFINITY, -INFINITY});
  check<int>("int", {2, 4, -7, -9, -9});
}
