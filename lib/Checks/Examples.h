// Inputs on which a reduction fails, found by running its model.
//
//   For `m = m > x ? m : x` that is "[5, nan, 1] would give 1 instead of nan".
#ifndef INFIMUM_CHECKS_EXAMPLES_H
#define INFIMUM_CHECKS_EXAMPLES_H

#include "Checks/CheckContext.h"

namespace infimum {

/// An input that loses to \p Start, or to \p Value as a seed of \p Type.
std::string seedExample(const CheckContext &Context, const Seed &Start);
std::string seedExample(const CheckContext &Context, NumberType Type, double Value);
/// An input on which \p TheStep does not follow the reduction's NaN rule.
std::string nanExample(const CheckContext &Context, const Step &TheStep);
/// An input on which \p TheStep gives the wrong zero.
std::string zeroExample(const CheckContext &Context, const Step &TheStep);
/// An input on which no element replaces \p Sentinel.
std::string indexExample(const CheckContext &Context, const Node &Sentinel);
/// An input on which the integer atomic \p TheStep is wrong.
std::string bitsExample(const CheckContext &Context, const Step &TheStep);
std::string emptyInputChange(const CheckContext &Context, NumberType Type, double Seed);

} // namespace infimum

#endif
