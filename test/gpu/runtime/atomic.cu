// The atomics: one update from every starting value, and many at once in global and shared memory.

// RUN: %build %s -o %t
// RUN: %if gpu %{ %t | FileCheck %s %}

// CHECK: float: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: double: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: half: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: bfloat16: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: scalars: 3 -9 -5 200 1.5

#include "reference.h"

#include <infimum/atomic.h>

#include <cstring>

template <class T> __device__ T update(int number, T *slot, T value) {
  return number == 0   ? infimum::atomic_maximum(slot, value)
         : number == 1 ? infimum::atomic_minimum(slot, value)
         : number == 2 ? infimum::atomic_maximum_number(slot, value)
                       : infimum::atomic_minimum_number(slot, value);
}

template <class T> __global__ void update_each(int number, T *slots, T *values) {
  values[threadIdx.x] = update(number, slots + threadIdx.x, values[threadIdx.x]);
}

/// Neighbouring slots take interleaved values, so 16-bit slots contend for one word.
template <class T> __global__ void contend(int number, bool staged, T *slots, const T *values) {
  __shared__ T local[2];
  const T value = values[blockIdx.x * blockDim.x + threadIdx.x];
  if (!staged) {
    update(number, slots + threadIdx.x % 2, value);
    return;
  }
  if (threadIdx.x < 2)
    local[threadIdx.x] = value;
  __syncthreads();
  update(number, local + threadIdx.x % 2, value);
  __syncthreads();
  if (threadIdx.x < 2)
    update(number, slots + threadIdx.x, local[threadIdx.x]);
}

template <class T> std::vector<T> specials() {
  std::vector<T> values;
  for (const double x : {0.0, 1.0, 2.5, HUGE_VAL, double{NAN}})
    values.insert(values.end(), {T(x), T(-x)});
  // What memset leaves with 0xff and with 1: a negative NaN and a tiny number.
  for (const int byte : {0xff, 1})
    std::memset(static_cast<void *>(&values.emplace_back()), byte, sizeof(T));
  return values;
}

template <class T> void check_single(int number) {
  std::vector<T> starts, offers;
  for (const T start : specials<T>())
    for (const T offer : specials<T>()) {
      starts.push_back(start);
      offers.push_back(offer);
    }
  const Buffer<T> slots(starts), values(offers);
  update_each<<<1, starts.size()>>>(number, slots.get(), values.get());
  const std::vector<T> results = slots.read(), olds = values.read();
  for (std::size_t i = 0; i < starts.size(); ++i) {
    tally.expect("slot", wide(results[i]), rule(number)(wide(starts[i]), wide(offers[i])));
    tally.expect("old value", wide(olds[i]), wide(starts[i]));
  }
}

template <class T> void check_contended(int number, int flavour) {
  const std::vector<T> host = sample<T>(1 << 15, flavour, number);
  const Buffer<T> values(host);
  for (const T start : specials<T>()) {
    double wanted[] = {wide(start), wide(start)};
    for (std::size_t i = 0; i < host.size(); ++i)
      wanted[i % 2] = rule(number)(wanted[i % 2], wide(host[i]));
    for (const bool staged : {false, true}) {
      const Buffer<T> slots{start, start};
      contend<<<host.size() / 256, 256>>>(number, staged, slots.get(), values.get());
      for (int i = 0; i < 2; ++i)
        tally.expect(staged ? "shared" : "global", wide(slots.read()[i]), wanted[i]);
    }
  }
}

template <class T> void check(const char *name) {
  for (int number = 0; number < 4; ++number) {
    check_single<T>(number);
    for (int flavour = 0; flavour < flavours; ++flavour)
      check_contended<T>(number, flavour);
  }
  tally.report(name);
}

/// Includes variables that are narrower than the word that an atomic works on.
__global__ void scalars() {
  __shared__ int a;
  __shared__ long b;
  __shared__ short c;
  __shared__ unsigned char d;
  __shared__ __half e;
  e = __float2half(-2);
  infimum::atomic_maximum(&e, 1.5F);
  a = -4, b = 1, c = -7, d = 100;
  infimum::atomic_maximum(&a, 3);
  infimum::atomic_minimum(&b, -9);
  infimum::atomic_maximum_number(&c, -5);
  infimum::atomic_maximum(&d, 200);
  printf("scalars: %d %ld %d %d %g\n", a, b, c, d, __half2float(e));
}

int main() {
  check<float>("float");
  check<double>("double");
  check<__half>("half");
  check<__nv_bfloat16>("bfloat16");
  scalars<<<1, 1>>>();
  must(cudaDeviceSynchronize());
}
