#include "Flow/Range.h"

namespace infimum {

Range Range::finite(NumberType Type) {
  double Limit = Type == NumberType::Integer ? 0x1p64 : largest(Type);
  return between(-Limit, Limit);
}

Range Range::join(const Range &Other) const {
  return {std::min(Low, Other.Low), std::max(High, Other.High), MayBeZero || Other.MayBeZero,
          MayBeNan || Other.MayBeNan};
}

Range Range::meet(const Range &Other) const {
  Range Both{std::max(Low, Other.Low), std::min(High, Other.High), MayBeZero && Other.MayBeZero};
  return (Both.hasNumbers() ? Both : Range()).withNanIf(MayBeNan && Other.MayBeNan);
}

std::string Range::dump(NumberType Type) const {
  if (!hasNumbers())
    return MayBeNan ? "nan" : "nothing";
  return "[" + formatNumber(Type, Low + 0.0) + ", " + formatNumber(Type, High + 0.0) + "]" +
         (MayBeNan ? " or nan" : "");
}

// Finite operands give a finite bound.
static double bound(double Result, double A, double B) {
  constexpr double Limit = std::numeric_limits<double>::max();
  return std::isfinite(A) && std::isfinite(B) ? std::clamp(Result, -Limit, Limit) : Result;
}

// The hull of Apply on the ends of both, leaving out the corners where that is NaN.
static Range corners(const Range &A, const Range &B, double (*Apply)(double, double)) {
  Range Result;
  if (A.hasNumbers() && B.hasNumbers())
    for (double X : {A.Low, A.High})
      for (double Y : {B.Low, B.High})
        Result = Result.join(Range::of(bound(Apply(X, Y), X, Y)).withoutNan());
  return Range::between(Result.Low, Result.High).withNanIf(A.MayBeNan || B.MayBeNan);
}

Range operator-(const Range &A) { return {-A.High, -A.Low, A.MayBeZero, A.MayBeNan}; }

Range operator+(const Range &A, const Range &B) {
  bool Cancels =
      (A.High == Infinity && B.Low == -Infinity) || (A.Low == -Infinity && B.High == Infinity);
  return corners(A, B, [](double X, double Y) { return X + Y; }).withNanIf(Cancels);
}

Range operator*(const Range &A, const Range &B) {
  Range Result = corners(A, B, [](double X, double Y) { return X == 0 || Y == 0 ? 0 : X * Y; });
  Result.MayBeZero = Result.hasNumbers() && (A.MayBeZero || B.MayBeZero);
  return Result.withNanIf((A.MayBeZero && B.mayBeInfinite()) || (B.MayBeZero && A.mayBeInfinite()));
}

static Range reciprocal(const Range &A) {
  if (!A.hasNumbers())
    return A;
  double Far = A.MayBeZero ? Infinity : std::numeric_limits<double>::max();
  auto Invert = [](double X) { return std::isinf(X) ? 0 : bound(1 / X, X, X); };
  Range Result = A.Low > 0 || A.High < 0 ? Range::between(Invert(A.High), Invert(A.Low))
                 : A.Low == 0            ? Range::between(A.High == 0 ? Far : Invert(A.High), Far)
                 : A.High == 0           ? Range::between(-Far, Invert(A.Low))
                                         : Range::between(-Far, Far);
  Result.MayBeZero = A.mayBeInfinite();
  return Result.withNanIf(A.MayBeNan);
}

Range operator/(const Range &A, const Range &B) { return A * reciprocal(B); }

Range absolute(const Range &A) {
  if (!A.mayBeNegative())
    return A;
  return A.mayBePositive() ? Range{0, std::max(-A.Low, A.High), A.MayBeZero, A.MayBeNan} : -A;
}

Facts Facts::join(const Facts &Other) const {
  return {Any.join(Other.Any), Finite.join(Other.Finite), Assumed.join(Other.Assumed),
          NanUpstream || Other.NanUpstream};
}

} // namespace infimum
