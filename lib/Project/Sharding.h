// Divides the work among several machines.
//
//   Of a.cu, b.cu and c.cu, shard 1/2 gets a.cu and c.cu, and shard 2/2 gets b.cu.
#ifndef INFIMUM_PROJECT_SHARDING_H
#define INFIMUM_PROJECT_SHARDING_H

#include "Project/ChooseUnits.h"

namespace infimum {

/// The units of \p Part. Files are dealt out in turn, and a header goes with the first file that it
/// is read through.
std::vector<Unit> takeShard(UnitsByFile ByFile, Shard Part);

/// A hash of the files that are dealt out, with their text and settings. It is the same in every
/// checkout of one tree.
std::string digestOf(const UnitsByFile &ByFile, const PlanOptions &Options);

} // namespace infimum

#endif
