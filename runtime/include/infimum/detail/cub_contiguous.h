// Device-wide reduction of floating-point arrays on NVIDIA GPUs.
//
// CUB keeps its packed half arithmetic and its shallow per-thread trees for its own functors, with
// no way to opt in. This kernel gets them back for the common case of a plain pointer.

#ifndef INFIMUM_DETAIL_CUB_CONTIGUOUS_H
#define INFIMUM_DETAIL_CUB_CONTIGUOUS_H

#include "../minmax.h"
#include "cub_library.h"

namespace infimum {
namespace detail {
namespace contiguous {

constexpr int threads = 256;
constexpr int loads_in_flight = 4;
constexpr int max_blocks = 4096;

/// What one register operation combines: a number, or a pair of 16-bit ones.
template <class Rule, class T, class = Kind<T>> struct Lanes {
  using Word = T;
  static INFIMUM_DEVICE Word fill(T x) { return x; }
  static INFIMUM_DEVICE Word combine(Word a, Word b) { return Functor<Rule>{}(a, b); }
  static INFIMUM_DEVICE T fold(Word word) { return word; }
};

template <class Rule, class T, unsigned short Top>
struct Lanes<Rule, T, Encoded<Encoding<unsigned short, Top>>> {
  using Word = unsigned;
  static INFIMUM_DEVICE Word fill(T x) { return copy_bits<unsigned short>(x) * 0x10001U; }
  static INFIMUM_DEVICE Word combine(Word a, Word b) {
    return native(Rule{}, Packed<Encoding<unsigned short, Top>>{}, a, b);
  }
  static INFIMUM_DEVICE T fold(Word word) {
    return copy_bits<T>(static_cast<unsigned short>(combine(word, word >> 16)));
  }
};

/// Combines the `Count` vectors that start at `from`, a block apart, as a tree.
template <class Lane, int Count>
INFIMUM_DEVICE typename Lane::Word reduce_vectors(const uint4 *from) {
  using Word = typename Lane::Word;
  constexpr int per_vector = sizeof(uint4) / sizeof(Word);
  Word words[Count * per_vector];
#pragma unroll
  for (int i = 0; i < Count; ++i) {
    const uint4 vector = __ldg(from + i * threads);
    INFIMUM_MEMCPY(static_cast<void *>(words + i * per_vector), &vector, sizeof vector);
  }
#pragma unroll
  for (int step = 1; step < Count * per_vector; step *= 2)
#pragma unroll
    for (int i = 0; i + step < Count * per_vector; i += 2 * step)
      words[i] = Lane::combine(words[i], words[i + step]);
  return words[0];
}

/// This thread's share of `count` items.
template <class Rule, class T> INFIMUM_DEVICE T reduce_share(const T *items, std::int64_t count) {
  using Lane = Lanes<Rule, T>;
  constexpr unsigned per_vector = sizeof(uint4) / sizeof(T);
  T loose = identity<Rule, T>();
  if (count <= threads)
    return threadIdx.x < count ? items[threadIdx.x] : loose;

  // Before and after the aligned vectors there is less than a vector of loose items.
  const unsigned head = (0 - reinterpret_cast<std::uintptr_t>(items)) % sizeof(uint4) / sizeof(T);
  const unsigned tail = static_cast<unsigned>(count - head) % per_vector;
  if (threadIdx.x < head + tail)
    loose = items[threadIdx.x < head ? threadIdx.x : count - 1 - (threadIdx.x - head)];

  const uint4 *next = reinterpret_cast<const uint4 *>(items + head) + threadIdx.x;
  const uint4 *const end = reinterpret_cast<const uint4 *>(items + (count - tail));
  auto word = Lane::fill(loose);
#if defined(__NVCC__) // Clang cannot, and says so.
#pragma unroll 2
#endif
  for (; end - next > (loads_in_flight - 1) * threads; next += loads_in_flight * threads)
    word = Lane::combine(word, reduce_vectors<Lane, loads_in_flight>(next));
  if (end - next > 2 * threads)
    word = Lane::combine(word, reduce_vectors<Lane, 3>(next));
  else if (end - next > threads)
    word = Lane::combine(word, reduce_vectors<Lane, 2>(next));
  else if (end - next > 0)
    word = Lane::combine(word, reduce_vectors<Lane, 1>(next));
  return Lane::fold(word);
}

INFIMUM_DEVICE unsigned warp_max(unsigned x) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  asm volatile("redux.sync.max.u32 %0, %0, 0xffffffff;" : "+r"(x));
#else
  for (int distance = 16; distance > 0; distance /= 2)
    x = maximum(x, __shfl_xor_sync(0xffffffff, x, distance));
#endif
  return x;
}

INFIMUM_DEVICE unsigned long long warp_max(unsigned long long x) {
  const unsigned high = warp_max(static_cast<unsigned>(x >> 32));
  const unsigned low = warp_max(x >> 32 == high ? static_cast<unsigned>(x) : 0);
  return static_cast<unsigned long long>(high) << 32 | low;
}

template <class T, class = Kind<T>>
struct FormatOf : Type<If<sizeof(T) == 8, Binary64, Binary32>> {};
template <class T, class Format> struct FormatOf<T, Encoded<Format>> : Type<Format> {};

/// Gives thread 0 the block's result. It works on integers that order as the rule does, because
/// a warp can reduce those in one instruction.
template <class Rule, class T> INFIMUM_DEVICE T reduce_block(T share) {
  using Format = typename FormatOf<T>::type;
  using Bits = typename Format::Bits;
  using Key = If<sizeof(T) == 8, unsigned long long, unsigned>;
  constexpr Bits all = Format::sign | Format::nan;
  constexpr Bits flip = Rule::is_max ? 0 : all;
  constexpr unsigned warps = threads / 32;
  __shared__ Key keys[warps];

  const Bits bits = copy_bits<Bits>(share);
  constexpr Bits nan_key = Rule::nan_wins ? all : Format::order(bound_bits<Format, true>());
  const Key own = Format::is_nan(bits) ? nan_key : Format::order(bits) ^ flip;
  const Key key = warp_max(own);
  if (threadIdx.x % 32 == 0)
    keys[threadIdx.x / 32] = key;
  __syncthreads();
  if (threadIdx.x >= 32)
    return share;
  const Bits order = static_cast<Bits>(warp_max(keys[threadIdx.x % warps]) ^ flip);
  return copy_bits<T>(Format::from_order(order));
}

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

/// Each block reduces one range.
template <class Rule, class T, class Out, class Ranges>
INFIMUM_KERNEL __launch_bounds__(threads) void reduce_kernel(const T *in, Out out, Ranges ranges,
                                                             std::int64_t first) {
  const std::int64_t index = first + blockIdx.x;
  const Range range = ranges(index);
  const T share = reduce_share<Rule>(in + range.begin, range.end - range.begin);
  const T result = reduce_block<Rule>(share);
  if (threadIdx.x == 0)
    *(out + index) = result;
}

template <class Rule, class T, class Out, class Ranges>
INFIMUM_LAUNCHER Error launch(const T *in, Out out, std::int64_t count, Ranges ranges,
                              Stream stream) {
  constexpr std::int64_t grid_limit = min_identity<int>();
  for (std::int64_t first = 0; first < count; first += grid_limit) {
    const auto blocks = static_cast<unsigned>(minimum(count - first, grid_limit));
    reduce_kernel<Rule><<<blocks, threads, 0, stream>>>(in, out, ranges, first);
  }
  return cudaPeekAtLastError();
}

template <class Rule, class T, class Out, class Ranges>
INFIMUM_LAUNCHER Error reduce_ranges(void *scratch, std::size_t &bytes, const T *in, Out out,
                                     std::int64_t count, Ranges ranges, Stream stream) {
  if (scratch != nullptr)
    return launch<Rule>(in, out, count, ranges, stream);
  bytes = 1; // The second call is told from the first by a pointer that is not null.
  return cudaSuccess;
}

INFIMUM_HOST_DEVICE std::int64_t divide_up(std::int64_t a, std::int64_t b) {
  return (a + b - 1) / b;
}

template <class Rule, class T, class Out>
INFIMUM_LAUNCHER Error reduce_all(void *scratch, std::size_t &bytes, const T *in, Out out,
                                  std::int64_t count, Stream stream) {
  constexpr std::int64_t row = threads * sizeof(uint4) / sizeof(T);
  const std::int64_t rows = divide_up(maximum(count, 1), row);
  if (scratch == nullptr) {
    bytes = static_cast<std::size_t>(minimum(rows, max_blocks)) * sizeof(T) + sizeof(uint4);
    return cudaSuccess;
  }
  // Callers often size the scratch with another of CUB's calls, so make do with what there is.
  const std::size_t padding = (0 - reinterpret_cast<std::uintptr_t>(scratch)) % sizeof(uint4);
  const std::size_t room = bytes > padding ? (bytes - padding) / sizeof(T) : 0;
  const auto limit = static_cast<std::int64_t>(minimum<std::size_t>(room, max_blocks));
  if (rows <= loads_in_flight || limit < 2)
    return launch<Rule>(in, out, 1, Chunks{count, count}, stream);

  // A small input is spread over as many blocks as the last one can combine in one step.
  const std::int64_t batch = minimum(divide_up(rows, threads), 2 * loads_in_flight);
  const std::int64_t chunk = divide_up(rows, limit * batch) * batch * row;
  T *const partials = reinterpret_cast<T *>(static_cast<char *>(scratch) + padding);
  const std::int64_t blocks = divide_up(count, chunk);
  const Error error = launch<Rule>(in, partials, blocks, Chunks{chunk, count}, stream);
  return error != cudaSuccess ? error
                              : launch<Rule>(partials, out, 1, Chunks{blocks, blocks}, stream);
}

} // namespace contiguous
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_CONTIGUOUS_H
