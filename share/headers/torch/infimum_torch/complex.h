// c10::complex. Complex numbers have no order, so this is only what code around a reduction needs.
#pragma once

#include "macros.h"

namespace c10 {

template <class T> struct alignas(2 * sizeof(T)) complex {
  typedef T value_type;
  T real_, imag_;

  constexpr complex(T real = T(), T imag = T()) : real_(real), imag_(imag) {}
  constexpr T real() const { return real_; }
  constexpr T imag() const { return imag_; }

  friend constexpr complex operator-(complex a) { return {-a.real_, -a.imag_}; }
  friend constexpr complex operator+(complex a, complex b) {
    return {a.real_ + b.real_, a.imag_ + b.imag_};
  }
  friend constexpr complex operator-(complex a, complex b) { return a + -b; }
  friend constexpr complex operator*(complex a, complex b) {
    return {a.real_ * b.real_ - a.imag_ * b.imag_, a.real_ * b.imag_ + a.imag_ * b.real_};
  }
  friend constexpr complex operator/(complex a, complex b) {
    const T norm = b.real_ * b.real_ + b.imag_ * b.imag_;
    return a * complex(b.real_ / norm, -b.imag_ / norm);
  }
  friend constexpr bool operator==(complex a, complex b) {
    return a.real_ == b.real_ && a.imag_ == b.imag_;
  }
  friend constexpr bool operator!=(complex a, complex b) { return !(a == b); }
  constexpr complex &operator+=(complex other) { return *this = *this + other; }
  constexpr complex &operator-=(complex other) { return *this = *this - other; }
  constexpr complex &operator*=(complex other) { return *this = *this * other; }
};

} // namespace c10
