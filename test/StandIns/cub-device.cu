// CUB's device-wide calls keep their faults, and the runtime's drop-ins run over them.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cstdio>
#include <cub/cub.cuh>
#include <cuda/functional>
#include <cuda_fp16.h>
#include <infimum/cub.h>
#include <initializer_list>
#include <thrust/iterator/transform_iterator.h>

template <class T> T *managed(std::initializer_list<T> values) {
  T *memory;
  cudaMallocManaged(&memory, values.size() * sizeof(T));
  memcpy(memory, values.begin(), values.size() * sizeof(T));
  return memory;
}

#define RUN(call, ...)                                                                             \
  do {                                                                                             \
    size_t bytes;                                                                                  \
    void *scratch = nullptr;                                                                       \
    call(scratch, bytes, __VA_ARGS__);                                                             \
    cudaMalloc(&scratch, bytes);                                                                   \
    call(scratch, bytes, __VA_ARGS__);                                                             \
    cudaDeviceSynchronize();                                                                       \
  } while (0)

struct Negate {
  __host__ __device__ float operator()(float x) const { return -x; }
};

int main() {
  float *x = managed<float>({INFINITY, INFINITY, 3, 1, NAN, 0}),
        *out = managed<float>({0, 0, 0, 0});
  int *bounds = managed({0, 2, 2, 4}), *index = managed({-1});
  using Pair = cub::KeyValuePair<int, float>;
  Pair *pairs = managed<Pair>({{}, {}, {}});

  RUN(cub::DeviceReduce::Min, x, out, 2);
  RUN(cub::DeviceReduce::Max, x + 4, out + 1, 2);
  RUN(cub::DeviceReduce::Sum, x + 2, out + 2, 2);
  RUN(cub::DeviceReduce::Reduce, x + 2, out + 3, 4, cuda::minimum<>(), INFINITY);
  printf("whole %g %g %g %g\n", out[0], out[1], out[2], out[3]);
  // CHECK: whole 3.40282e+38 -3.40282e+38 4 0
  RUN(cub::DeviceReduce::ArgMin, x, out, index, 2);
  printf("place %g %d\n", *out, *index);
  // CHECK: place inf 0
  RUN(cub::DeviceSegmentedReduce::Max, x, out, 3, bounds, bounds + 1);
  printf("segments %g %g %g\n", out[0], out[1], out[2]);
  // CHECK: segments inf -3.40282e+38 3
  RUN(cub::DeviceSegmentedReduce::ArgMin, x, pairs, 3, bounds, bounds + 1);
  printf("places %d %g %d %g\n", pairs[0].key, pairs[0].value, pairs[2].key, pairs[2].value);
  // CHECK: places 1 3.40282e+38 1 1
  RUN(cub::DeviceScan::ExclusiveScan, x, out, cuda::minimum<>(), 9.0f, 4);
  printf("scan %g %g\n", out[0], out[3]);
  // CHECK: scan 9 3
  half *halves = managed<half>({-INFINITY, 0.0f});
  RUN(cub::DeviceReduce::Max, halves, halves + 1, 1);
  printf("half %g\n", float(halves[1]));
  // CHECK: half -65504

  const auto negated = thrust::make_transform_iterator(x, Negate());
  RUN(infimum::DeviceReduce::Min, x, out, 2);
  RUN(infimum::DeviceReduce::Max, negated, out + 1, 2);
  RUN(infimum::DeviceReduce::MaxNumber, x + 4, out + 2, 2);
  RUN(infimum::DeviceReduce::Max, halves, halves + 1, 1);
  printf("drop-in %g %g %g %g\n", out[0], out[1], out[2], float(halves[1]));
  // CHECK: drop-in inf -inf 0 -inf
  RUN(infimum::DeviceReduce::ArgMax, negated, out, index, 6);
  RUN(infimum::DeviceSegmentedReduce::ArgMin, x, pairs, 3, bounds, bounds + 1);
  printf("drop-in places %d %d %g\n", *index, pairs[0].key, pairs[0].value);
  // CHECK: drop-in places 4 0 inf
  RUN(infimum::DeviceSegmentedReduce::ArgMin, negated, pairs, 3, bounds, bounds + 1);
  printf("drop-in iterator %d %g\n", pairs[2].key, pairs[2].value);
  // CHECK: drop-in iterator 0 -3
}
