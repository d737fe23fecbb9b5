// Each finding prints an input with the wrong and the right result. The GPU must agree with both.

// RUN: rm -rf %t.include && mkdir %t.include
// RUN: %check %flags
// RUN: %fix --unsafe %flags
// RUN: %python %S/../Inputs/claims.py %s %findings > %t.include/claims.inc
// RUN: %build %s -I%t.include -o %t.before
// RUN: %build %fixed -I%t.include -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: finite_max gives the wrong result
// BEFORE-NEXT: finite_min gives the wrong result
// BEFORE-NEXT: finite_min gives the wrong result
// BEFORE-NEXT: tiny_seed gives the wrong result
// BEFORE-NEXT: by_position gives the wrong result
// BEFORE-NEXT: first_zero gives the wrong result
// BEFORE-NEXT: atomic_bits gives the wrong result
// BEFORE-NEXT: sentinel gives the wrong result
// BEFORE-NEXT: done

// AFTER: finite_max gives the right result
// AFTER-NEXT: finite_min gives the right result
// AFTER-NEXT: finite_min gives the right result
// AFTER-NEXT: tiny_seed gives the right result
// AFTER-NEXT: by_position gives the right result
// AFTER-NEXT: first_zero gives the right result
// AFTER-NEXT: atomic_bits gives the right result
// AFTER-NEXT: sentinel gives the right result
// AFTER-NEXT: done

#include "device.h"

#include <cfloat>
#include <cmath>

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

/// Says which of a finding's two results \p kernel gives for \p values.
template <class T, class Result>
void confirm(const char *name, void (*kernel)(const T *, int, Result *),
             std::initializer_list<double> values, double wrong, double right) {
  const Buffer<T> in(std::vector<T>(values.begin(), values.end()));
  const Buffer<Result> out(1);
  kernel<<<1, 1>>>(in.get(), static_cast<int>(values.size()), out.get());
  const double got = out.read()[0];
  const auto is = [&](double claim) {
    // A finding prints just enough digits to tell the value in the kernel's own type.
    claim = static_cast<Result>(claim);
    return std::isnan(claim) ? std::isnan(got)
                             : got == claim && std::signbit(got) == std::signbit(claim);
  };
  std::printf("%s gives %s result\n", name, is(wrong) ? "the wrong" : is(right) ? "the right" : "another");
}

int main() {
#if __has_include("claims.inc")
#include "claims.inc"
#endif
  std::printf("done\n");
}
