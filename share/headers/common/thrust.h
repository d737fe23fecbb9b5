// Stands in for the parts of Thrust and rocThrust that reductions use.
#pragma once

#include "functors.h"
#include "toolkit.h"
#include <functional>
#include <iterator>
#include <tuple>
#include <vector>

#define THRUST_VERSION 200800

namespace thrust {

using std::equal_to;
using std::get;
using std::greater;
using std::less;
using std::make_pair;
using std::make_tuple;
using std::minus;
using std::multiplies;
using std::negate;
using std::pair;
using std::plus;
using std::tuple;
__INFIMUM_BINARY_FUNCTOR(maximum)
__INFIMUM_BINARY_FUNCTOR(minimum)
__INFIMUM_COMPARING_MIN_MAX

struct execution_policy {
  __host__ __device__ execution_policy on(__infimum_stream) const;
};
constexpr execution_policy device, host, seq;
namespace cuda {
constexpr execution_policy par, par_nosync;
}
namespace hip = cuda;

template <class T> struct device_ptr {
  using value_type = std::remove_cv_t<T>;
  using difference_type = ptrdiff_t;
  using pointer = T *;
  using reference = T &;
  using iterator_category = std::random_access_iterator_tag;
  device_ptr() = default;
  template <class U> __host__ __device__ explicit device_ptr(U *) {}
  template <class U> __host__ __device__ device_ptr(const device_ptr<U> &) {}
  __host__ __device__ T *get() const {}
  __host__ __device__ T &operator*() const {}
  __host__ __device__ T &operator[](ptrdiff_t) const {}
  __host__ __device__ device_ptr operator+(ptrdiff_t) const {}
  __host__ __device__ device_ptr operator-(ptrdiff_t) const {}
  __host__ __device__ ptrdiff_t operator-(device_ptr) const {}
  __host__ __device__ device_ptr &operator++() {}
  __host__ __device__ bool operator==(device_ptr) const {}
  __host__ __device__ bool operator!=(device_ptr) const {}
};
template <class T> __host__ __device__ device_ptr<T> device_pointer_cast(T *) {}
template <class T> __host__ __device__ T *raw_pointer_cast(device_ptr<T>) {}
template <class T> __host__ __device__ T *raw_pointer_cast(T *) {}

#define __INFIMUM_VECTOR(name, Iterator)                                                           \
  template <class T> struct name {                                                                 \
    using value_type = T;                                                                          \
    using iterator = Iterator;                                                                     \
    name() {}                                                                                      \
    explicit name(size_t) {}                                                                       \
    name(size_t, const T &) {}                                                                     \
    name(std::initializer_list<T>) {}                                                              \
    template <class Other, class = typename Other::value_type> name(const Other &) {}              \
    template <class It, class = decltype(*std::declval<It>())> name(It, It) {}                     \
    iterator begin() const {}                                                                      \
    iterator end() const {}                                                                        \
    iterator cbegin() const {}                                                                     \
    iterator cend() const {}                                                                       \
    iterator data() const {}                                                                       \
    T &operator[](size_t) const {}                                                                 \
    size_t size() const {}                                                                         \
    bool empty() const {}                                                                          \
    void resize(size_t, const T & = T()) {}                                                        \
    void push_back(const T &) {}                                                                   \
  };
__INFIMUM_VECTOR(device_vector, device_ptr<T>)
__INFIMUM_VECTOR(host_vector, T *)
#undef __INFIMUM_VECTOR

template <class It> using __value = typename std::iterator_traits<It>::value_type;

template <class T> struct counting_iterator : device_ptr<const T> {
  __host__ __device__ explicit counting_iterator(T) {}
  __host__ __device__ counting_iterator operator+(ptrdiff_t) const {}
};
template <class T> __host__ __device__ counting_iterator<T> make_counting_iterator(T) {}
template <class T> __host__ __device__ device_ptr<const T> make_constant_iterator(T) {}
template <class It, class F>
__host__ __device__ device_ptr<const std::decay_t<decltype(std::declval<F>()(*std::declval<It>()))>>
make_transform_iterator(It, F) {}
template <class... Its>
__host__ __device__ device_ptr<tuple<__value<Its>...>> make_zip_iterator(tuple<Its...>) {}

// Each algorithm comes with and without an execution policy in front.
#define __INFIMUM_ALGORITHM(types, Result, name, ...)                                              \
  template <__INFIMUM_EACH types> __host__ __device__ Result name(__VA_ARGS__) {}                  \
  template <__INFIMUM_EACH types>                                                                  \
  __host__ __device__ Result name(const execution_policy &, __VA_ARGS__) {}
#define __INFIMUM_EACH(...) __VA_ARGS__
#define __INFIMUM_ON_RANGE(Result, name)                                                           \
  __INFIMUM_ALGORITHM((class It, class... Rest), Result, name, It, It, Rest...)
#define __INFIMUM_ON_COUNT(name)                                                                   \
  __INFIMUM_ALGORITHM((class It, class T, class = __value<It>), It, name, It, size_t, T)
template <class It> using __both = pair<It, It>;

__INFIMUM_ALGORITHM((class It), __value<It>, reduce, It, It)
__INFIMUM_ALGORITHM((class It, class T, class... Op), T, reduce, It, It, T, Op...)
__INFIMUM_ALGORITHM((class It, class F, class T, class Op), T, transform_reduce, It, It, F, T, Op)
__INFIMUM_ALGORITHM((class It, class It2, class T, class... Op), T, inner_product, It, It, It2, T,
                    Op...)
__INFIMUM_ON_RANGE(It, max_element)
__INFIMUM_ON_RANGE(It, min_element)
__INFIMUM_ON_RANGE(__both<It>, minmax_element)
__INFIMUM_ON_RANGE(__both<It>, reduce_by_key)
__INFIMUM_ON_RANGE(It, inclusive_scan)
__INFIMUM_ON_RANGE(It, exclusive_scan)
__INFIMUM_ON_RANGE(It, copy)
__INFIMUM_ON_RANGE(It, transform)
__INFIMUM_ON_RANGE(It, for_each)
__INFIMUM_ON_RANGE(void, fill)
__INFIMUM_ON_RANGE(void, sequence)
__INFIMUM_ON_RANGE(void, sort)
__INFIMUM_ON_RANGE(void, sort_by_key)
__INFIMUM_ON_COUNT(fill_n)
__INFIMUM_ON_COUNT(copy_n)
#undef __INFIMUM_ON_COUNT
#undef __INFIMUM_ON_RANGE
#undef __INFIMUM_EACH
#undef __INFIMUM_ALGORITHM

} // namespace thrust
