// Saves the time of instantiating one kernel for dozens of tile sizes.
//
//   Of copy<16>, copy<32> and copy<64>, which hold no min or max, only the first two get a body.
#ifndef INFIMUM_PARSE_KERNELVARIANTS_H
#define INFIMUM_PARSE_KERNELVARIANTS_H

#include "Parse/StepTests.h"

namespace clang {
class Sema;
} // namespace clang

namespace infimum {

/// Of the instances of a kernel that differ only in integers, gives all but the first two no body,
/// provided that nothing in the kernel or in what it names could be a floating-point min or max.
void skipIdleKernelVariants(clang::Sema &Actions, StepTests Steps);

} // namespace infimum

#endif
