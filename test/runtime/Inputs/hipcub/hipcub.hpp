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

// Asks for more than any Reduce of the test does.
#define SIZE_QUERY(Scope, Name)                                                                    \
  template <class... Args> static hipError_t Name(void *, size_t &bytes, Args...) {                \
    std::puts(#Scope "::" #Name);                                                                  \
    bytes = 77777;                                                                                 \
    return hipSuccess;                                                                             \
  }

namespace hipcub {

template <class Key, class Value> using KeyValuePair = rocprim::key_value_pair<Key, Value>;

struct DeviceReduce {
  template <class In, class Out, class Op, class T>
  static hipError_t Reduce(void *scratch, size_t &bytes, In in, Out out, int count, Op op, T seed,
                           hipStream_t stream = nullptr, bool debug = false) {
    std::puts("DeviceReduce::Reduce");
    return rocprim::reduce(scratch, bytes, in, out, seed, count, op, stream, debug);
  }

  SIZE_QUERY(DeviceReduce, Max)
  SIZE_QUERY(DeviceReduce, Min)
  SIZE_QUERY(DeviceReduce, ArgMax)
  SIZE_QUERY(DeviceReduce, ArgMin)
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

  SIZE_QUERY(DeviceSegmentedReduce, Max)
  SIZE_QUERY(DeviceSegmentedReduce, Min)
  SIZE_QUERY(DeviceSegmentedReduce, ArgMax)
  SIZE_QUERY(DeviceSegmentedReduce, ArgMin)
};

} // namespace hipcub

#undef SIZE_QUERY

#endif // INFIMUM_TEST_HIPCUB_HPP
