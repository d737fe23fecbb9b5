// One reduction before the checks, and what they share.
#ifndef INFIMUM_CHECKS_CASE_H
#define INFIMUM_CHECKS_CASE_H

#include "Model/Reduction.h"
#include "Fixes/Spelling.h"

namespace infimum {

/// The edits for one seed or step, or the reason why there are none.
struct Patch {
  std::vector<Edit> Edits;
  Verdict Safety = Verdict::Safe;
  std::string Reason;
  bool Shared = false;
  bool OrdersZeros = true;
  bool OrdersIndices = true;

  static Patch manual(const llvm::Twine &Reason) { return {{}, Verdict::Manual, Reason.str()}; }
  static Patch of(std::vector<Edit> Edits) { return {std::move(Edits), Verdict::Safe, ""}; }
  /// Makes the fix unsafe, unless there is a reason for that already.
  Patch &doubt(const llvm::Twine &Why);
  /// Adds \p Other's edits and takes the more cautious verdict.
  void add(Patch Other);
};

/// What the reductions of one translation unit share.
struct UnitFacts {
  const Model &Found;
  Spelling &Code;
  llvm::ArrayRef<clang::SourceLocation> Errors;
  NanPolicy Policy;
  bool FiniteMath;
  /// The names of constants and traits that stand as a faulty seed.
  llvm::DenseSet<clang::SourceLocation> SeedReferences;

  /// Whether \p Named is used as nothing but a faulty seed.
  bool servesOnlySeeds(const clang::NamedDecl *Named) const;
};

struct Case {
  Case(const Reduction &Whole, const UnitFacts &In);

  /// Adds a finding with \p Remedy, and returns it to be filled in.
  Finding &report(Check Kind, Place At, const Frame *Where, const llvm::Twine &Message,
                  Patch Remedy);
  Finding &reportStep(Check Kind, const Step &Combine, const llvm::Twine &Message);
  Finding &reportSeed(Check Kind, const Seed &Start, const llvm::Twine &Complaint);
  void relate(Finding &Found, Place At, const llvm::Twine &Message) const;

  NanBehaviour behaviour(const Step &Combine) const { return behaviourOf(Combine, Whole); }
  /// Whether NaN can reach \p Combine, now or once the steps before it hand NaN on.
  bool meetsNan(const Step &Combine) const;
  /// "max" or "min".
  llvm::StringRef word() const { return Whole.Way == Direction::Max ? "max" : "min"; }
  /// "max reduction", "max" or "clamp".
  std::string noun() const;
  /// \p ForMax or \p ForMin, with \p Skipping after it if the fix skips NaN.
  std::string runtimeName(llvm::StringRef ForMax, llvm::StringRef ForMin,
                          llvm::StringRef Skipping) const;

  const Reduction &Whole;
  const UnitFacts &In;
  Spelling &Code;
  bool Propagates; ///< The rule that rewritten steps get.
  std::vector<Finding> Findings;
};

/// Whether a step is one call for a whole reduction, or an atomic.
inline bool isLibraryCall(const Step &Combine) { return Combine.Shape == Step::Form::DeviceCall; }
inline bool isAtomic(const Step &Combine) {
  return Combine.Retry || Combine.Shape == Step::Form::BitsAtomic ||
         Combine.Shape == Step::Form::Atomic;
}

/// Whether \p Call is one of DeviceSegmentedReduce's.
bool isSegmented(const Step &Call);
/// Whether library-seed, arg-index or float-atomic speaks for \p Combine, NaN included.
bool belongsToOtherCheck(const Step &Combine);
/// The function that \p Whole belongs to: the innermost that holds its seeds and steps.
const clang::FunctionDecl *userOf(const Reduction &Whole);
/// The check that objects to \p Start, if any does.
std::optional<Check> faultOf(const Seed &Start, const Reduction &Whole);

// The checks. Each adds its findings to the case.
void checkFiniteSeed(Case &This);
void checkWrongSeed(Case &This);
void checkLibrarySeed(Case &This);
void checkNanOrder(Case &This);
void checkZeroOrder(Case &This);
void checkNanDrop(Case &This);
void checkArgIndex(Case &This);
void checkFloatAtomic(Case &This);

} // namespace infimum

#endif
