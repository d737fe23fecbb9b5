// Each finding prints an input with the wrong and the right result. The GPU must agree with both.

// RUN: %check %flags
// RUN: %fix --unsafe %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %python %S/../Inputs/confirm.py %s %findings %t.before %t.after | FileCheck %s %}

// CHECK: confirmed finite_max
// CHECK: confirmed finite_min
// CHECK: confirmed tiny_seed
// CHECK: confirmed by_position
// CHECK: confirmed first_zero
// CHECK: confirmed atomic_bits
// CHECK: confirmed sentinel

#include "device.h"

#include <cfloat>
#include <cmath>
#include <string>

__global__ void finite_max(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i)
    m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void finite_min(const double *x, int n, double *out) {
  double m = DBL_MAX;
  for (int i = 0; i < n; ++i)
    m = x[i] < m ? x[i] : m;
  *out = m;
}

__global__ void tiny_seed(const float *x, int n, float *out) {
  float m = FLT_MIN;
  for (int i = 0; i < n; ++i)
    m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void by_position(const float *x, int n, float *out) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i)
    m = m > x[i] ? m : x[i];
  *out = m;
}

__global__ void first_zero(const float *x, int n, float *out) {
  float m = INFINITY;
  for (int i = 0; i < n; ++i)
    if (x[i] < m)
      m = x[i];
  *out = m;
}

__global__ void atomic_bits(const float *x, int n, float *out) {
  *out = x[0];
  for (int i = 1; i < n; ++i)
    atomicMax(reinterpret_cast<int *>(out), __float_as_int(x[i]));
}

__global__ void sentinel(const float *x, int n, int *out) {
  float best = -INFINITY;
  int where = -1;
  for (int i = 0; i < n; ++i)
    if (x[i] > best) {
      best = x[i];
      where = i;
    }
  *out = where;
}

/// If the command line is `name VALUE...`, prints the result's size and value.
template <class T, class Result>
void offer(void (*kernel)(const T *, int, Result *), const std::string &name, char **words) {
  if (name != words[1])
    return;
  std::vector<T> values;
  for (words += 2; *words != nullptr; ++words)
    values.push_back(static_cast<T>(std::strtod(*words, nullptr)));
  const Buffer<T> in(values);
  const Buffer<Result> out(1);
  kernel<<<1, 1>>>(in.get(), static_cast<int>(values.size()), out.get());
  std::printf("%zu %.17g\n", sizeof(Result), static_cast<double>(out.read()[0]));
}

int main(int, char **argv) {
  offer(finite_max, "finite_max", argv);
  offer(finite_min, "finite_min", argv);
  offer(tiny_seed, "tiny_seed", argv);
  offer(by_position, "by_position", argv);
  offer(first_zero, "first_zero", argv);
  offer(atomic_bits, "atomic_bits", argv);
  offer(sentinel, "sentinel", argv);
}
