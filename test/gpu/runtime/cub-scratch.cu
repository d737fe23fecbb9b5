// A drop-in asks for at least as much scratch as CUB does, so one buffer still serves CUB's calls.

// REQUIRES: gpu
// RUN: %build -DCCCL_IGNORE_DEPRECATED_API %s -o %t
// RUN: %t | FileCheck %s

// CHECK: sizes: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: shared: 2 checked, 0 wrong

#include "reference.h"

#include <infimum/cub.h>

#include <thrust/iterator/counting_iterator.h>

#define EXPECT_ENOUGH(function, ...)                                                               \
  do {                                                                                             \
    std::size_t ours = 0, theirs = 0;                                                              \
    must(infimum::function(nullptr, ours, __VA_ARGS__));                                           \
    must(cub::function(nullptr, theirs, __VA_ARGS__));                                             \
    tally.expect(#function, ours >= theirs && ours > 0, true);                                     \
  } while (false)

template <class T, class In> void check_sizes(In in) {
  T *const out = nullptr;
  cub::KeyValuePair<int, T> *const pair = nullptr;
  for (const int count : {0, 1, 1000, 2049, 4097, 8193, 1'000'000, 2'000'000'000}) {
    EXPECT_ENOUGH(DeviceReduce::Max, in, out, count);
    EXPECT_ENOUGH(DeviceReduce::ArgMin, in, pair, count);
#if CUB_VERSION >= 200800
    EXPECT_ENOUGH(DeviceReduce::ArgMin, in, out, static_cast<std::int64_t *>(nullptr), count);
#endif
#if CUB_VERSION >= 300100
    EXPECT_ENOUGH(DeviceSegmentedReduce::Max, in, out, 3, count);
#endif
  }
  const int *const offsets = nullptr;
  EXPECT_ENOUGH(DeviceSegmentedReduce::Max, in, out, 3, offsets, offsets);
}

void check_shared() {
  constexpr int count = 1'000'000;
  const Buffer<float> in(std::vector<float>(count, 1)), out(2);
  const float *const ones = in.get();
  std::size_t bytes = 0;
  must(infimum::DeviceReduce::Max(nullptr, bytes, ones, out.get(), count));
  const Buffer<char> scratch(bytes);
  must(infimum::DeviceReduce::Max(scratch.get(), bytes, ones, out.get(), count));
  must(cub::DeviceReduce::Sum(scratch.get(), bytes, ones, out.get() + 1, count));
  tally.expect("maximum", out.read()[0], 1);
  tally.expect("sum", out.read()[1], count);
  tally.report("shared");
}

int main() {
  check_sizes<float>(static_cast<const float *>(nullptr));
  check_sizes<__half>(static_cast<const __half *>(nullptr));
  check_sizes<float>(thrust::counting_iterator<float>(0));
  tally.report("sizes");
  check_shared();
}
