// Max pooling in half that hides NaN, under the rule that NaN propagates.

// RUN: %fix --nan=propagate %flags
// RUN: %build %s -o %t.before
// RUN: %build %fixed -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}
// RUN: %{interpret_both_as_hip}

// BEFORE: 2
// AFTER: nan

#include "device.h"

#include <cmath>
#include <cuda_fp16.h>

__global__ void pool(const __half *x, int n, __half *out) {
  __half m = x[0];
  for (int i = 1; i < n; ++i)
    m = __hmax(m, x[i]);
  *out = m;
}

int main() {
  const Buffer<__half> in{__float2half(1), __float2half(NAN), __float2half(2)}, out(1);
  pool<<<1, 1>>>(in.get(), 3, out.get());
  std::printf("%g\n", __half2float(out.read()[0]));
}
