// Says what each number of the input is, so that input can be made when it is first read.
//
//   With Size = 2 and positive data, `peak(x, n, out)` finds n = 2 and x = [2, 5].
#ifndef INFIMUM_TRIAL_RECIPE_H
#define INFIMUM_TRIAL_RECIPE_H

#include "Trial/Observation.h"

namespace infimum::trial {

/// Ordinary, finite data.
enum class Pattern : std::uint8_t { Positive, Mixed, Negative, Zeros, Ties };

/// The integers of one series are Fixed + Size * (Sizes + Index * Steps).
struct IntegerRule {
  std::int64_t Fixed = 0;
  std::int64_t Sizes = 0;
  std::int64_t Steps = 0;
  bool IsAddress = false; ///< Each is a handle instead: the address of input of its own.
  bool operator==(const IntegerRule &) const = default;
};

/// Takes the place of the pattern in one series of floats.
struct FloatRule {
  std::optional<double> All;
  std::map<std::int64_t, double> ByIndex;
};

struct Recipe {
  unsigned Threads = 1; ///< blockDim.x. There is one block.
  unsigned Rows = 1;    ///< blockDim.y.
  std::int64_t Size = 2;
  Pattern Data = Pattern::Positive;
  /// Unless it is zero, it shuffles the data, and their signs if those are mixed.
  unsigned Shuffle = 0;
  /// Whether floats outside arrays are data too. Otherwise they are settings, and positive.
  bool ScalarsAreData = false;
  std::map<std::string, IntegerRule> Integers = {};
  std::map<std::string, FloatRule> Floats = {};
  /// For a pointer that ends a range of Size elements, the one that starts it.
  std::map<std::string, std::string> StartOf = {};

  /// The bits of \p Wanted, which has all but its value.
  std::uint64_t valueOf(const Datum &Wanted) const;
  /// Whether the integer \p Wanted is to be made up as a pointer is.
  bool isAddress(const Datum &Wanted) const;
};

} // namespace infimum::trial

#endif
