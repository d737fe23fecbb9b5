// Recognises a finding after its lines have moved.
//
//   `float m = -FLT_MAX; // start` in pool() is known as "floatm=-FLT_MAX;" in pool(), on any line.
#ifndef INFIMUM_REPORT_BASELINE_H
#define INFIMUM_REPORT_BASELINE_H

#include "Results/Sources.h"
#include "llvm/Support/Error.h"
#include <set>

namespace infimum {

/// What stays the same when code is moved within its file, indented or commented.
struct FindingIdentity {
  std::string File;
  std::string Function;
  std::string Check;
  std::string Code; ///< The finding's line, without white space or comments.
  auto operator<=>(const FindingIdentity &) const = default;
};

/// The identity of \p Each, with its file relative to the absolute folder \p Root.
FindingIdentity identify(const Finding &Each, Sources &Files, llvm::StringRef Root);

/// A distinct name for each of \p Findings, the same in every checkout and every release.
std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> Findings, Sources &Files);

/// The findings that a project has accepted for now. Repeats count.
using Baseline = std::multiset<FindingIdentity>;

/// The text of a baseline file, version 1.
std::string renderBaseline(const Baseline &Accepted);
/// The inverse of renderBaseline().
llvm::Expected<Baseline> parseBaseline(llvm::StringRef Text);

} // namespace infimum

#endif
