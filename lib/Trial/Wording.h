// Puts a call, and what changes in it, into words.
//
//   peak(x = [-inf], n = 1) stores -3.4028235e+38 in out[0]; after the fix, -inf
#ifndef INFIMUM_TRIAL_WORDING_H
#define INFIMUM_TRIAL_WORDING_H

#include "Trial/Comparison.h"

namespace infimum::trial {

/// One input, run on the old code and on the new.
struct Pair {
  const Root &Start;
  const Run &Old;
  const Observation &After;

  /// What either run read, without repeats.
  std::vector<const Datum *> inputs() const;
};

/// The shortest text that gives back the value of \p Number.
std::string numberText(const Datum &Number);
/// "<<<1, 32>>>", or empty if one thread runs.
std::string launchText(const Recipe &Inputs, llvm::StringRef More = "");

/// \p Contrast says what sets the second run apart from the first.
Witness describe(const Pair &Runs, const Difference &Change,
                 llvm::StringRef Contrast = "after the fix, ");

} // namespace infimum::trial

#endif
