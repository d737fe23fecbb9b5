// Decides between the verdicts "safe" and "unsafe".
//
//   `*out = m` may take an infinity, but `*out = int(m)` may not.
#ifndef INFIMUM_CHECKS_SAFETY_H
#define INFIMUM_CHECKS_SAFETY_H

#include "Checks/CheckContext.h"

namespace infimum {

/// Why a person should look at the fix of \p Found, if there is a reason.
Reason reasonForCare(const CheckContext &Context, const Finding &Found);

} // namespace infimum

#endif
