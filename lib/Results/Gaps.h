// What kept a file from being read in full, and what that cost.
//
//   Forty errors about `Real` have one cause: "'Real' is defined only under -DPRECISION=1".
#ifndef INFIMUM_RESULTS_GAPS_H
#define INFIMUM_RESULTS_GAPS_H

#include "Results/Place.h"
#include "llvm/ADT/StringRef.h"
#include <compare>
#include <cstdint>
#include <vector>

namespace infimum {

/// The kinds of root cause. Shards store their numbers.
enum class CauseKind : std::uint8_t {
  MissingHeader,
  MissingMacro,
  AssumedMacro,
  CompiledOut,
  CompileError,
  NoToolkit,
  CutShort
};

/// The public name of \p Kind, such as "missing-header".
llvm::StringRef causeName(CauseKind Kind);

/// One root cause. Files that share a cause have equal ones.
struct Cause {
  CauseKind Kind = CauseKind::CompileError;
  std::string Text;                    ///< One clause, with what would help.
  std::vector<std::string> Flags = {}; ///< The compiler flags that would remove it, if known.
  auto operator<=>(const Cause &) const = default;
};

/// Empty for a file that was read in full.
struct Gaps {
  std::vector<Cause> Causes;
  /// The functions that may hold a reduction, but that were compiled out or did not compile. The
  /// message is the function's name.
  std::vector<Note> Unjudged;

  /// Adds those of another parse of the same file.
  void merge(const Gaps &Other);
};

} // namespace infimum

#endif
