// Each form of a plain fix, on all 125 rows of three values from -inf, -2, 3, inf and NaN. The
// program prints how many rows each kernel gets wrong.

// RUN: %fix --style=plain --unsafe %flags
// RUN: not grep 'include <[i]nfimum' %fixed
// RUN: %build %fixed -Werror all-warnings -o %t.after
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: choice {{[1-9][0-9]*}}
// BEFORE: halves {{[1-9][0-9]*}}
// BEFORE: volatile {{[1-9][0-9]*}}
// BEFORE: counted {{[1-9][0-9]*}} reads 375
// BEFORE: atomic {{[1-9][0-9]*}}
// BEFORE: argmax {{[1-9][0-9]*}}
// BEFORE: integers -7

// AFTER: choice 0
// AFTER: halves 0
// AFTER: volatile 0
// AFTER: counted 0 reads 375
// AFTER: atomic 0
// AFTER: argmax 0
// AFTER: integers -7

#include "device.h"

#include <cfloat>
#include <cmath>
#include <cuda_fp16.h>
#include <limits>

constexpr int width = 3, rows = 125;

template <class T, class Out> __global__ void choice(const T *x, Out *out) {
  T m = -1e9f;
  for (int i = 0; i < width; ++i)
    m = m > x[blockIdx.x * width + i] ? m : x[blockIdx.x * width + i];
  out[blockIdx.x] = m;
}

__global__ void halves(const float *x, float *out) {
  __half m = __float2half(-65504.0f);
  for (int i = 0; i < width; ++i) {
    const __half next = __float2half(x[blockIdx.x * width + i]);
    m = __hgt(m, next) ? m : next;
  }
  out[blockIdx.x] = __half2float(m);
}

__global__ void in_volatile(const float *x, float *out) {
  __shared__ volatile float part[4];
  const int t = threadIdx.x;
  part[t] = t < width ? x[blockIdx.x * width + t] : -FLT_MAX;
  for (int apart = 2; apart > 0; apart /= 2) {
    __syncthreads();
    if (t < apart && part[t + apart] > part[t])
      part[t] = part[t + apart];
  }
  if (t == 0)
    out[blockIdx.x] = part[0];
}

__global__ void counted(const float *x, float *out, int *reads) {
  const float *next = x + blockIdx.x * width;
  float m = *next++, value;
  for (int i = 1; i < width; ++i)
    if ((value = *next++) > m)
      m = value;
  out[blockIdx.x] = m;
  atomicAdd(reads, static_cast<int>(next - x - blockIdx.x * width));
}

__device__ void raise_to(float *slot, float value) {
  atomicMax(reinterpret_cast<int *>(slot), __float_as_int(value));
}

__global__ void atomic(const float *x, float *out) {
  raise_to(out + blockIdx.x, x[blockIdx.x * width + threadIdx.x]);
}

// Most lanes are idle, and their sentinel must not win a tie.
__global__ void argmax(const float *x, int *out) {
  float best = -FLT_MAX;
  int where = -1;
  for (int i = threadIdx.x; i < width; i += 4) {
    const float value = x[blockIdx.x * width + i];
    if (value > best) {
      best = value;
      where = i;
    }
  }
  for (int apart = 2; apart > 0; apart /= 2) {
    const float other = __shfl_xor_sync(15, best, apart);
    const int there = __shfl_xor_sync(15, where, apart);
    if (other > best || (other == best && there < where)) {
      best = other;
      where = there;
    }
  }
  if (threadIdx.x == 0)
    out[blockIdx.x] = where;
}

// In ascending order, and then NaN.
const float values[] = {-INFINITY, -2, 3, INFINITY, NAN};
int digit(int row, int i) { return (i == 0 ? row : i == 1 ? row / 5 : row / 25) % 5; }

int winner(int row, bool nan_wins) {
  const auto rank = [&](int i) { return nan_wins ? digit(row, i) : (digit(row, i) + 1) % 5; };
  int first = 0;
  for (int i = 1; i < width; ++i)
    first = rank(i) > rank(first) ? i : first;
  return first;
}

int wrong(const Buffer<float> &out) {
  const std::vector<float> got = out.read();
  int count = 0;
  for (int row = 0; row < rows; ++row) {
    const int want = digit(row, winner(row, true));
    count += want == 4 ? !std::isnan(got[row]) : got[row] != values[want];
  }
  return count;
}

int main() {
  std::vector<float> table;
  for (int i = 0; i < rows * width; ++i)
    table.push_back(values[digit(i / width, i % width)]);
  const Buffer<float> in(table), first(rows), second(rows), third(rows), fourth(rows);
  const Buffer<float> slots(std::vector<float>(rows, values[0]));
  const Buffer<int> reads{0}, indices(rows), integers{-9, -7, -8}, largest(1);

  choice<<<rows, 1>>>(in.get(), first.get());
  std::printf("choice %d\n", wrong(first));
  halves<<<rows, 1>>>(in.get(), second.get());
  std::printf("halves %d\n", wrong(second));
  in_volatile<<<rows, 4>>>(in.get(), third.get());
  std::printf("volatile %d\n", wrong(third));
  counted<<<rows, 1>>>(in.get(), fourth.get(), reads.get());
  std::printf("counted %d reads %d\n", wrong(fourth), reads.read()[0]);
  atomic<<<rows, width>>>(in.get(), slots.get());
  std::printf("atomic %d\n", wrong(slots));

  argmax<<<rows, 4>>>(in.get(), indices.get());
  const std::vector<int> found = indices.read();
  int misses = 0;
  for (int row = 0; row < rows; ++row)
    misses += found[row] != winner(row, false);
  std::printf("argmax %d\n", misses);

  choice<<<1, 1>>>(integers.get(), largest.get());
  std::printf("integers %d\n", largest.read()[0]);
}
