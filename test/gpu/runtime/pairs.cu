// The four operations on the GPU: all 2^32 pairs of half and of bfloat16, alone and packed, and
// special and random pairs of float and double. The second build runs the code for older GPUs.

// RUN: %build %s -o %t
// RUN: %if gpu %{ %t | FileCheck %s %}
// RUN: %build_sm75 %s -o %t.old
// RUN: %if gpu %{ %t.old | FileCheck %s %}

// CHECK: half: 4294967296 pairs, 0 wrong
// CHECK: bfloat16: 4294967296 pairs, 0 wrong
// CHECK: float: 4294967296 pairs, 0 wrong
// CHECK: double: 4294967296 pairs, 0 wrong

#include "reference.h"

#include <infimum/minmax.h>

#include <cstring>

using Count = unsigned long long;

template <class T> __device__ T apply(int number, T a, T b) {
  const T results[] = {infimum::maximum(a, b), infimum::minimum(a, b),
                       infimum::maximum_number(a, b), infimum::minimum_number(a, b)};
  return results[number];
}

template <class T> __device__ T from_bits(Count bits) {
  T x;
  memcpy(static_cast<void *>(&x), &bits, sizeof x);
  return x;
}

template <class T> __device__ bool is_right(int number, T got, T a, T b) {
  return same(wide(got), rule(number)(wide(a), wide(b)));
}

template <class T, class Pair> struct Small {
  static __device__ bool check(int number, Count i) {
    const T a = from_bits<T>(i), b = from_bits<T>(i >> 16);
    // The lanes hold unrelated pairs, and each lane sees every pair.
    const Count j = i * 2654435761U;
    const T c = from_bits<T>(j), d = from_bits<T>(j >> 16);
    const Pair both = apply(number, Pair(a, c), Pair(b, d));
    return is_right(number, apply(number, a, b), a, b) && is_right(number, both.x, a, b) &&
           is_right(number, both.y, c, d);
  }
};

template <class T> struct Large {
  /// Often a zero, an infinity or NaN of either sign, or one of their neighbours.
  static __device__ Count operand(Count random) {
    constexpr Count sign = Count{1} << (sizeof(T) * 8 - 1);
    constexpr Count infinity = sizeof(T) == 4 ? 0x7f800000 : 0x7ff0000000000000;
    if (random % 2 == 0)
      return scramble(random);
    const Count anchor = random & 2 ? infinity : 0;
    return (anchor + (random >> 8) % 3 - 1) ^ (random & 4 ? sign : 0);
  }

  static __device__ bool check(int number, Count i) {
    const Count first = operand(scramble(2 * i));
    // Some pairs differ in the low bits only.
    const Count second = i % 8 == 0 ? first ^ (i >> 3 & 0xff) : operand(scramble(2 * i + 1));
    const T a = from_bits<T>(first), b = from_bits<T>(second);
    return is_right(number, apply(number, a, b), a, b);
  }
};

template <class Pairs> __global__ void sweep(Count *totals) {
  Count seen = 0, wrong = 0;
  for (Count i = blockIdx.x * blockDim.x + threadIdx.x; i >> 32 == 0; i += gridDim.x * blockDim.x) {
    ++seen;
#pragma unroll
    for (int number = 0; number < 4; ++number)
      wrong += !Pairs::check(number, i);
  }
  atomicAdd(totals, seen);
  atomicAdd(totals + 1, wrong);
}

template <class Pairs> void report(const char *name) {
  const Buffer<Count> totals{0, 0};
  sweep<Pairs><<<4096, 256>>>(totals.get());
  std::printf("%s: %llu pairs, %llu wrong\n", name, totals.read()[0], totals.read()[1]);
}

int main() {
  report<Small<__half, __half2>>("half");
  report<Small<__nv_bfloat16, __nv_bfloat162>>("bfloat16");
  report<Large<float>>("float");
  report<Large<double>>("double");
}
