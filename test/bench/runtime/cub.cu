// The drop-ins beside CUB's own calls.

#include "compare.h"

#include <infimum/cub.h>

constexpr std::size_t scratch_bytes = 1 << 20;

/// Work that calls `function`, with the arguments that follow its input.
#define WORK(function, ...)                                                                        \
  [&](int launch) {                                                                                \
    std::size_t bytes = scratch_bytes;                                                             \
    must(function(scratch.get(), bytes, pool.part(launch, count), __VA_ARGS__, bench_stream()));   \
  }
#define COMPARE(name, function, ...)                                                               \
  compare(#function + name, count * sizeof(T), WORK(cub::function, __VA_ARGS__),                   \
          WORK(infimum::function, __VA_ARGS__))

int main() {
  const Pool pool;
  const Buffer<char> scratch(scratch_bytes);
  const Buffer<T> out(Pool::size / 64);
  const Buffer<cub::KeyValuePair<int, T>> pairs(Pool::size / 64);
  const Buffer<long> index(1);
  for (int power = 16; power <= 28; power += 2) {
    const int count = 1 << power;
    const std::string name = " 2^" + std::to_string(power);
    COMPARE(name, DeviceReduce::Max, out.get(), count);
    COMPARE(name, DeviceReduce::Min, out.get(), count);
#if CUB_VERSION >= 200800
    COMPARE(name, DeviceReduce::ArgMax, out.get(), index.get(), count);
#endif
    for (const int size : {64, 1000, 1 << 14}) {
      std::vector<int> bounds;
      for (int at = 0; at <= count; at += size)
        bounds.push_back(at);
      const Buffer<int> offsets(bounds);
      const std::string segmented = name + " by " + std::to_string(size);
      COMPARE(segmented, DeviceSegmentedReduce::Max, out.get(), count / size, offsets.get(),
              offsets.get() + 1);
      COMPARE(segmented, DeviceSegmentedReduce::ArgMax, pairs.get(), count / size, offsets.get(),
              offsets.get() + 1);
      COMPARE(segmented, DeviceSegmentedReduce::Min, out.get(), count / size, offsets.get(),
              offsets.get() + 1);
    }
  }
}
