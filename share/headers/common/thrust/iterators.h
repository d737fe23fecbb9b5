// The part of thrust.h that has pointers and iterators.
#pragma once

namespace thrust {

using __infimum::constant_iterator;
using __infimum::counting_iterator;
using __infimum::transform_iterator;

template <class It> using __value = typename std::iterator_traits<It>::value_type;
template <class It> using __reference = typename std::iterator_traits<It>::reference;

template <class T>
struct device_ptr : __infimum::iterator<device_ptr<T>, std::remove_cv_t<T>, T &> {
  T *__address;
  device_ptr() = default;
  template <class U> __host__ __device__ explicit device_ptr(U *address) : __address(address) {}
  template <class U>
  __host__ __device__ device_ptr(const device_ptr<U> &other) : __address(other.get()) {}
  __host__ __device__ T *get() const { return __address; }
  __host__ __device__ T &__read(ptrdiff_t i) const { return __address[i]; }
  __host__ __device__ void __advance(ptrdiff_t steps) { __address += steps; }
  __host__ __device__ T *__position() const { return __address; }
};
template <class T> __host__ __device__ device_ptr<T> device_pointer_cast(T *address) {
  return device_ptr<T>(address);
}
template <class T> __host__ __device__ T *raw_pointer_cast(device_ptr<T> pointer) {
  return pointer.get();
}
template <class T> __host__ __device__ T *raw_pointer_cast(T *pointer) { return pointer; }

template <class Items, class Indices>
struct permutation_iterator : __infimum::iterator<permutation_iterator<Items, Indices>,
                                                  __value<Items>, __reference<Items>> {
  Items __items;
  Indices __indices;
  __host__ __device__ permutation_iterator(Items items, Indices indices)
      : __items(items), __indices(indices) {}
  __host__ __device__ __reference<Items> __read(ptrdiff_t i) const { return __items[__indices[i]]; }
  __host__ __device__ void __advance(ptrdiff_t steps) { __indices += steps; }
  __host__ __device__ Indices __position() const { return __indices; }
};

template <class Tuple> struct zip_iterator;
template <class... Its>
struct zip_iterator<tuple<Its...>>
    : __infimum::iterator<zip_iterator<tuple<Its...>>, tuple<__value<Its>...>,
                          tuple<__reference<Its>...>> {
  using __row = tuple<__reference<Its>...>;
  tuple<Its...> __starts;
  ptrdiff_t __index;
  __host__ __device__ zip_iterator(tuple<Its...> starts) : __starts(starts), __index(0) {}
  __host__ __device__ __row __read(ptrdiff_t i) const {
    return __read(__index + i, std::index_sequence_for<Its...>());
  }
  template <size_t... Column>
  __host__ __device__ __row __read(ptrdiff_t i, std::index_sequence<Column...>) const {
    return __row(get<Column>(__starts)[i]...);
  }
  __host__ __device__ void __advance(ptrdiff_t steps) { __index += steps; }
  __host__ __device__ std::tuple_element_t<0, tuple<Its...>> __position() const {
    return get<0>(__starts) + __index;
  }
};

template <class T> __host__ __device__ counting_iterator<T> make_counting_iterator(T first) {
  return counting_iterator<T>(first);
}
template <class T> __host__ __device__ constant_iterator<T> make_constant_iterator(T value) {
  return constant_iterator<T>(value);
}
template <class It, class F>
__host__ __device__ transform_iterator<F, It> make_transform_iterator(It base, F function) {
  return {base, function};
}
template <class Items, class Indices>
__host__ __device__ permutation_iterator<Items, Indices>
make_permutation_iterator(Items items, Indices indices) {
  return {items, indices};
}
template <class... Its>
__host__ __device__ zip_iterator<tuple<Its...>> make_zip_iterator(tuple<Its...> starts) {
  return starts;
}
template <class... Its>
__host__ __device__ zip_iterator<tuple<Its...>> make_zip_iterator(Its... starts) {
  return make_tuple(starts...);
}

// Where an algorithm runs if it is given no policy. Plain pointers and other libraries' iterators
// mean the host.
template <class It> struct __is_on_device : std::false_type {};
template <class T> struct __is_on_device<device_ptr<T>> : std::true_type {};
template <class T> struct __is_on_device<counting_iterator<T>> : std::true_type {};
template <class T> struct __is_on_device<constant_iterator<T>> : std::true_type {};
template <class F, class It, class T>
struct __is_on_device<transform_iterator<F, It, T>> : __is_on_device<It> {};
template <class It, class Indices>
struct __is_on_device<permutation_iterator<It, Indices>> : __is_on_device<It> {};
template <class It, class... Rest>
struct __is_on_device<zip_iterator<tuple<It, Rest...>>> : __is_on_device<It> {};

} // namespace thrust
