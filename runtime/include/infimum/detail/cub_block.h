// How one block of an NVIDIA GPU reduces a floating-point array.
//
// CUB keeps its packed half arithmetic and its shallow per-thread trees for its own functors, with
// no way to opt in. This gets them back for the common case of a plain pointer.

#ifndef INFIMUM_DETAIL_CUB_BLOCK_H
#define INFIMUM_DETAIL_CUB_BLOCK_H

#include "../arg.h"

#include <cstdint>

namespace infimum {
namespace detail {
namespace contiguous {

constexpr int threads = 256;
constexpr int loads_in_flight = 4;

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

INFIMUM_DEVICE void load_vector(void *to, const uint4 *from) {
  const uint4 vector = __ldg(from);
  INFIMUM_MEMCPY(to, &vector, sizeof vector);
}

/// Combines the `Count` vectors that start at `from`, a block apart, as a tree.
template <class Lane, int Count>
INFIMUM_DEVICE typename Lane::Word reduce_vectors(const uint4 *from) {
  using Word = typename Lane::Word;
  constexpr int per_vector = sizeof(uint4) / sizeof(Word);
  Word words[Count * per_vector];
#pragma unroll
  for (int i = 0; i < Count; ++i)
    load_vector(words + i * per_vector, from + i * threads);
#pragma unroll
  for (int step = 1; step < Count * per_vector; step *= 2)
#pragma unroll
    for (int i = 0; i + step < Count * per_vector; i += 2 * step)
      words[i] = Lane::combine(words[i], words[i + step]);
  return words[0];
}

/// This thread's part of an array: at most one loose item, and every `threads`th aligned vector.
struct Share {
  bool has_loose;
  std::int64_t loose;
  const uint4 *first, *end;
};

template <class T> INFIMUM_DEVICE Share share_of(const T *items, std::int64_t count) {
  if (count <= threads)
    return {threadIdx.x < count, threadIdx.x, nullptr, nullptr};
  // Before and after the aligned vectors there is less than a vector of loose items.
  const unsigned head = (0 - reinterpret_cast<std::uintptr_t>(items)) % sizeof(uint4) / sizeof(T);
  const unsigned tail = static_cast<unsigned>(count - head) % (sizeof(uint4) / sizeof(T));
  return {threadIdx.x < head + tail,
          threadIdx.x < head ? threadIdx.x : count - 1 - (threadIdx.x - head),
          reinterpret_cast<const uint4 *>(items + head) + threadIdx.x,
          reinterpret_cast<const uint4 *>(items + (count - tail))};
}

/// Calls `visit(result, first vector)` for each batch of vectors, in ascending order.
template <class Lane, class Visit>
INFIMUM_DEVICE void visit_batches(const uint4 *next, const uint4 *end, Visit visit) {
#if defined(__NVCC__) // Clang cannot, and says so.
#pragma unroll 2
#endif
  for (; end - next > (loads_in_flight - 1) * threads; next += loads_in_flight * threads)
    visit(reduce_vectors<Lane, loads_in_flight>(next), next);
  if (end - next > 2 * threads)
    visit(reduce_vectors<Lane, 3>(next), next);
  else if (end - next > threads)
    visit(reduce_vectors<Lane, 2>(next), next);
  else if (end - next > 0)
    visit(reduce_vectors<Lane, 1>(next), next);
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

/// The block's greatest key, in the first warp or in every warp. `Step` gives each use in a kernel
/// its own shared memory.
template <int Step, bool EveryWarp, class Key> INFIMUM_DEVICE Key block_max(Key key) {
  constexpr unsigned warps = threads / 32;
  __shared__ Key keys[warps];
  key = warp_max(key);
  if (threadIdx.x % 32 == 0)
    keys[threadIdx.x / 32] = key;
  __syncthreads();
  return EveryWarp || threadIdx.x < 32 ? warp_max(keys[threadIdx.x % warps]) : key;
}

template <class T, class = Kind<T>>
struct FormatOf : Type<If<sizeof(T) == 8, Binary64, Binary32>> {};
template <class T, class Format> struct FormatOf<T, Encoded<Format>> : Type<Format> {};

/// Combines a value from each thread. It works on integers that order as the rule does, because a
/// warp can reduce those in one instruction.
template <class Rule, bool EveryWarp, class T> INFIMUM_DEVICE T combine_block(T value) {
  using Format = typename FormatOf<T>::type;
  using Bits = typename Format::Bits;
  using Key = If<sizeof(T) == 8, unsigned long long, unsigned>;
  constexpr Bits all = Format::sign | Format::nan;
  constexpr Bits flip = Rule::is_max ? 0 : all;
  const Bits bits = copy_bits<Bits>(value);
  const Key own = Format::is_nan(bits) ? (Rule::nan_wins ? all : 0) : Format::order(bits) ^ flip;
  const Key best = block_max<0, EveryWarp>(own);
  return copy_bits<T>(Format::from_order(static_cast<Bits>(best ^ flip)));
}

/// The extremum of an array and the identity, in thread 0.
template <class Rule, class T> INFIMUM_DEVICE T find_value(const T *items, std::int64_t count) {
  using Lane = Lanes<Rule, T>;
  const Share share = share_of(items, count);
  T value = share.has_loose ? items[share.loose] : identity<Rule, T>();
  if (count > threads) {
    auto word = Lane::fill(value);
    visit_batches<Lane>(share.first, share.end, [&](typename Lane::Word batch, const uint4 *) {
      word = Lane::combine(word, batch);
    });
    value = Lane::fold(word);
  }
  value = combine_block<Rule, false>(value);
  return Rule::nan_wins ? value : Functor<Rule>{}(value, identity<Rule, T>());
}

template <class T> INFIMUM_DEVICE bool ties(T a, T b) {
  const auto x = convert<Compared<T, T>>(a), y = convert<Compared<T, T>>(b);
  return (x >= y && x <= y) || (is_nan(x) && is_nan(y));
}

/// The first index of an array's extremum, in thread 0, or `nowhere` if it is empty. The scan keeps
/// only each thread's best batch, and a thread that holds the extremum reads that batch again.
template <class Rule, class T>
INFIMUM_DEVICE unsigned long long find_index(const T *items, std::int64_t count) {
  using Lane = Lanes<Rule, T>;
  using Format = typename FormatOf<T>::type;
  constexpr typename Format::Bits nan = Format::nan;
  const T worst = Rule::nan_wins ? identity<Rule, T>() : copy_bits<T>(nan);
  const Share share = share_of(items, count);
  const T loose = share.has_loose ? items[share.loose] : worst;
  T best = worst;
  const uint4 *best_batch = share.first;
  visit_batches<Lane>(share.first, share.end, [&](typename Lane::Word word, const uint4 *batch) {
    const T value = Lane::fold(word);
    if (displaces<Rule>(value, best, Places{})) {
      best = value;
      best_batch = batch;
    }
  });

  const T winner = combine_block<Rule, true>(Functor<Rule>{}(best, loose));
  auto index = nowhere<unsigned long long>();
  if (ties(best, winner)) {
    constexpr int per_vector = sizeof(uint4) / sizeof(T), per_row = threads * per_vector;
    int offset = -1;
#pragma unroll
    for (int row = loads_in_flight - 1; row >= 0; --row) {
      if (share.end - best_batch <= row * threads)
        continue;
      T values[per_vector];
      load_vector(values, best_batch + row * threads);
#pragma unroll
      for (int i = per_vector - 1; i >= 0; --i)
        offset = ties(values[i], winner) ? row * per_row + i : offset;
    }
    if (offset >= 0)
      index = reinterpret_cast<const T *>(best_batch) - items + offset;
  }
  if (share.has_loose && ties(loose, winner))
    index = minimum<unsigned long long>(index, share.loose);
  return ~block_max<1, false>(~index);
}

} // namespace contiguous
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_BLOCK_H
