// c10's lists, ranges and pointers.
#pragma once

#include "macros.h"

// Extensions count on PyTorch to include these.
#include <algorithm>
#include <array>
#include <cfloat>
#include <climits>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace c10 {

using std::make_optional;
using std::nullopt;
using std::nullopt_t;
using std::optional;
using std::string_view;

template <class T> class ArrayRef {
public:
  typedef T value_type;

  ArrayRef() = default;
  ArrayRef(const T &only) : ArrayRef(&only, 1) {}
  ArrayRef(const T *first, size_t count) : first_(first), count_(count) {}
  ArrayRef(const T *first, const T *last) : ArrayRef(first, last - first) {}
  ArrayRef(const std::initializer_list<T> &all) : ArrayRef(all.begin(), all.size()) {}
  ArrayRef(const std::vector<T> &all) : ArrayRef(all.data(), all.size()) {}
  template <size_t N> ArrayRef(const std::array<T, N> &all) : ArrayRef(all.data(), N) {}
  template <size_t N> ArrayRef(const T (&all)[N]) : ArrayRef(all, N) {}

  const T *data() const { return first_; }
  const T *begin() const { return first_; }
  const T *end() const { return first_ + count_; }
  size_t size() const { return count_; }
  bool empty() const { return count_ == 0; }
  const T &operator[](size_t index) const { return first_[index]; }
  const T &at(size_t index) const { return first_[index]; }
  const T &front() const { return first_[0]; }
  const T &back() const { return first_[count_ - 1]; }
  ArrayRef slice(size_t from, size_t count) const { return {first_ + from, count}; }
  ArrayRef slice(size_t from) const { return slice(from, count_ - from); }
  std::vector<T> vec() const { return {begin(), end()}; }
  bool equals(ArrayRef other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }
  friend bool operator==(ArrayRef a, ArrayRef b) { return a.equals(b); }
  friend bool operator!=(ArrayRef a, ArrayRef b) { return !a.equals(b); }
  friend std::ostream &operator<<(std::ostream &out, ArrayRef) { return out; }

private:
  const T *first_ = nullptr;
  size_t count_ = 0;
};

typedef ArrayRef<int64_t> IntArrayRef, IntList, SymIntArrayRef;
typedef optional<IntArrayRef> OptionalIntArrayRef;
typedef std::vector<int64_t> DimVector;
template <class T, unsigned = 0> using SmallVector = std::vector<T>;

template <class T> struct List : std::vector<T> {
  using std::vector<T>::vector;
  explicit List(ArrayRef<T>);
  T get(size_t) const;
  std::vector<T> vec() const;
};

template <class T> struct integer_range {
  struct iterator {
    T value;
    constexpr T operator*() const { return value; }
    constexpr void operator++() { ++value; }
    constexpr bool operator!=(iterator last) const { return value < last.value; }
  };
  T first, last;
  constexpr iterator begin() const { return {first}; }
  constexpr iterator end() const { return {last}; }
};
template <class T> constexpr integer_range<T> irange(T last) { return {0, last}; }
template <class U, class T> constexpr integer_range<T> irange(U first, T last) {
  return {T(first), last};
}

template <class T> struct MaybeOwned {
  static MaybeOwned borrowed(const T &), owned(T &&);
  const T &operator*() const, *operator-> () const;
};

struct intrusive_ptr_target {};
template <class T> using intrusive_ptr = std::shared_ptr<T>;
template <class T, class... Arguments> intrusive_ptr<T> make_intrusive(Arguments &&...);

template <class... Words> std::string str(const Words &...);
int64_t multiply_integers(IntArrayRef);
int64_t maybe_wrap_dim(int64_t dim, int64_t dims, bool wrap_scalar = true);

struct Error : std::exception {};

} // namespace c10
