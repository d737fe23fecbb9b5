// The part of thrust.h that has vectors. The two kinds differ only in their iterators.
#pragma once

namespace thrust {

template <class T, class Iterator> class __vector {
public:
  using value_type = T;
  using size_type = size_t;
  using iterator = Iterator;
  using const_iterator = Iterator;

  __vector() {}
  __vector(const __vector &other) { assign(other.begin(), other.end()); }
  __vector &operator=(const __vector &other) {
    __vector copy(other);
    swap(copy);
    return *this;
  }
  ~__vector() {
    if (items)
      __infimum_release(items);
  }

  iterator begin() const { return iterator(items); }
  iterator end() const { return iterator(items + count); }
  iterator cbegin() const { return begin(); }
  iterator cend() const { return end(); }
  iterator data() const { return begin(); }
  T &operator[](size_t i) const { return items[i]; }
  T &front() const { return items[0]; }
  T &back() const { return items[count - 1]; }
  size_t size() const { return count; }
  bool empty() const { return count == 0; }

  void reserve(size_t wanted) {
    if (wanted <= room)
      return;
    __vector larger;
    larger.items = static_cast<T *>(__infimum_allocate(wanted * sizeof(T)));
    larger.room = wanted;
    larger.assign(begin(), end());
    swap(larger);
  }
  void resize(size_t wanted) { resize(wanted, T()); }
  void resize(size_t wanted, const T &value) {
    const T copy = value;
    reserve(wanted);
    for (; count < wanted; ++count)
      new (items + count) T(copy);
    count = wanted;
  }
  void push_back(const T &value) {
    const T copy = value;
    reserve(count < room ? room : 2 * room + 1);
    new (items + count++) T(copy);
  }
  template <class It, class = decltype(*std::declval<It>())> void assign(It first, It last) {
    for (clear(); first != last; ++first)
      push_back(*first);
  }
  void clear() { count = 0; }
  void swap(__vector &other) {
    std::swap(items, other.items);
    std::swap(count, other.count);
    std::swap(room, other.room);
  }

private:
  T *items = nullptr;
  size_t count = 0, room = 0;
};

#define __INFIMUM_VECTOR(name, Iterator)                                                           \
  template <class T> struct name : __vector<T, Iterator> {                                         \
    name() {}                                                                                      \
    explicit name(size_t size) { this->resize(size); }                                             \
    name(size_t size, const T &value) { this->resize(size, value); }                               \
    name(std::initializer_list<T> values) { this->assign(values.begin(), values.end()); }          \
    template <class Other, class = typename Other::value_type> name(const Other &other) {          \
      this->assign(other.begin(), other.end());                                                    \
    }                                                                                              \
    template <class It, class = decltype(*std::declval<It>())> name(It first, It last) {           \
      this->assign(first, last);                                                                   \
    }                                                                                              \
  };
__INFIMUM_VECTOR(device_vector, device_ptr<T>)
__INFIMUM_VECTOR(host_vector, T *)
#undef __INFIMUM_VECTOR

} // namespace thrust
