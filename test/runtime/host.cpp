// The headers on host compilers, under the warnings that strict projects use.

// DEFINE: %{flags} = -I%runtime -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast \
// DEFINE:   -Wundef -Werror -Wno-comment %s -o %t
// RUN: %clangxx -std=c++11 %{flags} && %t | FileCheck %s
// RUN: %if gcc %{ g++ -std=c++11 %{flags} && %t | FileCheck %s %}
// RUN: %if gcc %{ g++ -std=c++17 -O2 %{flags} && %t | FileCheck %s %}

#include "Inputs/constant.h"
#include <infimum/atomic.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <string>
#include <vector>

using namespace infimum;

/// A library's own 16-bit number.
struct Tiny {
  constexpr explicit Tiny(signed char bits) : code(bits) {}
  explicit operator float() const { return code == 1 ? NAN : code * HUGE_VALF; }
  constexpr Tiny operator-() const { return Tiny(static_cast<signed char>(-code)); }
  signed char code;
};

struct Percent {
  int value;
};

namespace std {
template <> struct numeric_limits<Tiny> : numeric_limits<float> {
  static constexpr Tiny infinity() { return Tiny(2); }
};
template <> struct numeric_limits<Percent> : numeric_limits<int> {
  static constexpr Percent lowest() { return {0}; }
  static constexpr Percent max() { return {100}; }
};
} // namespace std

static_assert(max_identity<Tiny>().code == -2 && min_identity<Percent>().value == 100, "");

int main() {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double folded[] = {maximum(1.0, nan),  minimum_number(nan, 1.0), maximum(-0.0, 0.0),
                               minimum(0.0, -0.0), maximum(-0.0, -0.0),      minimum(0.0, 0.0)};
  for (const double x : folded)
    std::printf("%g ", x);
  // CHECK: nan 1 0 -0 -0 0

  const std::vector<double> x{2, nan, -1, 5, nan, 5};
  std::printf("%g %g\n", std::accumulate(x.begin(), x.end(), max_identity<double>(), Maximum{}),
              std::accumulate(x.begin(), x.end(), min_identity<double>(), MinimumNumber{}));
  // CHECK-SAME: nan -1

  std::printf("%td %td %td %td\n", std::max_element(x.begin(), x.end(), LessNanLast{}) - x.begin(),
              std::max_element(x.begin(), x.end(), LessNanFirst{}) - x.begin(),
              std::min_element(x.begin(), x.end(), LessNanLast{}) - x.begin(),
              std::min_element(x.begin(), x.end(), LessNanFirst{}) - x.begin());
  // CHECK-NEXT: 1 3 2 1

  const auto longer = maximum(std::chrono::minutes(2), std::chrono::minutes(3));
  std::printf("%s %d %d %d\n", minimum(std::string("b"), std::string("a")).c_str(),
              static_cast<int>(longer.count()), maximum(Tiny(2), Tiny(1)).code,
              maximum_number(Tiny(1), Tiny(-2)).code);
  // CHECK-NEXT: a 3 1 -2

  int evaluations = 0;
  const float greater = maximum(static_cast<float>(++evaluations), 0.5F);
  std::printf("%g %d\n", static_cast<double>(greater), evaluations);
  // CHECK-NEXT: 1 1
}
