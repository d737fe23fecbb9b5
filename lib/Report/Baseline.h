// Recognises a finding after its code has been moved or formatted.
//
//   `float m = -FLT_MAX; // start` in pool() is known as "-FLT_MAX" in pool(), on any line.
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
  std::string Code;   ///< The finding's line, without white space or comments.
  std::string Tokens; ///< Its own code, likewise. Empty in the baselines of release 0.1.
  auto operator<=>(const FindingIdentity &) const = default;
};

/// A distinct name for each of \p Findings, the same in every checkout and every release.
std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> Findings, Sources &Files);

/// The findings that a project has accepted for now. Repeats count.
using Baseline = std::multiset<FindingIdentity>;

/// The identities of \p Findings, with their files relative to the absolute folder \p Root.
Baseline identify(llvm::ArrayRef<Finding> Findings, Sources &Files, llvm::StringRef Root);

/// Those of \p Findings that have an entry in \p Accepted, whose files are relative to \p Root. An
/// entry serves one finding: that on a line like its own if there is one, or else one with its
/// tokens.
std::vector<const Finding *> acceptedAmong(llvm::ArrayRef<Finding> Findings,
                                           const Baseline &Accepted, Sources &Files,
                                           llvm::StringRef Root);

/// The text of a baseline file, version 1.
std::string renderBaseline(const Baseline &Accepted);
/// The inverse of renderBaseline().
llvm::Expected<Baseline> parseBaseline(llvm::StringRef Text);

} // namespace infimum

#endif
