// NOLINT comments, by clang-tidy's rules.
//
//   `float m = -FLT_MAX; // NOLINT(infimum-*-seed)` hides the finite-seed finding on that line.
#ifndef INFIMUM_CONFIG_NOLINT_H
#define INFIMUM_CONFIG_NOLINT_H

#include "Config/Config.h"
#include "Results/Sources.h"

namespace infimum {

/// The lines of one file on which checks are switched off.
class Nolints {
public:
  /// Fails on a block that covers one of our checks and lacks its start or its end. The error
  /// names \p FileName and the line.
  static llvm::Expected<Nolints> parse(const SourceFile &File, llvm::StringRef FileName);

  /// Whether \p Kind is switched off on \p Line, counted from 1.
  bool suppresses(Check Kind, unsigned Line) const;

private:
  /// For each check, the first and the last line of each range.
  std::map<Check, std::vector<std::pair<unsigned, unsigned>>> Off;
};

/// What tells one finding from the others.
using FindingKey = std::pair<Check, Place>;

/// The findings with a comment on their own line, on a line that they would edit, or at every use
/// of the macro that they are in. A comment at only some uses takes away those reductions' fixes.
llvm::Expected<std::set<FindingKey>> applyComments(llvm::MutableArrayRef<Assessment> Assessments,
                                                   Sources &Files);

} // namespace infimum

#endif
