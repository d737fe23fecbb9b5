// Sorts constants into kinds of seed, and says which of them are faults.
#include "Model/Passes.h"
#include <cmath>

namespace infimum {

llvm::StringRef seedKindName(SeedKind Kind) {
  switch (Kind) {
  case SeedKind::Identity:
    return "identity";
  case SeedKind::Limit:
    return "limit";
  case SeedKind::NarrowLimit:
    return "narrow-limit";
  case SeedKind::HandPicked:
    return "hand-picked";
  case SeedKind::Zero:
    return "zero";
  case SeedKind::Smallest:
    return "smallest";
  case SeedKind::Nan:
    return "nan";
  case SeedKind::Bound:
    return "bound";
  case SeedKind::Winning:
    return "winning";
  }
  llvm_unreachable("no such seed");
}

std::optional<SeedKind> classifySeed(const Node &Value, Direction Dir) {
  // Below this, a number is more likely a bound that means something than a stand-in for infinity.
  constexpr double SmallestStandIn = 99;
  double Number = Value.Value->Value;
  double Margin = Dir == Direction::Max ? -Number : Number;
  if (std::isnan(Number))
    return SeedKind::Nan;
  if (Margin <= -largest(NumberType::Half))
    return std::nullopt;
  if (std::isinf(Number))
    return SeedKind::Identity;
  if (Margin == largest(Value.Type))
    return SeedKind::Limit;
  if (Margin == largest(NumberType::Float))
    return SeedKind::NarrowLimit;
  if (Margin >= SmallestStandIn)
    return SeedKind::HandPicked;
  if (Number == 0)
    return SeedKind::Zero;
  bool IsTiny = isAtMostSmallest(Value.Type, Number);
  // -1e-20f, where -1e20f was meant.
  constexpr double Negligible = 1e-9;
  IsTiny |= Dir == Direction::Max && Number < 0 && Number > -Negligible;
  return IsTiny ? SeedKind::Smallest : SeedKind::Bound;
}

SeedFault faultOf(const Seed &Start, const Reduction &TheReduction) {
  bool IsMax = TheReduction.Dir == Direction::Max;
  auto CanLose = [&](const Range &Elements, double Bound) {
    return IsMax ? Elements.Low < Bound : Elements.High > Bound;
  };
  const Facts &Can = TheReduction.Can;
  double Value = Start.constant().Value;
  if (Start.constant().Origin == ConstantOrigin::MistakenByteFill ||
      Start.constant().Origin == ConstantOrigin::TruncatingInteger)
    return SeedFault::FiniteValues;
  // What did not compile may well be a magnitude.
  if (IsMax && Start.Kind == SeedKind::Zero &&
      Start.constant().Origin != ConstantOrigin::UnspecialisedLimit &&
      llvm::any_of(upstream(TheReduction.Elements, [](const Node *) { return true; }), isBroken))
    return SeedFault::None;
  switch (Start.Kind) {
  case SeedKind::Identity:
    // One finite seed is enough to keep a shift finite.
    return Start.constant().Overflowed && TheReduction.Used.Shift &&
                   llvm::all_of(TheReduction.Seeds,
                                [](const Seed &Each) { return Each.Kind == SeedKind::Identity; })
               ? SeedFault::FiniteValues
               : SeedFault::None;
  case SeedKind::Limit:
  case SeedKind::NarrowLimit:
  case SeedKind::HandPicked:
    // What is made of integers or clock readings stays within any seed that someone chose for it.
    if (!CanLose(Can.Any, Value) || !TheReduction.mayBeSpecial() ||
        (IsMax && !TheReduction.isLikelyNegative()))
      return SeedFault::None;
    return Start.Kind == SeedKind::Limit || !CanLose(Can.Finite, Value) ? SeedFault::Infinities
                                                                        : SeedFault::FiniteValues;
  case SeedKind::Zero:
  case SeedKind::Smallest:
    return (IsMax ? TheReduction.isLikelyNegative() : CanLose(Can.Any, 0)) ? SeedFault::FiniteValues
                                                                           : SeedFault::None;
  case SeedKind::Winning:
    return SeedFault::FiniteValues;
  default:
    return SeedFault::None;
  }
}

} // namespace infimum
