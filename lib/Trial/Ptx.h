// Runs the inline PTX that reductions use: moves, comparisons, min and max, shuffles and atomics.
//
//   `asm("max.NaN.f32 %0, %1, %2;" : "=f"(r) : "f"(a), "f"(b))` gives NaN if a or b is NaN.
#ifndef INFIMUM_TRIAL_PTX_H
#define INFIMUM_TRIAL_PTX_H

namespace infimum::trial {

struct BuiltinCall;

/// An instruction that it does not know stops the run.
void runAssembly(const BuiltinCall &Call);

} // namespace infimum::trial

#endif
