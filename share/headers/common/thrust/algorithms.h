// The part of thrust.h that has algorithms.
#pragma once

namespace thrust {

// Each algorithm comes with and without an execution policy in front. The body that follows the
// macro is that of the first, and the second passes the arguments on to it.
#define __INFIMUM_EACH(...) __VA_ARGS__
#define __INFIMUM_ALGORITHM(types, Result, name, arguments, ...)                                   \
  template <__INFIMUM_EACH types> __host__ __device__ Result name(__VA_ARGS__) {                   \
    return name(execution_policy{__is_on_device<It>::value}, __INFIMUM_EACH arguments);            \
  }                                                                                                \
  template <__INFIMUM_EACH types>                                                                  \
  __host__ __device__ Result name(const execution_policy &policy, __VA_ARGS__)
#define __INFIMUM_ON_RANGE(types, Result, name, arguments, ...)                                    \
  __INFIMUM_ALGORITHM((class It, __INFIMUM_EACH types), Result, name,                              \
                      (first, last, __INFIMUM_EACH arguments), It first, It last, __VA_ARGS__)
// The form without its last argument, which gets a default.
#define __INFIMUM_DEFAULT(Result, name, argument)                                                  \
  __INFIMUM_ALGORITHM((class It), Result, name, (first, last), It first, It last) {                \
    return name(policy, first, last, argument);                                                    \
  }
template <class It> using __twice = pair<It, It>;

// clang-format off
__INFIMUM_ON_RANGE((class F, class T, class Op), T, transform_reduce, (transform, seed, op),
                   F transform, T seed, Op op) {
  if (policy.__on_device)
    __infimum::reduce(first, last - first, op, seed, &seed,
                      [&](__value<It> item) -> T { return transform(item); });
  else
    for (; first != last; ++first)
      seed = op(seed, transform(*first));
  return seed;
}
__INFIMUM_ON_RANGE((class T, class Op), T, reduce, (seed, op), T seed, Op op) {
  if (policy.__on_device)
    __infimum::reduce(first, last - first, op, seed, &seed);
  else
    for (; first != last; ++first)
      seed = op(seed, *first);
  return seed;
}
__INFIMUM_ON_RANGE((class T), T, reduce, (seed), T seed) {
  return reduce(policy, first, last, seed, plus<T>());
}
__INFIMUM_DEFAULT(__value<It>, reduce, __value<It>())
__INFIMUM_ON_RANGE((class Out, class T = __value<It>, class Op = plus<T>), void, reduce_into,
                   (out, seed, op), Out out, T seed = {}, Op op = {}) {
  *out = reduce(policy, first, last, seed, op);
}

__INFIMUM_ON_RANGE((class It2, class T, class Op, class Product), T, inner_product,
                   (second, seed, op, product), It2 second, T seed, Op op, Product product) {
  const counting_iterator<ptrdiff_t> zero;
  const auto item = [&](ptrdiff_t i) { return product(first[i], second[i]); };
  return transform_reduce(policy, zero, zero + (last - first), item, seed, op);
}
__INFIMUM_ON_RANGE((class It2, class T), T, inner_product, (second, seed), It2 second, T seed) {
  return inner_product(policy, first, last, second, seed, plus<T>(), multiplies<T>());
}

// Of two items that do not compare, as beside NaN, the earlier one stays.
__INFIMUM_ON_RANGE((class Less), It, min_element, (less), Less less) {
  const auto better = [&](ptrdiff_t a, ptrdiff_t b) {
    return less(first[a], first[b]) ? a : less(first[b], first[a]) ? b : a < b ? a : b;
  };
  ptrdiff_t best = 0;
  if (policy.__on_device && first != last)
    best = __infimum::reduce_in_grid<ptrdiff_t>(__infimum::unchanged(), last - first, better);
  else
    for (ptrdiff_t i = 1; i < last - first; ++i)
      best = better(best, i);
  return first + best;
}
__INFIMUM_ON_RANGE((class Less), It, max_element, (less), Less less) {
  return min_element(policy, first, last, [&](__value<It> a, __value<It> b) { return less(b, a); });
}
__INFIMUM_ON_RANGE((class Less), __twice<It>, minmax_element, (less), Less less) {
  return {min_element(policy, first, last, less), max_element(policy, first, last, less)};
}
__INFIMUM_DEFAULT(It, min_element, less<__value<It>>())
__INFIMUM_DEFAULT(It, max_element, less<__value<It>>())
__INFIMUM_DEFAULT(__twice<It>, minmax_element, less<__value<It>>())

__INFIMUM_ON_RANGE((class In, class Keys, class Out, class Equal = equal_to<__value<It>>,
                    class Op = plus<__value<In>>),
                   decltype(make_pair(std::declval<Keys>(), std::declval<Out>())),
                   reduce_by_key, (in, keys, out, equal, op),
                   In in, Keys keys, Out out, Equal equal = {}, Op op = {}) {
  const ptrdiff_t runs = __infimum::reduce_runs(first, keys, in, out, last - first, equal, op);
  return {keys + runs, out + runs};
}

__INFIMUM_ON_RANGE((class Out, class Op), Out, inclusive_scan, (out, op), Out out, Op op) {
  __infimum::inclusive_scan(first, out, last - first, op);
  return out + (last - first);
}
__INFIMUM_ON_RANGE((class Out, class T, class Op), Out, inclusive_scan, (out, seed, op),
                   Out out, T seed, Op op) {
  __infimum::inclusive_scan(first, out, last - first, op, seed);
  return out + (last - first);
}
__INFIMUM_ON_RANGE((class Out), Out, inclusive_scan, (out), Out out) {
  return inclusive_scan(policy, first, last, out, plus<>());
}
__INFIMUM_ON_RANGE((class Out, class T, class Op), Out, exclusive_scan, (out, seed, op),
                   Out out, T seed, Op op) {
  __infimum::exclusive_scan(first, out, last - first, op, seed);
  return out + (last - first);
}
__INFIMUM_ON_RANGE((class Out, class T = __value<It>), Out, exclusive_scan, (out, seed),
                   Out out, T seed = {}) {
  return exclusive_scan(policy, first, last, out, seed, plus<>());
}

#define __INFIMUM_IMAGES make_transform_iterator(first, function), make_transform_iterator(last, function)
__INFIMUM_ON_RANGE((class Out, class F, class Op), Out, transform_inclusive_scan,
                   (out, function, op), Out out, F function, Op op) {
  return inclusive_scan(policy, __INFIMUM_IMAGES, out, op);
}
__INFIMUM_ON_RANGE((class Out, class F, class T, class Op), Out, transform_inclusive_scan,
                   (out, function, seed, op), Out out, F function, T seed, Op op) {
  return inclusive_scan(policy, __INFIMUM_IMAGES, out, seed, op);
}
__INFIMUM_ON_RANGE((class Out, class F, class T, class Op), Out, transform_exclusive_scan,
                   (out, function, seed, op), Out out, F function, T seed, Op op) {
  return exclusive_scan(policy, __INFIMUM_IMAGES, out, seed, op);
}
#undef __INFIMUM_IMAGES

__INFIMUM_ON_RANGE((class In, class Out, class Equal = equal_to<__value<It>>, class Op = plus<>),
                   Out, inclusive_scan_by_key, (in, out, equal, op),
                   In in, Out out, Equal equal = {}, Op op = {}) {
  __infimum::inclusive_scan_runs(first, equal, in, out, last - first, op);
  return out + (last - first);
}
__INFIMUM_ON_RANGE((class In, class Out, class T = __value<In>, class Equal = equal_to<__value<It>>,
                    class Op = plus<>),
                   Out, exclusive_scan_by_key, (in, out, seed, equal, op),
                   In in, Out out, T seed = {}, Equal equal = {}, Op op = {}) {
  __infimum::exclusive_scan_runs(first, equal, in, out, last - first, op, seed);
  return out + (last - first);
}

__INFIMUM_ON_RANGE((class Out, class F), Out, transform, (out, function), Out out, F function) {
  for (; first != last; ++first, ++out)
    *out = function(*first);
  return out;
}
__INFIMUM_ON_RANGE((class It2, class Out, class F), Out, transform, (second, out, function),
                   It2 second, Out out, F function) {
  for (; first != last; ++first, ++second, ++out)
    *out = function(*first, *second);
  return out;
}
__INFIMUM_ON_RANGE((class F), It, for_each, (function), F function) {
  for (; first != last; ++first)
    function(*first);
  return first;
}
__INFIMUM_ON_RANGE((class Out), Out, copy, (out), Out out) {
  for (; first != last; ++first, ++out)
    *out = *first;
  return out;
}
__INFIMUM_ON_RANGE((class Out, class Test), Out, copy_if, (out, test), Out out, Test test) {
  for (; first != last; ++first)
    if (test(*first))
      *out = *first, ++out;
  return out;
}
__INFIMUM_ON_RANGE((class In, class Out), Out, gather, (in, out), In in, Out out) {
  for (; first != last; ++first, ++out)
    *out = in[*first];
  return out;
}
__INFIMUM_ON_RANGE((class Map, class Out), void, scatter, (map, out), Map map, Out out) {
  for (; first != last; ++first, ++map)
    out[*map] = *first;
}
__INFIMUM_ON_RANGE((class Equal = equal_to<__value<It>>), It, unique, (equal), Equal equal = {}) {
  It out = first;
  __infimum::for_each_run(first, last - first, equal, [&](long long begin, long long) {
    *out = first[begin];
    ++out;
  });
  return out;
}
__INFIMUM_ON_RANGE((class Test), ptrdiff_t, count_if, (test), Test test) {
  ptrdiff_t count = 0;
  for (; first != last; ++first)
    count += test(*first) ? 1 : 0;
  return count;
}
__INFIMUM_ON_RANGE((class T), void, fill, (value), T value) {
  for (; first != last; ++first)
    *first = value;
}
__INFIMUM_ON_RANGE((class T = __value<It>), void, sequence, (start, step),
                   T start = 0, T step = 1) {
  for (ptrdiff_t i = 0; i < last - first; ++i)
    first[i] = start + step * i;
}
__INFIMUM_ALGORITHM((class It, class T, class = __value<It>), It, fill_n, (first, count, value),
                    It first, size_t count, T value) {
  fill(policy, first, first + count, value);
  return first + count;
}
__INFIMUM_ALGORITHM((class It, class Out, class = __value<It>), Out, copy_n, (first, count, out),
                    It first, size_t count, Out out) {
  return copy(policy, first, first + count, out);
}

// These compare. The device's radix sort would put NaN at one end.
#define __INFIMUM_SORTS(name, name_by_key)                                                         \
  __INFIMUM_ON_RANGE((class Less = less<__value<It>>), void, name, (less), Less less = {}) {       \
    __infimum::sort(first, last - first, less,                                                     \
                    [&](ptrdiff_t i) { __infimum::swap_with_previous(first, i); });                \
  }                                                                                                \
  __INFIMUM_ON_RANGE((class Values, class Less = less<__value<It>>), void, name_by_key,            \
                     (values, less), Values values, Less less = {}) {                              \
    __infimum::sort(first, last - first, less, [&](ptrdiff_t i) {                                  \
      __infimum::swap_with_previous(first, i);                                                     \
      __infimum::swap_with_previous(values, i);                                                    \
    });                                                                                            \
  }
__INFIMUM_SORTS(sort, sort_by_key)
__INFIMUM_SORTS(stable_sort, stable_sort_by_key)
// clang-format on

#undef __INFIMUM_SORTS
#undef __INFIMUM_DEFAULT
#undef __INFIMUM_ON_RANGE
#undef __INFIMUM_ALGORITHM
#undef __INFIMUM_EACH

} // namespace thrust
