// Joins what each translation unit saw into one list of findings whose fixes agree.
//
//   pool.cu finds a faulty step in larger(), and softmax.cu pins that step: the fix is manual.
#ifndef INFIMUM_LINK_RECONCILE_H
#define INFIMUM_LINK_RECONCILE_H

#include "Results/Finding.h"
#include <functional>

namespace infimum {

struct ReconcileOptions {
  /// Whether the user asked for this finding's check. Seeds can be fixed without steps.
  std::function<bool(const Finding &)> IsSelected = [](const Finding &) { return true; };
  /// Whether a comment or a baseline hides it. That withholds the fix of its whole reduction.
  std::function<bool(const Finding &)> IsSuppressed = [](const Finding &) { return false; };
  /// Whether a file that was not analysed may include the file at this real path.
  std::function<bool(llvm::StringRef)> HasUnseenIncluders = [](llvm::StringRef) { return false; };
};

struct Outcome {
  /// Each once, in order of place. Those with one ID have one verdict, except that a manual one
  /// has no edits. Edits of different findings are equal or do not overlap.
  std::vector<Finding> Findings;
  std::vector<Kept> KeptPlaces;
  unsigned Suppressed = 0;
};

/// Whether \p Harm, which \p Watched leads to, counts against the fix of \p Found.
bool concerns(const Objection &Harm, const Watch &Watched, const Finding &Found);

/// The result does not depend on the order of \p Assessments, or on repeats among them.
Outcome reconcile(llvm::ArrayRef<Assessment> Assessments, const ReconcileOptions &Options);

} // namespace infimum

#endif
