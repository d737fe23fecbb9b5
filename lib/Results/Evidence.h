// What the model tells a trial, and what the trial finds out. A trial runs the user's own function
// before and after a fix.
#ifndef INFIMUM_RESULTS_EVIDENCE_H
#define INFIMUM_RESULTS_EVIDENCE_H

#include "Results/Place.h"
#include <cstdint>
#include <vector>

namespace infimum {

struct LineRange {
  std::string File;
  unsigned First = 0;
  unsigned Last = 0;
  auto operator<=>(const LineRange &) const = default;
};

/// One way to reach a reduction.
struct Lead {
  bool IsForHost = false; ///< It was seen in the parse of a GPU file for the host.
  std::string Unit;       ///< The file whose parse has it.
  /// The functions from an entry point down to the one that holds the reduction: where each is
  /// defined, and its name with any template arguments.
  std::vector<Note> Calls;
  /// The calls that lead on from there to one of its steps.
  std::vector<Note> InnerCalls;
  std::vector<LineRange> Steps;
  std::vector<std::uint64_t> Seeds;     ///< The bits of each faulty seed, as a double.
  std::vector<std::uint64_t> Sentinels; ///< Likewise, what its index starts from.
  bool IsMax = true;
  bool HasIndex = false;
  auto operator<=>(const Lead &) const = default;
};

/// A call on which the code fails, or behaves differently after a fix.
struct Witness {
  struct Input {
    std::string Name; ///< "n", "x" or "points[].y".
    /// Where each value is in its array. Empty for a single value.
    std::vector<std::string> Indices;
    std::vector<std::string> Values;
  };

  std::string Function; ///< Empty if there is no such call.
  std::string Launch;   ///< Such as "<<<1, 32>>>", or empty if one thread is enough.
  std::vector<Input> Inputs;
  std::string Output; ///< "out[0]", "return", "print", "status" or "end".
  std::string Before;
  std::string After;    ///< With no fix to compare with, the right value, or empty.
  std::string Sentence; ///< All of that, for the user.
};

/// The end of a source file that makes the call of a witness, and checks its result.
struct TestBody {
  std::string Unit; ///< The file to include before it.
  std::string Text;
  std::string WhyNone; ///< If Text is empty.
};

/// What came of trying one finding.
struct TrialRecord {
  /// Whether its fix was compared with the old code on ordinary input.
  bool TriedFix = false;
  std::string WhyNotTried;
  Witness Failure;
  std::string WhyNoFailure;
  TestBody Test;

  bool isConfirmed() const { return !Failure.Function.empty(); }
};

} // namespace infimum

#endif
