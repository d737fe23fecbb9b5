// Thrust's vectors, iterators and algorithms.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cstdio>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <vector>

struct Size {
  __host__ __device__ float operator()(float x) const { return fabsf(x); }
};
struct IsNegative {
  __device__ bool operator()(float x) const { return x < 0; }
};
struct Larger {
  using Row = thrust::tuple<float, int>;
  __device__ Row operator()(const Row &a, const Row &b) const {
    return thrust::get<0>(a) < thrust::get<0>(b) ? b : a;
  }
};

template <class Vector> void print(const char *label, const Vector &values) {
  const thrust::host_vector<float> copy = values;
  printf("%s", label);
  for (const float value : copy)
    printf(" %g", value);
  printf("\n");
}

int main() {
  const thrust::device_vector<float> x = std::vector<float>{2, -7, 5, 1};
  const thrust::maximum<float> larger;
  printf("reduce %g %g %g\n", thrust::reduce(x.begin(), x.end()),
         thrust::reduce(x.begin(), x.end(), -INFINITY, larger),
         thrust::transform_reduce(x.begin(), x.end(), Size(), 0.0f, larger));
  // CHECK: reduce 1 5 7
  const auto ends = thrust::minmax_element(x.begin(), x.end());
  const float *raw = thrust::raw_pointer_cast(x.data());
  printf("places %td %td %td\n", ends.first - x.begin(), ends.second - x.begin(),
         thrust::max_element(thrust::device, raw, raw + 2) - raw);
  // CHECK: places 1 2 0

  // The device makes a tree, where NaN hides its neighbour. The host goes from left to right.
  const thrust::host_vector<float> holed = std::vector<float>{1, 2, NAN, 9};
  const thrust::device_vector<float> on_device = holed;
  printf("nan %g %g\n", thrust::reduce(on_device.begin(), on_device.end(), 0.0f, larger),
         thrust::reduce(holed.begin(), holed.end(), 0.0f, larger));
  // CHECK: nan 2 9

  const auto rows =
      thrust::make_zip_iterator(thrust::make_tuple(x.begin(), thrust::make_counting_iterator(10)));
  const auto sizes = thrust::make_transform_iterator(x.begin(), Size());
  printf("iterators %d %g %td\n",
         thrust::get<1>(thrust::reduce(rows, rows + 4, Larger::Row(-9, 0), Larger())),
         thrust::inner_product(sizes, sizes + 4, x.begin(), 0.0f),
         thrust::count_if(x.begin(), x.end(), IsNegative()));
  // CHECK: iterators 12 -19 1

  thrust::device_vector<float> y(4);
  thrust::inclusive_scan(x.begin(), x.end(), y.begin(), larger);
  print("scan", y);
  // CHECK: scan 2 2 5 5
  thrust::device_vector<float> keys(4), least(4, -1);
  const auto end = thrust::reduce_by_key(y.begin(), y.end(), x.begin(), keys.begin(), least.begin(),
                                         thrust::equal_to<float>(), thrust::minimum<float>());
  least.resize(end.second - least.begin());
  print("runs", least);
  // CHECK: runs -7 1

  thrust::device_vector<int> order(4);
  thrust::sequence(order.begin(), order.end());
  thrust::transform(x.begin(), x.end(), y.begin(), Size());
  thrust::sort_by_key(y.begin(), y.end(), order.begin());
  thrust::copy_n(thrust::make_permutation_iterator(x.begin(), order.begin()), 4, y.begin());
  y.push_back(8);
  print("sorted", y);
  // CHECK: sorted 1 2 5 -7 8
}
