// How the libraries reduce and scan a whole array. One thread does all the work, in about the order
// in which CUB's kernels do it. These are for both sides, so that the host may call a device
// functor.
#pragma once

#include "functors.h"
#include <iterator>

namespace __infimum {

template <class It> using value_of = __decay(typename std::iterator_traits<It>::value_type);

template <class Total, class Item, class Op> struct tiled_reduction {
  enum {
    threads = 256,
    lanes = 32,
    tile = threads * (sizeof(Total) < 4    ? 32
                      : sizeof(Total) > 64 ? 1
                                           : 64 / sizeof(Total))
  };
  Item &item;
  Op &op;
  long long begin, end;

  // A thread folds every 256th item, and a warp makes a tree of neighbours.
  __host__ __device__ Total of_lanes(long long first, int width) {
    if (width == 1) {
      Total total = item(first);
      for (long long i = first + threads; i < end; i += threads) {
        Total next = item(i);
        total = op(total, next);
      }
      return total;
    }
    Total left = of_lanes(first, width / 2);
    if (first + width / 2 >= end)
      return left;
    Total right = of_lanes(first + width / 2, width / 2);
    return op(left, right);
  }

  __host__ __device__ Total of_block() {
    Total total = of_lanes(begin, lanes);
    for (long long first = begin + lanes; first < end && first < begin + threads; first += lanes) {
      Total next = of_lanes(first, lanes);
      total = op(total, next);
    }
    return total;
  }
};

// What one block makes of item(begin) to item(end - 1), which must not be empty.
template <class Total, class Item, class Op>
__host__ __device__ Total reduce_in_block(Item item, long long begin, long long end, Op &op) {
  return tiled_reduction<Total, Item, Op>{item, op, begin, end}.of_block();
}

// The same for a grid, where each tile has a block, and one more combines their results.
template <class Total, class Item, class Op>
__host__ __device__ Total reduce_in_grid(Item item, long long count, Op &op) {
  const long long tile = tiled_reduction<Total, Item, Op>::tile;
  const auto of_tile = [&](long long i) {
    return __infimum::reduce_in_block<Total>(item, i * tile,
                                             count - i * tile < tile ? count : (i + 1) * tile, op);
  };
  return __infimum::reduce_in_block<Total>(of_tile, 0, (count + tile - 1) / tile, op);
}

struct unchanged {
  template <class T> __host__ __device__ T operator()(T value) const { return value; }
};

// The seed comes last, as the left operand.
template <class In, class Op, class Seed, class Out, class Transform = unchanged>
__host__ __device__ void reduce(In in, long long count, Op op, Seed seed, Out out,
                                Transform transform = {}) {
  const auto item = [&](long long i) { return transform(static_cast<value_of<In>>(in[i])); };
  typedef __decay(decltype(op(seed, item(0)))) Total;
  if (count <= 0) {
    *out = seed;
    return;
  }
  Total total = __infimum::reduce_in_grid<Total>(item, count, op);
  *out = op(seed, total);
}

template <class In, class Out, class Begin, class End, class Op, class Seed>
__host__ __device__ void reduce_segments(In in, Out out, long long count, Begin begins, End ends,
                                         Op op, Seed seed) {
  const auto item = [&](long long i) -> value_of<In> { return in[i]; };
  typedef __decay(decltype(op(seed, item(0)))) Total;
  for (long long i = 0; i < count; ++i) {
    const long long begin = begins[i], end = ends[i];
    if (begin < end) {
      Total total = __infimum::reduce_in_block<Total>(item, begin, end, op);
      out[i] = op(seed, total);
    } else {
      out[i] = seed;
    }
  }
}

// Scans and runs go from left to right. The output may be the input.
template <class In, class Out, class Op>
__host__ __device__ void inclusive_scan(In in, Out out, long long count, Op op) {
  if (count <= 0)
    return;
  value_of<In> total = in[0];
  out[0] = total;
  for (long long i = 1; i < count; ++i)
    out[i] = total = op(total, static_cast<value_of<In>>(in[i]));
}

template <class In, class Out, class Op, class Seed>
__host__ __device__ void inclusive_scan(In in, Out out, long long count, Op op, Seed seed) {
  __decay(decltype(op(seed, some<value_of<In> &>()))) total = seed;
  for (long long i = 0; i < count; ++i)
    out[i] = total = op(total, static_cast<value_of<In>>(in[i]));
}

template <class In, class Out, class Op, class Seed>
__host__ __device__ void exclusive_scan(In in, Out out, long long count, Op op, Seed seed) {
  __decay(decltype(op(seed, some<value_of<In> &>()))) total = seed;
  for (long long i = 0; i < count; ++i) {
    value_of<In> next = in[i];
    out[i] = total;
    total = op(total, next);
  }
}

// Calls `visit` with the start and the length of each run of equal keys.
template <class Keys, class Equal, class Visit>
__host__ __device__ void for_each_run(Keys keys, long long count, Equal equal, Visit visit) {
  for (long long begin = 0, end = 0; begin < count; begin = end) {
    while (++end < count && equal(keys[end - 1], keys[end])) {
    }
    visit(begin, end - begin);
  }
}

template <class Keys, class Equal, class In, class Out, class Op>
__host__ __device__ void inclusive_scan_runs(Keys keys, Equal equal, In in, Out out,
                                             long long count, Op op) {
  __infimum::for_each_run(keys, count, equal, [&](long long begin, long long length) {
    __infimum::inclusive_scan(in + begin, out + begin, length, op);
  });
}
template <class Keys, class Equal, class In, class Out, class Op, class Seed>
__host__ __device__ void exclusive_scan_runs(Keys keys, Equal equal, In in, Out out,
                                             long long count, Op op, Seed seed) {
  __infimum::for_each_run(keys, count, equal, [&](long long begin, long long length) {
    __infimum::exclusive_scan(in + begin, out + begin, length, op, seed);
  });
}

// Returns the number of runs of equal keys.
template <class Keys, class Unique, class In, class Out, class Equal, class Op>
__host__ __device__ long long reduce_runs(Keys keys, Unique unique, In in, Out out, long long count,
                                          Equal equal, Op op) {
  long long runs = 0;
  for (long long i = 0; i < count; ++runs) {
    const value_of<Keys> key = keys[i];
    value_of<In> total = in[i];
    while (++i < count && equal(keys[i - 1], keys[i]))
      total = op(total, static_cast<value_of<In>>(in[i]));
    unique[runs] = key;
    out[runs] = total;
  }
  return runs;
}

// A stable sort by insertion, since a trial's arrays are short. `swap` exchanges two neighbours.
template <class Keys, class Less, class Swap>
__host__ __device__ void sort(Keys keys, long long count, Less less, Swap swap) {
  for (long long next = 1; next < count; ++next)
    for (long long i = next; i > 0 && less(keys[i], keys[i - 1]); --i)
      swap(i);
}
template <class It> __host__ __device__ void swap_with_previous(It items, long long i) {
  const value_of<It> moved = items[i];
  items[i] = items[i - 1];
  items[i - 1] = moved;
}

} // namespace __infimum
