// Hands the fixes to the user: as edited files, as a patch, or as YAML.
#ifndef INFIMUM_TOOL_DELIVER_H
#define INFIMUM_TOOL_DELIVER_H

#include "Options.h"
#include "Pipeline/Fix.h"

namespace infimum {

/// Writes, prints or exports \p Outcome, as \p Given says. If files are written, the places in
/// \p Content move with them.
llvm::Error deliverFixes(const FixOutcome &Outcome, const Options &Given, Sources &Files,
                         Report &Content);

/// Says what the build needs now.
void sayRuntimeAdvice(const FixOutcome &Outcome, const Options &Given, const Sources &Files);

/// Such as "fixed 2 findings in 1 file".
std::string fixHeadline(const FixOutcome &Outcome, const Options &Given, const Report &Content);

} // namespace infimum

#endif
