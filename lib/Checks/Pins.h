// Notes the code that a reduction needs as it is, so that a fix for another one cannot change it
// unnoticed.
//
//   A softmax that calls larger(a, b) pins the step in larger().
#ifndef INFIMUM_CHECKS_PINS_H
#define INFIMUM_CHECKS_PINS_H

#include "Checks/CheckContext.h"
#include "Checks/Kept.h"

namespace infimum {

/// Pins the seeds and steps of a reduction that is kept.
void pinKept(const CheckContext &Context, const KeptVerdict &Harm, Assessment &Judged);
/// Pins the seeds and steps that are right in this reduction, and are not among the findings.
void pinBystanders(const CheckContext &Context, Assessment &Judged);
/// What this unit knows of code that other units may judge.
Assessment describeSharedCode(const UnitFacts &Unit);

} // namespace infimum

#endif
