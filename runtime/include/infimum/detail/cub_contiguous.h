// Device-wide reductions of floating-point arrays on NVIDIA GPUs. The kernel and its launchers are
// static, since each file can be built for other GPUs.

#ifndef INFIMUM_DETAIL_CUB_CONTIGUOUS_H
#define INFIMUM_DETAIL_CUB_CONTIGUOUS_H

#include "cub_block.h"
#include "cub_library.h"

namespace infimum {
namespace detail {
namespace contiguous {

constexpr int max_blocks = 4096;

struct Range {
  std::int64_t begin, end;
};

/// Ranges of `size` items that cover `total` items.
struct Chunks {
  std::int64_t size, total;
  INFIMUM_DEVICE Range operator()(std::int64_t i) const {
    return {i * size, minimum((i + 1) * size, total)};
  }
};

template <class Begin, class End> struct Segments {
  Begin begin;
  End end;
  INFIMUM_DEVICE Range operator()(std::int64_t i) {
    return {static_cast<std::int64_t>(begin[i]), static_cast<std::int64_t>(end[i])};
  }
};

// A job reduces the range with a given number, and stores the result. For a reduction in two
// passes, `first` and `second` make the jobs that write and read each block's result.

template <class Rule, class Out> struct ValueJob {
  Out out;

  template <class T> INFIMUM_DEVICE void operator()(const T *in, Range range, std::int64_t number) {
    const T value = find_value<Rule>(in + range.begin, range.end - range.begin);
    if (threadIdx.x == 0)
      *(out + number) = value;
  }

  static constexpr std::size_t index_bytes = 0;
  template <class T> INFIMUM_LAUNCHER ValueJob<Rule, T *> first(T *values, void *) const {
    return {values};
  }
  INFIMUM_LAUNCHER ValueJob second(void *) const { return *this; }
};

template <class T> struct StorePartial {
  T *values;
  unsigned long long *indices;
  INFIMUM_DEVICE void operator()(std::int64_t number, unsigned long long index, T value) {
    values[number] = value;
    indices[number] = index;
  }
};

template <class Rule, class Store> struct IndexJob {
  Store store;
  /// Whether an index counts from the start of the input, rather than from that of its range.
  bool absolute;
  /// The indices that go with the input, when it is an earlier pass's results.
  const unsigned long long *indices;

  template <class T> INFIMUM_DEVICE void operator()(const T *in, Range range, std::int64_t number) {
    const auto index = find_index<Rule>(in + range.begin, range.end - range.begin);
    if (threadIdx.x != 0)
      return;
    if (range.end <= range.begin)
      store(number, empty_index, identity<Rule, T>());
    else
      store(number, indices != nullptr ? indices[index] : index + (absolute ? range.begin : 0),
            in[range.begin + index]);
  }

  static constexpr std::size_t index_bytes = sizeof(unsigned long long);
  template <class T>
  INFIMUM_LAUNCHER IndexJob<Rule, StorePartial<T>> first(T *values, void *places) const {
    return {{values, static_cast<unsigned long long *>(places)}, true, nullptr};
  }
  INFIMUM_LAUNCHER IndexJob second(void *places) const {
    return {store, false, static_cast<unsigned long long *>(places)};
  }
};

template <class T, class Ranges, class Job>
static __global__ __launch_bounds__(threads) void reduce_kernel(const T *in, Ranges ranges, Job job,
                                                                std::int64_t first) {
  const std::int64_t number = first + blockIdx.x;
  job(in, ranges(number), number);
}

/// Gives each of `count` ranges a block.
template <class T, class Ranges, class Job>
static INFIMUM_LAUNCHER Error launch(const T *in, std::int64_t count, Ranges ranges, Job job,
                                     Stream stream) {
  constexpr std::int64_t grid_limit = min_identity<int>();
  for (std::int64_t first = 0; first < count; first += grid_limit) {
    const auto blocks = static_cast<unsigned>(minimum(count - first, grid_limit));
    reduce_kernel<<<blocks, threads, 0, stream>>>(in, ranges, job, first);
  }
  return cudaGetLastError();
}

template <class T, class Begin, class End, class Job>
static INFIMUM_LAUNCHER Error reduce_segments(void *scratch, std::size_t &bytes, const T *in,
                                              std::int64_t count, Begin begin, End end, Job job,
                                              Stream stream) {
  if (scratch != nullptr)
    return launch(in, count, Segments<Begin, End>{begin, end}, job, stream);
  bytes = 1; // The second call is told from the first by a pointer that is not null.
  return cudaSuccess;
}

INFIMUM_HOST_DEVICE std::int64_t divide_up(std::int64_t a, std::int64_t b) {
  return (a + b - 1) / b;
}

template <class T, class Job>
static INFIMUM_LAUNCHER Error reduce_all(void *scratch, std::size_t &bytes, const T *in,
                                         std::int64_t count, Job job, Stream stream) {
  constexpr std::int64_t row = threads * sizeof(uint4) / sizeof(T);
  constexpr std::size_t partial_bytes = sizeof(T) + Job::index_bytes;
  const std::int64_t rows = divide_up(maximum(count, 1), row);
  if (scratch == nullptr) {
    bytes = static_cast<std::size_t>(minimum(rows, max_blocks)) * partial_bytes + sizeof(uint4);
    return cudaSuccess;
  }
  // Callers often size the scratch with another of CUB's calls, so make do with what there is.
  const std::size_t padding = (0 - reinterpret_cast<std::uintptr_t>(scratch)) % sizeof(uint4);
  const std::size_t room = bytes > padding ? (bytes - padding) / partial_bytes : 0;
  const auto limit = static_cast<std::int64_t>(minimum<std::size_t>(room, max_blocks));
  if (rows <= loads_in_flight || limit < 2)
    return launch(in, 1, Chunks{count, count}, job, stream);

  // A small input is spread over as many blocks as the last one can combine in one step.
  const std::int64_t batch = minimum(divide_up(rows, threads), 2 * loads_in_flight);
  const std::int64_t chunk = divide_up(rows, limit * batch) * batch * row;
  const std::int64_t blocks = divide_up(count, chunk);
  char *const places = static_cast<char *>(scratch) + padding;
  T *const values =
      reinterpret_cast<T *>(places + static_cast<std::size_t>(blocks) * Job::index_bytes);
  const Error error = launch(in, blocks, Chunks{chunk, count}, job.first(values, places), stream);
  return error != cudaSuccess
             ? error
             : launch(values, 1, Chunks{blocks, blocks}, job.second(places), stream);
}

} // namespace contiguous
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_CONTIGUOUS_H
