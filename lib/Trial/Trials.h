// Tries the fixes of one unit: runs the functions around each, before and after it, and compares.
//
//   The old code is parsed once. The new code is parsed once for each round, and a round holds
//   only fixes that do not meet in one function, so that a difference has one cause.
#ifndef INFIMUM_TRIAL_TRIALS_H
#define INFIMUM_TRIAL_TRIALS_H

#include "Results/Changes.h"
#include "Results/Finding.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace infimum::trial {

class Program;

/// One finding, with its leads in this unit. There may be none.
struct Claim {
  Check Kind = Check::FiniteSeed;
  bool SkipsNan = false;
  std::vector<Lead> Leads;
};

/// Edits that are applied together, and the findings that they answer.
struct Candidate {
  std::vector<Claim> Claims;
  std::vector<Edit> Edits; ///< With none, only the old code is run.
};

struct ClaimOutcome {
  TrialRecord Record;
  /// The steps met the model's failing input, and the fix changed nothing.
  bool ExampleIsUntrue = false;
};

struct CandidateOutcome {
  Reason Objection; ///< Why the fix must not be applied, if it must not.
  std::vector<ClaimOutcome> Claims;
};

/// Parses the unit with some edits applied, and hands over the result and what became of the text.
using Parser = llvm::function_ref<llvm::Error(
    llvm::ArrayRef<Edit>, llvm::function_ref<void(Program &, const Changes &)>)>;

/// One outcome for each of \p Candidates. The same input always gives the same outcomes.
std::vector<CandidateOutcome> runTrials(llvm::ArrayRef<Candidate> Candidates, Parser Parse);

/// The outcome of \p Fix if it could not be tried, for this \p Reason.
CandidateOutcome untried(const Candidate &Fix, llvm::StringRef Reason);

} // namespace infimum::trial

#endif
