// at::numeric_limits. lower_bound() and upper_bound() are the identities; the other two are finite.
#pragma once

#include "scalar_types.h"
#include <cfloat>
#include <climits>

namespace at {

template <class T> struct numeric_limits {
  static C10_HOST_DEVICE T lowest() { return Standard::lowest(); }
  static C10_HOST_DEVICE T max() { return Standard::max(); }
  static C10_HOST_DEVICE T lower_bound() {
    return Standard::has_infinity ? T(-Standard::infinity()) : lowest();
  }
  static C10_HOST_DEVICE T upper_bound() {
    return Standard::has_infinity ? Standard::infinity() : max();
  }

private:
  typedef std::numeric_limits<T> Standard;
};

} // namespace at
