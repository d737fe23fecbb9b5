// What a reduction's own shape holds against a fix. What becomes of its result is for the walks.
//
//   A step that also picks an index may move a tie, so its fix is unsafe.
#ifndef INFIMUM_CHECKS_SAFETY_H
#define INFIMUM_CHECKS_SAFETY_H

#include "Checks/CheckContext.h"

namespace infimum {

/// Why a person should look at the fix of \p Found, if there is a reason.
Reason reasonForCare(const CheckContext &Context, const Finding &Found);

} // namespace infimum

#endif
