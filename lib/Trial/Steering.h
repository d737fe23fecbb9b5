// Looks for the size of block, and the sizes, offsets and flags, with which a function reaches a
// reduction and finishes. It changes one thing at a time, and keeps what runs more of the code.
//
//   For `if (mode == 3) m = fmaxf(m, x[i]);` it tries mode = 3, since the code compares with 3.
#ifndef INFIMUM_TRIAL_STEERING_H
#define INFIMUM_TRIAL_STEERING_H

#include "Trial/Bench.h"

namespace infimum::trial {

/// How many series of one run are varied.
inline constexpr size_t MostSeries = 6;

/// A few usable runs that take different paths. If it finds none, it gives the run that came
/// closest.
std::vector<Run> steer(Probe &Runs);

/// Why \p Closest is not usable, for the user.
std::string whyUnusable(const Run &Closest);

/// One input of each series, of floats or else of integers, in the order of their first use.
std::vector<const Datum *> seriesOf(const Observation &Seen, bool OfFloats);

/// The first few series of floats, with those in arrays first.
std::vector<const Datum *> likelyData(const Observation &Seen);
/// \p First, and the last other input of its series if there is one.
std::vector<const Datum *> endsOf(const Observation &Seen, const Datum &First);
/// The budget for \p Path with other data. Code that takes far longer on those is taken to hang.
std::int64_t budgetBeside(const Run &Path);

} // namespace infimum::trial

#endif
