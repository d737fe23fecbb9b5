// An integer atomic on the bits of a float, which orders negative numbers backwards.

// RUN: %fix --unsafe %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: -inf
// AFTER: -1

#include "device.h"

#include <cmath>

__global__ void peak(const float *x, float *slot) {
  atomicMax(reinterpret_cast<int *>(slot), __float_as_int(x[threadIdx.x]));
}

int main() {
  const Buffer<float> in{-3, -1, -2}, slot{-INFINITY};
  peak<<<1, 3>>>(in.get(), slot.get());
  std::printf("%g\n", slot.read()[0]);
}
