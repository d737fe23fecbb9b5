#include "Checks/Kept.h"

namespace infimum {

static Reason reasonToKeepAll(const CheckContext &Context) {
  const Reduction &TheReduction = Context.TheReduction;
  const Uses &Used = TheReduction.Used;
  if (Context.Unit.FiniteMath)
    return because(RuleId::FiniteMath);
  if (Used.Shift)
    return because(RuleId::SoftmaxShift, Context.at(*Used.Shift));
  if (Used.OwnShift)
    return because(RuleId::OwnShift, Context.at(*Used.OwnShift));
  if (TheReduction.ClampsShift)
    return because(RuleId::ClampOnShift);
  if (TheReduction.Hidden && TheReduction.Hidden->IsSubtracted &&
      TheReduction.Dir == Direction::Max)
    return because(RuleId::HiddenShift, describePlace(TheReduction.Hidden->At));
  if (Used.SentinelTest)
    return because(RuleId::Sentinel, Context.at(*Used.SentinelTest));
  if (Used.Tombstone)
    return because(RuleId::TopK, Context.at(*Used.Tombstone));
  if (llvm::any_of(TheReduction.Seeds,
                   [](const Seed &Start) { return Start.Kind == SeedKind::Nan; }))
    return because(RuleId::NanIdentity);
  if (llvm::any_of(TheReduction.Seeds, std::mem_fn(&Seed::HasInfiniteAlternative)))
    return because(RuleId::FiniteAlternative);
  return {};
}

std::optional<KeptVerdict> reasonToKeep(const CheckContext &Context) {
  if (Reason Why = reasonToKeepAll(Context))
    return KeptVerdict{std::move(Why)};
  const Reduction &TheReduction = Context.TheReduction;
  if (TheReduction.Dir == Direction::Max && !TheReduction.isLikelyNegative() &&
      llvm::any_of(TheReduction.Seeds, [](const Seed &Start) {
        return Start.constant().Value > 0 && Start.constant().Value < 1;
      }))
    return KeptVerdict{because(RuleId::MagnitudeFloor), /*SeedsOnly=*/true};
  if (TheReduction.Dir == Direction::Max && TheReduction.mayBeNegative() &&
      !TheReduction.isLikelyNegative() && llvm::any_of(TheReduction.Seeds, [](const Seed &Start) {
        return Start.Kind != SeedKind::Identity;
      }))
    return KeptVerdict{because(RuleId::ScaledMagnitude), /*SeedsOnly=*/true};
  return std::nullopt;
}

bool isFaultEvenIfKept(const Reduction &TheReduction, const Seed &Start) {
  const Uses &Used = TheReduction.Used;
  if (Start.Fault != SeedFault::FiniteValues)
    return false;
  if (Start.constant().Origin != ConstantOrigin::Literal &&
      Start.constant().Origin != ConstantOrigin::ByteFill)
    return true;
  // A zero that is tested for, or that enters the softmax as a logit of its own, is meant.
  if (Start.Kind == SeedKind::Zero)
    return !Used.SentinelTest && !Used.ImpliedLogit && !Used.Tombstone;
  // Scores that are not scaled down reach some tens of thousands.
  constexpr double BeyondScores = 1e6;
  if (Start.Kind == SeedKind::HandPicked)
    return Used.Shift && !Used.SentinelTest && std::fabs(Start.constant().Value) < BeyondScores;
  return Start.Kind == SeedKind::Identity || Start.Kind == SeedKind::Smallest ||
         Start.Kind == SeedKind::Winning;
}

} // namespace infimum
