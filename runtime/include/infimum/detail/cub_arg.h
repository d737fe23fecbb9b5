// Iterators that turn the library's plain Reduce into an argmax.

#ifndef INFIMUM_DETAIL_CUB_ARG_H
#define INFIMUM_DETAIL_CUB_ARG_H

#include "../arg.h"
#include "cub_library.h"

namespace infimum {
namespace detail {

template <class T, class P> struct Candidate {
  T value;
  P position;
};

template <class Rule> struct BetterCandidate {
  template <class T, class P>
  INFIMUM_HOST_DEVICE Candidate<T, P> operator()(const Candidate<T, P> &a,
                                                 const Candidate<T, P> &b) const {
    return detail::displaces<Rule>(b.value, a.value, compare_places(b.position, a.position)) ? b
                                                                                             : a;
  }
};

/// A random-access iterator whose element `i` is `access(i)`.
template <class Access, class Value, class Reference> struct IndexIterator {
  using value_type = Value;
  using reference = Reference;
  using pointer = void;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  mutable Access access;
  difference_type index;

  INFIMUM_HOST_DEVICE Reference operator*() const { return access(index); }
  INFIMUM_HOST_DEVICE Reference operator[](difference_type i) const { return access(index + i); }
  INFIMUM_HOST_DEVICE IndexIterator operator+(difference_type i) const {
    return {access, index + i};
  }
  INFIMUM_HOST_DEVICE IndexIterator &operator+=(difference_type i) {
    index += i;
    return *this;
  }
  INFIMUM_HOST_DEVICE IndexIterator &operator++() { return *this += 1; }
};

template <class In, class P> struct ReadCandidate {
  In in;
  INFIMUM_EITHER_SIDE
  INFIMUM_HOST_DEVICE Candidate<ValueOf<In>, P> operator()(std::ptrdiff_t i) {
    return {in[i], static_cast<P>(i)};
  }
};

template <class P, class In, class Item = Candidate<ValueOf<In>, P>>
INFIMUM_HOST_DEVICE IndexIterator<ReadCandidate<In, P>, Item, Item> candidates(In in) {
  return {{in}, 0};
}

template <class Rule, class P, class In>
INFIMUM_HOST_DEVICE Candidate<ValueOf<In>, P> no_candidate() {
  return {identity<Rule, ValueOf<In>>(), nowhere<P>()};
}

/// Where a winner goes: to `store(segment, index within it, value)`.
template <class Store, class Starts> struct Winner {
  Store store;
  Starts starts;
  std::ptrdiff_t segment;

  INFIMUM_HOST_DEVICE Winner operator()(std::ptrdiff_t i) const { return {store, starts, i}; }

  INFIMUM_EITHER_SIDE
  template <class T, class P> INFIMUM_HOST_DEVICE Winner &operator=(const Candidate<T, P> &best) {
    const P start = static_cast<P>(starts[segment]);
    store(segment, best.position == nowhere<P>() ? P{empty_index} : best.position - start,
          best.value);
    return *this;
  }
};

template <class P, class In, class Store, class Starts, class Slot = Winner<Store, Starts>>
INFIMUM_HOST_DEVICE IndexIterator<Slot, Candidate<ValueOf<In>, P>, Slot> winners(Store store,
                                                                                 Starts starts) {
  return {{store, starts, 0}, 0};
}

/// The offsets of segments of one size.
struct EvenStarts {
  std::int64_t size;
  INFIMUM_HOST_DEVICE std::int64_t operator[](std::int64_t i) const { return i * size; }
};

template <class Out> struct StorePair {
  Out out;
  INFIMUM_EITHER_SIDE
  template <class P, class T> INFIMUM_HOST_DEVICE void operator()(std::ptrdiff_t i, P at, T value) {
    If<Same<ValueOf<Out>, void>::value, library::KeyValuePair<int, T>, ValueOf<Out>> pair{};
    pair.key = static_cast<decltype(pair.key)>(at);
    pair.value = detail::convert<decltype(pair.value)>(value);
    *(out + i) = pair;
  }
};

template <class ValueOut, class IndexOut> struct StoreApart {
  ValueOut value_out;
  IndexOut index_out;
  INFIMUM_EITHER_SIDE
  template <class P, class T> INFIMUM_HOST_DEVICE void operator()(std::ptrdiff_t, P at, T value) {
    using Index = If<IsInteger<ValueOf<IndexOut>>::value, ValueOf<IndexOut>, std::int64_t>;
    *value_out = value;
    *index_out = static_cast<Index>(at);
  }
};

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_ARG_H
