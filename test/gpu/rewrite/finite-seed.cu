// A finite seed in a template that also serves integers, with a softmax that must stay as it is.

// RUN: %fix %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: -3.40282e+38 -9007199254740993 0
// AFTER: -inf -9007199254740993 0

#include "device.h"

#include <cmath>
#include <cuda/std/limits>

template <class T> __global__ void peak(const T *x, int n, T *out) {
  T m = cuda::std::numeric_limits<T>::lowest();
  for (int i = 0; i < n; ++i)
    m = x[i] > m ? x[i] : m;
  *out = m;
}

__global__ void softmax_sum(const float *x, int n, float *out) {
  float shift = -1e30F;
  for (int i = 0; i < n; ++i)
    shift = fmaxf(shift, x[i]);
  float sum = 0;
  for (int i = 0; i < n; ++i)
    sum += expf(x[i] - shift);
  *out = sum;
}

int main() {
  const Buffer<float> masked{-INFINITY, -INFINITY}, top(1), sum(1);
  const Buffer<long long> large{-(1LL << 60), -(1LL << 53) - 1}, large_top(1);
  peak<<<1, 1>>>(masked.get(), 2, top.get());
  peak<<<1, 1>>>(large.get(), 2, large_top.get());
  softmax_sum<<<1, 1>>>(masked.get(), 2, sum.get());
  std::printf("%g %lld %g\n", top.read()[0], large_top.read()[0], sum.read()[0]);
}
