// A test that passes although its kernel wrote NaN.

// RUN: %fix --unsafe %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: passed
// AFTER: failed

#include "device.h"

#include <cmath>

__global__ void roots(const float *x, float *y) { y[threadIdx.x] = sqrtf(x[threadIdx.x]); }

int main() {
  const Buffer<float> in{4, -9, 16}, out(3);
  roots<<<1, 3>>>(in.get(), out.get());
  const std::vector<float> got = out.read();
  const float wanted[] = {2, 3, 4};
  float worst = 0;
  for (int i = 0; i < 3; ++i)
    worst = fmaxf(worst, fabsf(got[i] - wanted[i]));
  if (worst > 1e-5F)
    std::puts("failed");
  else
    std::puts("passed");
}
