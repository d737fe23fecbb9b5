// A library that has its own copy of numeric_limits, and another class with the same members.
#pragma once

namespace lib {
template <class T> struct numeric_limits {
  static __device__ T max();
  static __device__ T min();
};
template <class T> struct budget {
  static __device__ T max();
};
} // namespace lib
