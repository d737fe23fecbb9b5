// Says how much of a file was really analysed, and what would help.
//
//   A missing header gives "header 'config.h' not found (add -I after --, or -p BUILD)".
#ifndef INFIMUM_PARSE_COVERAGE_H
#define INFIMUM_PARSE_COVERAGE_H

#include "Parse/Observer.h"
#include "Project/Command.h"
#include "Results/Result.h"

namespace infimum {

class SourceTree;

/// Why \p File cannot be parsed at all, or nothing.
std::string whyUnreadable(const std::string &File, unsigned MaxMegabytes);

/// How \p File fared, which is the main file of \p Compile or one of its headers. The result is
/// complete or partial, and has nothing else but the reason and the gaps.
UnitResult coverageOf(const std::string &File, const Command &Compile, const Observations &Seen,
                      SourceTree &Tree);

} // namespace infimum

#endif
