// Inputs on which a reduction fails, found by running its model.
#ifndef INFIMUM_CHECKS_EXAMPLES_H
#define INFIMUM_CHECKS_EXAMPLES_H

#include "Checks/Case.h"

namespace infimum {

/// An input that loses to \p Start, or to \p Value as a seed of \p Type.
std::string seedExample(const Case &This, const Seed &Start);
std::string seedExample(const Case &This, NumberType Type, double Value);
/// An input on which \p Combine does not follow the case's NaN rule.
std::string nanExample(const Case &This, const Step &Combine);
/// An input on which \p Combine gives the wrong zero.
std::string zeroExample(const Case &This, const Step &Combine);
/// An input on which no element replaces \p Sentinel.
std::string indexExample(const Case &This, const Node &Sentinel);
/// An input on which the integer atomic \p Combine is wrong.
std::string bitsExample(const Case &This, const Step &Combine);
std::string emptyInputChange(const Case &This, NumberType Type, double Seed);

} // namespace infimum

#endif
