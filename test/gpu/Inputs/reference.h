// What the runtime must compute, written from IEEE 754 and sharing no code with it.

#ifndef INFIMUM_TEST_REFERENCE_H
#define INFIMUM_TEST_REFERENCE_H

#include "device.h"

#include <cfloat>
#include <cmath>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

struct Rule {
  bool is_max, nan_wins;

  __host__ __device__ double operator()(double a, double b) const {
    if (a != a || b != b)
      return nan_wins ? NAN : a != a ? b : a;
    const bool below = a < b || (a == b && copysign(1.0, a) < 0);
    return below == is_max ? b : a;
  }

  double identity() const { return is_max ? -HUGE_VAL : HUGE_VAL; }

  double reduce(const std::vector<double> &values) const {
    double result = identity();
    for (const double x : values)
      result = (*this)(result, x);
    return result;
  }

  /// The first place of the winner, where zeros are equal. With only NaN that is place 0.
  int find(const std::vector<double> &values) const {
    const double winner = reduce(values);
    for (std::size_t i = 0; i < values.size(); ++i)
      if (values[i] == winner || (std::isnan(values[i]) && std::isnan(winner)))
        return static_cast<int>(i);
    return 0;
  }
};

/// In the order maximum, minimum, maximum_number, minimum_number.
__host__ __device__ inline Rule rule(int number) { return {number % 2 == 0, number < 2}; }

template <class T> __host__ __device__ double wide(T x) { return static_cast<float>(x); }
__host__ __device__ inline double wide(double x) { return x; }

__host__ __device__ inline bool same(double a, double b) {
  return a != a ? b != b : a == b && copysign(1.0, a) == copysign(1.0, b);
}

constexpr int flavours = 8;

/// Test data. Each flavour makes another special value decide the result.
template <class T> std::vector<T> sample(std::size_t count, int flavour, unsigned long long seed) {
  std::vector<T> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    const unsigned long long bits = scramble(seed << 32 | i);
    const double number = static_cast<double>(bits % 2001) / 8 - 125;
    const bool rare = i == scramble(seed) % count;
    const double nan = bits >> 63 ? -NAN : NAN;
    const double choices[flavours] = {number,
                                      rare ? nan : number,
                                      -HUGE_VAL,
                                      HUGE_VAL,
                                      rare ? 0.0 : -0.0,
                                      rare ? -0.0 : 0.0,
                                      nan,
                                      rare ? (seed % 2 ? 200 : -200) : number};
    values[i] = T(choices[flavour]);
  }
  return values;
}

/// Counts results, and prints the first few wrong ones.
class Tally {
public:
  void expect(const char *what, double got, double wanted) {
    ++checked;
    if (!same(got, wanted) && ++wrong <= 10)
      std::printf("%s: result %ld is %g instead of %g\n", what, checked, got, wanted);
  }

  void report(const char *what) {
    std::printf("%s: %ld checked, %ld wrong\n", what, checked, wrong);
    checked = wrong = 0;
  }

private:
  long checked = 0, wrong = 0;
};

inline Tally tally;

#endif // INFIMUM_TEST_REFERENCE_H
