// The drop-ins compile for an AMD GPU over a stand-in for hipCUB, and choose the right entry point.
// Asking for the size of the scratch needs no GPU, and gives at least the library's own answer.

// REQUIRES: hipcc
// RUN: %hipcc -std=c++14 --offload-arch=gfx90a -I%runtime -I%S/Inputs %s -o %t
// RUN: %t | FileCheck %s --match-full-lines

#include <hip/hip_fp16.h>
#include <infimum/cub.h>

int main() {
  using Whole = infimum::DeviceReduce;
  using Segmented = infimum::DeviceSegmentedReduce;
  size_t bytes = 0;
  float *floats = nullptr;
  __half *halves = nullptr;
  int *ints = nullptr;
  hipcub::KeyValuePair<int, float> *pairs = nullptr;
  const auto show = [&](hipError_t error) {
    std::printf("error %d, scratch %zu\n", error, bytes);
    bytes = 0;
  };

  // CHECK: DeviceReduce::Reduce
  // CHECK-NEXT: DeviceReduce::Min
  // CHECK-NEXT: error 0, scratch 77777
  show(Whole::Min(nullptr, bytes, floats, floats, 5000, nullptr, false));
  // CHECK-NEXT: DeviceReduce::Reduce
  // CHECK-NEXT: DeviceReduce::ArgMax
  // CHECK-NEXT: error 0, scratch 77777
  show(Whole::ArgMax(nullptr, bytes, floats, pairs, 5000));
  // CHECK-NEXT: DeviceReduce::Max
  // CHECK-NEXT: error 0, scratch 77777
  show(Whole::MaxNumber(nullptr, bytes, ints, ints, 5000));
  // CHECK-NEXT: DeviceSegmentedReduce::Reduce
  // CHECK-NEXT: DeviceSegmentedReduce::Max
  // CHECK-NEXT: error 0, scratch 77777
  show(Segmented::MaxNumber(nullptr, bytes, halves, halves, 3, ints, ints));
  // CHECK-NEXT: DeviceSegmentedReduce::Reduce
  // CHECK-NEXT: DeviceSegmentedReduce::ArgMin
  // CHECK-NEXT: error 0, scratch 77777
  show(Segmented::ArgMinNumber(nullptr, bytes, floats, pairs, 3, ints, ints));
}
