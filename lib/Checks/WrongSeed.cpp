// wrong-seed: a seed that finite data can lose to.
#include "Checks/CheckContext.h"

namespace infimum {

static std::string complaint(const CheckContext &Context, const Seed &Start) {
  std::string Type = typeName(Start.Value->Type).str();
  if (Start.constant().Origin == ConstantOrigin::MistakenByteFill)
    return ", since memset repeats one byte of the value that it is given";
  if (Start.constant().Origin == ConstantOrigin::UnspecialisedLimit)
    return ", which is 0: numeric_limits does not know " + Type;
  switch (Start.Kind) {
  case SeedKind::Identity:
    return ", which overflows to infinity in " + Type;
  case SeedKind::NarrowLimit:
    return ", which is far from the limit of " + Type;
  case SeedKind::HandPicked:
    return ", which finite values can lie beyond";
  default:
    return std::string(Start.Kind == SeedKind::Zero ? ", so " : ", which is all but zero, so ") +
           (Context.TheReduction.Dir == Direction::Max ? "negative" : "positive") +
           " values never win";
  }
}

static Reason doubtAbout(const Seed &Start) {
  bool IsLimit = isAtMostSmallest(Start.Value->Type, Start.constant().Value);
  if (Start.Kind == SeedKind::HandPicked || (Start.Kind == SeedKind::Smallest && !IsLimit))
    return because(RuleId::HandPickedSeed);
  if (Start.Kind == SeedKind::Zero && Start.constant().Origin == ConstantOrigin::Literal)
    return because(RuleId::ZeroSeed);

  return {};
}

void checkWrongSeed(CheckContext &Context) {
  for (const Seed &Start : Context.TheReduction.Seeds)
    if (Start.Fault == SeedFault::FiniteValues)
      Context.reportSeed(Check::WrongSeed, Start, complaint(Context, Start)).Doubt =
          doubtAbout(Start);
}

} // namespace infimum
