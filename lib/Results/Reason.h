// Why a fix is not safe, or why code is kept as it is.
//
//   because(RuleId::SharedConstant, "kLow") is unsafe, and reads "'kLow' is also used outside ...".
#ifndef INFIMUM_RESULTS_REASON_H
#define INFIMUM_RESULTS_REASON_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <compare>
#include <cstdint>
#include <string>

namespace infimum {

/// How far a fix can be trusted, from least to most cautious. Kept code gets no finding.
enum class Verdict : std::uint8_t { Safe, Unsafe, Manual, Kept };

/// "safe", "unsafe", "manual" or "kept".
llvm::StringRef verdictName(Verdict Judged);

/// The rows of Rules.def.
enum class RuleId : std::uint8_t {
  None, ///< Nothing stands against the fix.
#define RULE(Id, Name, Effect, Text) Id,
#include "Results/Rules.def"
};

/// The name of \p Rule, such as "softmax-shift".
llvm::StringRef ruleName(RuleId Rule);

/// One rule, as it applies to one place.
struct Reason {
  std::string Text;
  RuleId Rule = RuleId::None;

  Verdict verdict() const;
  explicit operator bool() const { return Rule != RuleId::None; }
  auto operator<=>(const Reason &) const = default;
};

/// The reason of \p Rule, with its blanks filled in.
Reason because(RuleId Rule, const llvm::Twine &First = "", const llvm::Twine &Second = "");

} // namespace infimum

#endif
