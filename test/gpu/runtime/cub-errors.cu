// A drop-in reports its own errors only. Neither an error that an earlier call left, nor a file
// that was built for another GPU, makes it fail.

// REQUIRES: gpu
// The first object has no code that this GPU can run, unless it is of the oldest kind.
// RUN: %build_sm75 -code=sm_75 -DOTHER_FILE -c %s -o %t.other.o
// RUN: %build %t.other.o %s -o %t
// RUN: %t | FileCheck %s

// CHECK: after another file: 1 checked, 0 wrong
// CHECK: after an error: 6 checked, 0 wrong

#include <infimum/cub.h>

#ifdef OTHER_FILE
cudaError_t other_max(void *scratch, std::size_t &bytes, float *in, float *out, int count) {
  return infimum::DeviceReduce::Max(scratch, bytes, in, out, count);
}
#else
#include "reference.h"

#include <thrust/device_ptr.h>

/// Fails, and leaves an error that is not sticky.
void leave_error() { tally.expect("left", cudaSetDevice(-1) != cudaSuccess, true); }

template <class In> double largest(In in, int count, void (*before)()) {
  const Buffer<float> out(1);
  with_scratch([&](void *scratch, std::size_t &bytes) {
    before();
    return infimum::DeviceReduce::Max(scratch, bytes, in, out.get(), count);
  });
  return out.read()[0];
}

int main() {
  // Enough for two launches.
  constexpr int count = 1'000'000;
  std::vector<float> host(count, 1);
  host.back() = 5;
  const Buffer<float> in(host);
  tally.expect("array", largest(in.get(), count, [] {}), 5);
  tally.report("after another file");
  tally.expect("array", largest(in.get(), count, leave_error), 5);
  tally.expect("iterator", largest(thrust::device_pointer_cast(in.get()), count, leave_error), 5);
  tally.report("after an error");
}
#endif
