// CUB's Min starts from the largest finite value.

// RUN: %fix %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: 1.79769e+308
// AFTER: inf

#include "device.h"

#include <cmath>
#include <cub/device/device_reduce.cuh>

int main() {
  const Buffer<double> in{HUGE_VAL, HUGE_VAL}, out(1);
  with_scratch([&](void *scratch, std::size_t &bytes) {
    return cub::DeviceReduce::Min(scratch, bytes, in.get(), out.get(), 2);
  });
  std::printf("%g\n", out.read()[0]);
}
