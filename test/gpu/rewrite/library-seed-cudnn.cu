// cuDNN's MAX starts from -FLT_MAX.

// REQUIRES: cudnn
// RUN: %fix --unsafe %flags
// RUN: %build %s %cudnn -o %t.before
// RUN: %build %fixed %cudnn -o %t.after
// RUN: %if gpu %{ %t.before | FileCheck %s --match-full-lines --check-prefix=BEFORE %}
// RUN: %if gpu %{ %t.after | FileCheck %s --match-full-lines --check-prefix=AFTER %}
// RUN: %{interpret_both}

// BEFORE: -3.40282e+38 3
// AFTER: -inf 3

#include "descriptors.h"
#include "device.h"

#include <cmath>

int main() {
  const Buffer<float> in{-INFINITY, -INFINITY, 1, 3}, out(2);
  const Buffer<char> workspace(1 << 20);
  const float one = 1, zero = 0;
  cudnnHandle_t handle = nullptr;
  must(cudnnCreate(&handle));
  must(cudnnReduceTensor(handle, describe<float>(CUDNN_REDUCE_TENSOR_MAX), nullptr, 0,
                         workspace.get(), 1 << 20, &one, describe<float>({1, 1, 2, 2}), in.get(),
                         &zero, describe<float>({1, 1, 2, 1}), out.get()));
  std::printf("%g %g\n", out.read()[0], out.read()[1]);
}
