// Atomic minimum and maximum in global or shared memory, right for negative
// numbers, signed zeros and NaN. Like atomicMax they are relaxed, have device
// scope, and return the old value.

#ifndef INFIMUM_ATOMIC_H
#define INFIMUM_ATOMIC_H

#include "minmax.h"

namespace infimum {
namespace detail {

template <class T> using SignedWord = If<sizeof(T) == 8, long long, int>;
template <class T> using UnsignedWord = If<sizeof(T) == 8, unsigned long long, unsigned>;

#if defined(__HIP__)
// The builtins, because older HIP has no atomicMax for long long.
template <class Word> INFIMUM_DEVICE Word load(Word *address) {
  return __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <bool IsMax, class Word> INFIMUM_DEVICE Word fetch_extreme(Word *address, Word value) {
  return IsMax ? __hip_atomic_fetch_max(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)
               : __hip_atomic_fetch_min(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class Word>
INFIMUM_DEVICE Word compare_and_swap(Word *address, Word expected, Word value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

template <class T> INFIMUM_DEVICE UnsignedOfSize<sizeof(T)> *word_of(T *address) {
  return reinterpret_cast<UnsignedOfSize<sizeof(T)> *>(address);
}
#else
template <class Word> INFIMUM_DEVICE Word load(Word *address) {
  return *static_cast<volatile Word *>(address);
}

template <bool IsMax, class Word> INFIMUM_DEVICE Word fetch_extreme(Word *address, Word value) {
  return IsMax ? atomicMax(address, value) : atomicMin(address, value);
}

template <class Word>
INFIMUM_DEVICE Word compare_and_swap(Word *address, Word expected, Word value) {
  return atomicCAS(address, expected, value);
}

/// The aligned word around a slot, since older GPUs have no narrower atomics.
template <class T> INFIMUM_DEVICE UnsignedWord<T> *word_of(T *address) {
  auto word = reinterpret_cast<decltype(sizeof(T))>(address) & ~(sizeof(UnsignedWord<T>) - 1);
#if defined(__CUDA_ARCH__)
  // Or the compiler concludes that an access wider than the slot cannot touch it.
  asm volatile("" : "+l"(word) : : "memory");
#endif
  return reinterpret_cast<UnsignedWord<T> *>(word); // NOLINT(performance-no-int-to-ptr)
}
#endif

/// A retry loop on the word that holds the slot. It compares bits, so
/// NaN cannot make it spin.
template <class Rule, class T, class Tag> INFIMUM_DEVICE T update(T *address, T value, Tag) {
  auto *const word = word_of(address);
  using Word = Plain<decltype(*word)>;
  using Bits = UnsignedOfSize<sizeof(T)>;
  const unsigned byte = reinterpret_cast<decltype(sizeof(T))>(address) % sizeof(Word);
  Word seen = load(word);
  for (;;) {
    const Bits old = static_cast<Bits>(seen >> byte * 8);
    const Bits wanted = copy_bits<Bits>(combine<Rule, T>(copy_bits<T>(old), value));
    if (wanted == old)
      return copy_bits<T>(old);
    const Word expected = seen;
    seen = compare_and_swap(word, expected, Word(expected ^ Word(old ^ wanted) << byte * 8));
    if (seen == expected)
      return copy_bits<T>(old);
  }
}

template <class Rule, class T, Require<(sizeof(T) >= 4)> = 0>
INFIMUM_DEVICE T update(T *address, T value, Integer) {
  using Word = If<(T(-1) < T(1)), SignedWord<T>, UnsignedWord<T>>;
  return static_cast<T>(
      fetch_extreme<Rule::is_max>(reinterpret_cast<Word *>(address), static_cast<Word>(value)));
}

/// Numbers with a clear sign bit order as signed integers, and those with a set
/// one in reverse as unsigned integers, so one integer atomic does the work.
/// That would misplace some NaNs, so the slot is read first. The read also
/// spares the atomic whenever the value loses, as most do.
template <class Rule, class T, Require<(sizeof(T) >= 4)> = 0>
INFIMUM_DEVICE T update(T *address, T value, Real) {
  using Format = If<sizeof(T) == 8, Binary64, Binary32>;
  using Word = typename Format::Bits;
  Word *const word = reinterpret_cast<Word *>(address);
  Word bits = copy_bits<Word>(value);
  Word seen = copy_bits<Word>(load(address));

  if (Format::is_nan(bits)) {
    if (!Rule::nan_wins)
      return copy_bits<T>(seen);
    // The NaN that orders beyond every number.
    bits = Rule::is_max ? Format::nan : ~Word(0);
  }
  while (Format::is_nan(seen)) {
    const Word expected = seen;
    if (!Rule::nan_wins)
      seen = compare_and_swap(word, expected, bits);
    if (seen == expected)
      return copy_bits<T>(seen);
  }
  if (!beats<Rule>(Format::order(bits), Format::order(seen)))
    return copy_bits<T>(seen);
  if ((bits & Format::sign) != 0)
    return copy_bits<T>(fetch_extreme<!Rule::is_max>(word, bits));
  return copy_bits<T>(fetch_extreme<Rule::is_max>(reinterpret_cast<SignedWord<T> *>(address),
                                                  static_cast<SignedWord<T>>(bits)));
}

template <class Rule, class T, class V>
INFIMUM_DEVICE T update(volatile T *address, const V &value) {
  static_assert(sizeof(T) <= 8, "there is no atomic of this size");
  return detail::update<Rule>(const_cast<T *>(address), detail::convert<T>(value), Kind<T>{});
}

} // namespace detail

/// `*address = maximum(*address, value)`.
template <class T, class V> INFIMUM_DEVICE detail::Plain<T> atomic_maximum(T *address, V value) {
  return detail::update<detail::MaxRule, detail::Plain<T>>(address, value);
}

/// `*address = minimum(*address, value)`.
template <class T, class V> INFIMUM_DEVICE detail::Plain<T> atomic_minimum(T *address, V value) {
  return detail::update<detail::MinRule, detail::Plain<T>>(address, value);
}

/// `*address = maximum_number(*address, value)`.
template <class T, class V>
INFIMUM_DEVICE detail::Plain<T> atomic_maximum_number(T *address, V value) {
  return detail::update<detail::MaxNumberRule, detail::Plain<T>>(address, value);
}

/// `*address = minimum_number(*address, value)`.
template <class T, class V>
INFIMUM_DEVICE detail::Plain<T> atomic_minimum_number(T *address, V value) {
  return detail::update<detail::MinNumberRule, detail::Plain<T>>(address, value);
}

} // namespace infimum

#endif // INFIMUM_ATOMIC_H
