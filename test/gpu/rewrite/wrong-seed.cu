// FLT_MIN is positive, so it beats every negative number.

// RUN: %fix %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: 1.17549e-38
// AFTER: -1

#include "device.h"

#include <cfloat>

__global__ void peak(const float *x, int n, float *out) {
  float m = FLT_MIN;
  for (int i = 0; i < n; ++i)
    m = fmaxf(m, x[i]);
  *out = m;
}

int main() {
  const Buffer<float> in{-3, -1, -2}, out(1);
  peak<<<1, 1>>>(in.get(), 3, out.get());
  std::printf("%g\n", out.read()[0]);
}
