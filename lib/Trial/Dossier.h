// The trial of one fix, in two halves that need not see the same parse: the runs of the old code,
// and their repetition on the new.
#ifndef INFIMUM_TRIAL_DOSSIER_H
#define INFIMUM_TRIAL_DOSSIER_H

#include "Trial/Comparison.h"
#include "Trial/Finder.h"
#include "Trial/Trials.h"

namespace infimum::trial {

/// Gives the numbers of the fixes whose steps a run has reached.
using FixesReached = llvm::function_ref<std::set<size_t>(const Observation &)>;

class Dossier {
public:
  /// Runs the old code.
  Dossier(const Candidate &Fix, Finder &Functions, Bench &Old, FixesReached Reached);

  /// Why nothing can be compared, or empty.
  llvm::StringRef obstacle() const { return Subjects.empty() ? llvm::StringRef(Obstacle) : ""; }
  /// The fixes that run along with this one in the innermost function that holds it.
  const std::set<size_t> &companions() const { return Subjects.front().Reached; }

  /// Runs the new code, which has the fixes \p Others too. Gives nothing if it finds harm that may
  /// be theirs.
  std::optional<CandidateOutcome> conclude(Finder &Functions, Bench &New,
                                           const std::set<size_t> &Others) const;

private:
  /// One function that was run.
  struct Subject {
    std::vector<Note> Calls;
    std::string Name;
    const Lead *Toward = nullptr;
    std::vector<size_t> Claims;
    std::vector<Experiment> Experiments;
    std::set<size_t> Reached;
    bool IsThorough = true;
  };
  struct Findings;

  void study(const Lead &Toward, llvm::ArrayRef<Note> Calls, Finder &Functions, Bench &Old,
             FixesReached Reached);
  void repeat(const Subject &Studied, const Root &Start, Bench &New, bool IsAlone,
              Findings &Found) const;

  const Candidate &Fix;
  Intent Meant;
  std::vector<Subject> Subjects;
  std::string Obstacle;
};

} // namespace infimum::trial

#endif
