// The iterators that Thrust and CUB both have.
#pragma once

#include "functors.h"
#include <iterator>

namespace __infimum {

// Makes a random-access iterator of a class with the members __read, __advance and __position.
template <class Self, class Value, class Reference> struct iterator {
  using value_type = Value;
  using difference_type = ptrdiff_t;
  using pointer = Value *;
  using reference = Reference;
  using iterator_category = std::random_access_iterator_tag;

  __host__ __device__ Reference operator*() const { return self().__read(0); }
  __host__ __device__ Reference operator[](ptrdiff_t i) const { return self().__read(i); }
  __host__ __device__ Self &operator+=(ptrdiff_t steps) {
    static_cast<Self *>(this)->__advance(steps);
    return *static_cast<Self *>(this);
  }
  __host__ __device__ Self &operator-=(ptrdiff_t steps) { return *this += -steps; }
  __host__ __device__ Self &operator++() { return *this += 1; }
  __host__ __device__ Self &operator--() { return *this += -1; }
  __host__ __device__ Self operator++(int) { return ++*this - 1; }
  __host__ __device__ Self operator+(ptrdiff_t steps) const { return Self(self()) += steps; }
  __host__ __device__ Self operator-(ptrdiff_t steps) const { return *this + -steps; }
  __host__ __device__ ptrdiff_t operator-(const Self &other) const {
    return self().__position() - other.__position();
  }
  __host__ __device__ bool operator==(const iterator &other) const {
    return *this - other.self() == 0;
  }
  __host__ __device__ bool operator!=(const iterator &other) const {
    return *this - other.self() != 0;
  }
  __host__ __device__ bool operator<(const iterator &other) const {
    return *this - other.self() < 0;
  }

private:
  __host__ __device__ const Self &self() const { return *static_cast<const Self *>(this); }
};

template <class T> struct counting_iterator : iterator<counting_iterator<T>, T, T> {
  T __number;
  __host__ __device__ explicit counting_iterator(T first = T()) : __number(first) {}
  __host__ __device__ T __read(ptrdiff_t i) const { return __number + i; }
  __host__ __device__ void __advance(ptrdiff_t steps) { __number += steps; }
  __host__ __device__ ptrdiff_t __position() const { return __number; }
};

template <class T> struct constant_iterator : iterator<constant_iterator<T>, T, T> {
  T __constant;
  ptrdiff_t __index;
  __host__ __device__ explicit constant_iterator(T value) : __constant(value), __index(0) {}
  __host__ __device__ T __read(ptrdiff_t) const { return __constant; }
  __host__ __device__ void __advance(ptrdiff_t steps) { __index += steps; }
  __host__ __device__ ptrdiff_t __position() const { return __index; }
};

template <class F, class It, class T = __decay(decltype(some<F>()(*some<It>())))>
struct transform_iterator : iterator<transform_iterator<F, It, T>, T, T> {
  It __base;
  mutable F __function;
  __host__ __device__ transform_iterator(It base, F function)
      : __base(base), __function(function) {}
  __host__ __device__ T __read(ptrdiff_t i) const { return __function(__base[i]); }
  __host__ __device__ void __advance(ptrdiff_t steps) { __base += steps; }
  __host__ __device__ It __position() const { return __base; }
};

} // namespace __infimum
