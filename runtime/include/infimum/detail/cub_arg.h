// Iterators and functors that make the library find the runtime's argmax.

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

/// Fills a KeyValuePair or a cuda::std::pair.
template <class Result, class P, class T, class Key = decltype(some<Result>().key)>
INFIMUM_HOST_DEVICE void fill_pair(Result &pair, P at, T value, Rank<1>) {
  pair.key = static_cast<Key>(at);
  pair.value = detail::convert<decltype(pair.value)>(value);
}
template <class Result, class P, class T>
INFIMUM_HOST_DEVICE void fill_pair(Result &pair, P at, T value, Rank<0>) {
  pair.first = static_cast<decltype(pair.first)>(at);
  pair.second = detail::convert<decltype(pair.second)>(value);
}

/// `PairOf` serves an iterator that names no value type.
template <class Out, template <class> class PairOf = Pair> struct StorePair {
  Out out;
  INFIMUM_EITHER_SIDE
  template <class P, class T> INFIMUM_HOST_DEVICE void operator()(std::ptrdiff_t i, P at, T value) {
    ValueOr<Out, PairOf<T>> pair{};
    detail::fill_pair(pair, at, value, Rank<1>{});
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

/// The caller's comparison for numbers, with NaN at the end where the rule wants it.
template <class Rule, class T, class Compare> struct Order {
  mutable Compare compare;

  INFIMUM_EITHER_SIDE
  INFIMUM_HOST_DEVICE bool operator()(const T &a, const T &b) const {
    const bool a_is_nan = detail::is_nan(detail::convert<Compared<T, T>>(a));
    const bool b_is_nan = detail::is_nan(detail::convert<Compared<T, T>>(b));
    if (a_is_nan || b_is_nan)
      return a_is_nan != b_is_nan && b_is_nan == (Rule::is_max == Rule::nan_wins);
    return compare(a, b);
  }
};

template <class Rule, class In, class Compare, Require<IsFloating<ValueOf<In>>::value> = 0>
INFIMUM_LAUNCHER Order<Rule, ValueOf<In>, Compare> order_by(Compare compare) {
  return {compare};
}
template <class Rule, class In, class Compare, Require<!IsFloating<ValueOf<In>>::value> = 0>
INFIMUM_LAUNCHER Compare order_by(Compare compare) {
  return compare;
}

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUB_ARG_H
