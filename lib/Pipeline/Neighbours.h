// Finds the files that nobody asked about, but that may use a value which a fix changes.
//
//   `infimum fix rows.cu` changes what row_max() stores. softmax.cu mentions row_max, so it is read
//   too.
#ifndef INFIMUM_PIPELINE_NEIGHBOURS_H
#define INFIMUM_PIPELINE_NEIGHBOURS_H

#include "Results/Result.h"

namespace infimum {

class Project;

/// Adds to \p Result the files that mention the ports which are new in it. Returns those that are
/// worth reading: a name that very many files mention is not followed. Fixes that are
/// already more doubtful than \p Limit do not count.
std::vector<std::string> findMentioners(Project &Sources, RunResult &Result, Verdict Limit);

} // namespace infimum

#endif
