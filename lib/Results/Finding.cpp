#include "Results/Finding.h"
#include "llvm/Support/Path.h"

namespace infimum {

llvm::ArrayRef<CheckInfo> allChecks() {
  static constexpr CheckInfo Checks[] = {
      {Check::FiniteSeed, "finite-seed", "a reduction starts from the type's finite limit"},
      {Check::WrongSeed, "wrong-seed",
       "a reduction starts from a value that finite data can lose to"},
      {Check::LibrarySeed, "library-seed", "a library call starts from a hidden finite seed"},
      {Check::NanOrder, "nan-order", "a result depends on where a NaN sits"},
      {Check::ZeroOrder, "zero-order", "a result is -0 or +0 depending on order"},
      {Check::NanDrop, "nan-drop", "a step drops a NaN that should reach the result"},
      {Check::ArgIndex, "arg-index", "an argmax or argmin can return its sentinel index"},
      {Check::FloatAtomic, "float-atomic", "a float atomic fails on negatives, -0 or NaN"},
      {Check::SkippedStep, "skipped-step", "an else keeps an element from one end of a range"},
      {Check::MaskedShift, "masked-shift", "masked scores give a running softmax -inf - -inf"},
      {Check::SentinelMismatch, "sentinel-mismatch",
       "a test for an empty result names another value than the seed"}};
  return Checks;
}

llvm::StringRef checkName(Check Kind) { return allChecks()[static_cast<unsigned>(Kind)].Name; }

std::optional<Check> checkNamed(llvm::StringRef Name) {
  for (const CheckInfo &Info : allChecks())
    if (Info.Name == Name)
      return Info.Kind;
  return std::nullopt;
}

llvm::StringRef levelName(Level Severity) {
  static constexpr llvm::StringLiteral Names[] = {"note", "warning", "error"};
  return Names[static_cast<unsigned>(Severity)];
}

std::optional<Level> levelNamed(llvm::StringRef Name) {
  for (Level Each : {Level::Note, Level::Warning, Level::Error})
    if (levelName(Each) == Name)
      return Each;
  return std::nullopt;
}

bool concernsSeed(const Finding &Found) {
  return Found.Kind == Check::FiniteSeed || Found.Kind == Check::WrongSeed ||
         Found.Kind == Check::SentinelMismatch;
}

void demote(Finding &Found, const Reason &Why) {
  assert(Why.verdict() != Verdict::Kept && "kept code has no finding");
  if (Why.verdict() <= Found.Safety)
    return;
  Found.Safety = Why.verdict();
  Found.Reason = Why.Text;
  Found.DecidedBy = Why.Rule;
  if (Found.Safety == Verdict::Manual)
    Found.Edits.clear();
}

bool Assessment::empty() const {
  return Findings.empty() && Withheld.empty() && Pinned.empty() && Watched.empty() &&
         Reached.empty() && Summaries.empty() && CutShort.File.empty() && Description.empty() &&
         Graph.empty();
}

std::string describePlace(const Place &At) {
  return (llvm::sys::path::filename(At.File) + ":" + llvm::Twine(At.Line)).str();
}

std::string atPlace(const Place &At) { return At.File.empty() ? "" : " at " + describePlace(At); }

} // namespace infimum
