// A comparison takes whichever zero comes first. NaN is skipped before and after.

// RUN: %fix %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: -0 0
// AFTER: 0 0

#include "device.h"

#include <cmath>

__global__ void row_max(const double *x, int width, double *out) {
  double m = -INFINITY;
  for (int i = 0; i < width; ++i)
    if (x[threadIdx.x * width + i] > m)
      m = x[threadIdx.x * width + i];
  out[threadIdx.x] = m;
}

int main() {
  const Buffer<double> in{-0.0, NAN, 0.0, 0.0, -0.0, NAN}, out(2);
  row_max<<<1, 2>>>(in.get(), 3, out.get());
  std::printf("%g %g\n", out.read()[0], out.read()[1]);
}
