// An argmax that returns its sentinel for a row of -inf, and for a row of NaN.

// RUN: %fix --unsafe %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: -1 -1 1
// AFTER: 0 0 1

#include "device.h"

#include <cfloat>
#include <cmath>

__global__ void pick(const float *scores, int width, int *chosen) {
  const float *row = scores + threadIdx.x * width;
  float best = -FLT_MAX;
  int where = -1;
  for (int i = 0; i < width; ++i) {
    if (row[i] > best) {
      best = row[i];
      where = i;
    }
  }
  chosen[threadIdx.x] = where;
}

int main() {
  const Buffer<float> in{-INFINITY, -INFINITY, -INFINITY, NAN, NAN, NAN, 2, 8, 8};
  const Buffer<int> out(3);
  pick<<<1, 3>>>(in.get(), 3, out.get());
  std::printf("%d %d %d\n", out.read()[0], out.read()[1], out.read()[2]);
}
