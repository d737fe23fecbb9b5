// The values that an expression can have: an interval, and whether zero and NaN are among them.
// Overflow is left out, except where everyday numbers cause it: in an exponential, and in a
// conversion to half.
//
//   If x is any finite number, fabs(x) is [0, largest], and 1 / fabs(x) is (0, inf].
#ifndef INFIMUM_FLOW_RANGE_H
#define INFIMUM_FLOW_RANGE_H

#include "Flow/Numbers.h"
#include <algorithm>
#include <cmath>
#include <limits>

namespace infimum {

inline constexpr double Infinity = std::numeric_limits<double>::infinity();
inline constexpr double NotANumber = std::numeric_limits<double>::quiet_NaN();

/// Starts empty.
struct Range {
  double Low = Infinity;
  double High = -Infinity;
  bool MayBeZero = false;
  bool MayBeNan = false;

  static Range between(double Low, double High) { return {Low, High, Low <= 0 && High >= 0}; }
  static Range of(double Value) { return std::isnan(Value) ? nan() : between(Value, Value); }
  static Range nan() { return {.MayBeNan = true}; }
  static Range finite(NumberType Type);
  static Range anything() { return {-Infinity, Infinity, true, true}; }

  bool hasNumbers() const { return Low <= High; }
  bool isEmpty() const { return !hasNumbers() && !MayBeNan; }
  bool isOneNumber() const { return Low == High && !MayBeNan; }
  bool mayBeNegative() const { return Low < 0; }
  bool mayBePositive() const { return High > 0; }
  bool mayBeInfinite() const { return Low == -Infinity || High == Infinity; }
  bool mayBeSpecial() const { return MayBeNan || mayBeInfinite(); }

  Range withoutNan() const { return {Low, High, MayBeZero}; }
  Range withNanIf(bool Nan) const { return {Low, High, MayBeZero, MayBeNan || Nan}; }
  /// What is in either.
  Range join(const Range &Other) const;
  /// What is in both.
  Range meet(const Range &Other) const;
  /// Such as "[0, inf] or nan".
  std::string dump(NumberType Type) const;

  bool operator==(const Range &) const = default;
};

Range operator-(const Range &A);
Range operator+(const Range &A, const Range &B);
Range operator*(const Range &A, const Range &B);
Range operator/(const Range &A, const Range &B);
Range absolute(const Range &A);

/// What is known of one value.
struct Facts {
  Range Any;    ///< Proved, for all input.
  Range Finite; ///< Proved, for finite input. An infinity or NaN in here is made by arithmetic.
  /// As Finite, but taking a factor of a magnitude to be positive. It never makes a fix safe.
  Range Assumed;
  bool NanUpstream = false; ///< NaN would get here if every step handed it on.

  Facts join(const Facts &Other) const;
  bool operator==(const Facts &) const = default;
};

} // namespace infimum

#endif
