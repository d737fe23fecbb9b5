#include "Results/Reason.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"

namespace infimum {

namespace {

struct RuleInfo {
  llvm::StringLiteral Name;
  Verdict Effect;
  const char *Text;
};

const RuleInfo &infoOf(RuleId Rule) {
  static constexpr RuleInfo Rules[] = {
      {"none", Verdict::Safe, ""},
#define RULE(Id, Name, Effect, Text) {Name, Verdict::Effect, Text},
#include "Results/Rules.def"
  };
  // A damaged shard can hold any number.
  return Rules[static_cast<size_t>(Rule) < std::size(Rules) ? static_cast<size_t>(Rule) : 0];
}

} // namespace

llvm::StringRef verdictName(Verdict Judged) {
  switch (Judged) {
  case Verdict::Safe:
    return "safe";
  case Verdict::Unsafe:
    return "unsafe";
  case Verdict::Manual:
    return "manual";
  case Verdict::Kept:
    return "kept";
  }
  llvm_unreachable("no such verdict");
}

llvm::StringRef ruleName(RuleId Rule) { return infoOf(Rule).Name; }

Verdict Reason::verdict() const { return infoOf(Rule).Effect; }

Reason because(RuleId Rule, const llvm::Twine &First, const llvm::Twine &Second) {
  return {llvm::formatv(/*Validate=*/false, infoOf(Rule).Text, First.str(), Second.str()), Rule};
}

} // namespace infimum
