// What stands against changing a reduction.
#ifndef INFIMUM_CHECKS_VERDICT_H
#define INFIMUM_CHECKS_VERDICT_H

#include "Checks/Case.h"

namespace infimum {

struct Objection {
  std::string Reason;
  bool SeedsOnly = false; ///< Its steps are still judged.
};

/// Why a change to the case would do harm, if it would.
std::optional<Objection> reasonToKeep(const Case &This);
/// Whether \p Start is wrong even in a reduction that is kept.
bool isFaultEvenIfKept(const Case &This, const Seed &Start);
/// Why a person should look at the fix of \p Found, or empty.
std::string reasonForCare(const Case &This, const Finding &Found);

/// Whether a compile-time condition picks an infinite seed instead of \p Start in other builds.
bool hasInfiniteAlternative(const Case &This, const Seed &Start);

/// A mention of the case's accumulator that a compile error kept out of the AST.
struct HiddenUse {
  Place At;
  bool InExponential = false;
};
std::optional<HiddenUse> findHiddenUse(const Case &This);

} // namespace infimum

#endif
