// What a check reads, and where it puts the faults that it finds. A check says what is wrong and
// what has to change; it does not know whether that can be done.
//
//   Context.reportStep(Check::NanOrder, TheStep, "max depends on where a NaN sits");
#ifndef INFIMUM_CHECKS_CHECKCONTEXT_H
#define INFIMUM_CHECKS_CHECKCONTEXT_H

#include "Model/Terrain.h"
#include "Model/UnitFacts.h"

namespace infimum {

/// A finding that has no fix or verdict yet.
struct Fault {
  Finding Found;
  const Seed *FaultySeed = nullptr;
  std::vector<const Step *> FaultySteps;
  /// Why the code may be meant as it is, or what to do by hand if there is no seed or step to
  /// change.
  Reason Doubt;
  /// What to do by hand if the reduction is kept. If it is empty, keeping takes the fault back.
  std::string AdviceIfKept;
};

struct CheckContext {
  CheckContext(const Reduction &TheReduction, const UnitFacts &Unit, const Terrain &Land,
               NanPolicy Policy);

  /// Adds a fault that a change of \p Steps mends, and returns it to be filled in. It is a warning
  /// in a fold over many values, and otherwise a note.
  Fault &report(Check Kind, Place At, const Frame *Where, const llvm::Twine &Message,
                std::vector<const Step *> Steps);
  Fault &reportStep(Check Kind, const Step &TheStep, const llvm::Twine &Message);
  Fault &reportSeed(Check Kind, const Seed &Start, const llvm::Twine &Complaint);

  NanBehaviour behaviour(const Step &TheStep) const { return behaviourOf(TheStep, TheReduction); }
  /// Whether a fix of \p TheStep lets a NaN win that need not win today.
  bool letsNanWinAnew(const Step &TheStep) const {
    return Propagates && TheReduction.meetsNan(TheStep) &&
           ruleFollowedBy(TheStep, TheReduction) != NanPolicy::Propagate;
  }
  /// "max" or "min".
  llvm::StringRef word() const { return directionName(TheReduction.Dir); }
  /// " at pool.cu:12", or empty if \p Use is in none of the user's files.
  std::string at(const Node &Use) const { return atPlace(Code.place(Use)); }

  const Reduction &TheReduction;
  const UnitFacts &Unit;
  const Terrain &Land;
  SourceMap &Code;
  NanPolicy Policy;
  bool Propagates; ///< Whether NaN should win in this reduction.
  std::vector<Fault> Faults;
};

/// Adds a second place to \p Found, unless it names that place already.
void relate(Finding &Found, Place At, const llvm::Twine &Message);
/// Whether library-seed, arg-index or float-atomic speaks for \p TheStep, NaN included.
bool belongsToOtherCheck(const Step &TheStep);

// The checks. Each adds its faults to the context.
void checkFiniteSeed(CheckContext &Context);
void checkWrongSeed(CheckContext &Context);
void checkLibrarySeed(CheckContext &Context);
void checkNanOrder(CheckContext &Context);
void checkZeroOrder(CheckContext &Context);
void checkNanDrop(CheckContext &Context);
void checkArgIndex(CheckContext &Context);
void checkFloatAtomic(CheckContext &Context);
void checkSkippedStep(CheckContext &Context);
void checkMaskedShift(CheckContext &Context);
void checkSentinelMismatch(CheckContext &Context);

/// The findings of wrong-seed that belong to no reduction.
std::vector<Finding> checkLimits(const UnitFacts &Unit);
/// Adds a nan-drop that stands only if another file tests the result. It changes no other fault.
void checkDistantTest(CheckContext &Context);

} // namespace infimum

#endif
