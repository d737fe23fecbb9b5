// The part of hipCUB's interface that infimum/cub.h calls, over rocPRIM. Debian has no hipCUB.

#ifndef INFIMUM_TEST_HIPCUB_HPP
#define INFIMUM_TEST_HIPCUB_HPP

// rocPRIM uses this without including it.
#include <iostream>

#include <hip/hip_runtime.h>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_segmented_reduce.hpp>
#include <rocprim/types/key_value_pair.hpp>

#include <cstdio>
#include <limits>

namespace hipcub {

template <class Key, class Value> using KeyValuePair = rocprim::key_value_pair<Key, Value>;

struct DeviceReduce {
  template <class In, class Out, class Op, class T>
  static hipError_t Reduce(void *scratch, size_t &bytes, In in, Out out, int count, Op op, T seed,
                           hipStream_t stream = nullptr, bool debug = false) {
    std::puts("DeviceReduce::Reduce");
    return rocprim::reduce(scratch, bytes, in, out, seed, count, op, stream, debug);
  }

  template <class T>
  static hipError_t Max(void *scratch, size_t &bytes, const T *in, T *out, int count,
                        hipStream_t stream = nullptr, bool debug = false) {
    std::puts("DeviceReduce::Max");
    return rocprim::reduce(scratch, bytes, in, out, std::numeric_limits<T>::lowest(), count,
                           rocprim::maximum<T>(), stream, debug);
  }

  // Declared, as in hipCUB, but not called by the test.
  template <class... Args> static hipError_t Min(Args...);
  template <class... Args> static hipError_t ArgMax(Args...);
  template <class... Args> static hipError_t ArgMin(Args...);
};

struct DeviceSegmentedReduce {
  template <class In, class Out, class Offsets, class Op, class T>
  static hipError_t Reduce(void *scratch, size_t &bytes, In in, Out out, int count, Offsets begin,
                           Offsets end, Op op, T seed, hipStream_t stream = nullptr,
                           bool debug = false) {
    std::puts("DeviceSegmentedReduce::Reduce");
    return rocprim::segmented_reduce(scratch, bytes, in, out, count, begin, end, op, seed, stream,
                                     debug);
  }

  template <class... Args> static hipError_t Max(Args...);
  template <class... Args> static hipError_t Min(Args...);
  template <class... Args> static hipError_t ArgMax(Args...);
  template <class... Args> static hipError_t ArgMin(Args...);
};

} // namespace hipcub

#endif // INFIMUM_TEST_HIPCUB_HPP
