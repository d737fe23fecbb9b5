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

// float's limit is all the limit there is, if the elements are floats.
static bool boundsElements(const Seed &Start, const Reduction &TheReduction) {
  return !TheReduction.Elements.empty() &&
         llvm::all_of(TheReduction.Elements, [&](const Node *Each) {
           return isFloating(Each->Type) &&
                  largest(Each->Type) <= std::fabs(Start.constant().Value);
         });
}

SeedFault faultOf(const Seed &Start, const Reduction &TheReduction) {
  bool CanWin = TheReduction.Dir == Direction::Min || TheReduction.mayBeNegative();
  if (Start.constant().Origin == ConstantOrigin::MistakenByteFill)
    return SeedFault::FiniteValues;
  switch (Start.Kind) {
  case SeedKind::Identity:
    return Start.constant().Overflowed && TheReduction.Used.Shift ? SeedFault::FiniteValues
                                                                  : SeedFault::None;
  case SeedKind::Limit:
  case SeedKind::NarrowLimit:
  case SeedKind::HandPicked:
    // What is made of integers or clock readings stays within any seed that someone chose for it.
    if (!CanWin || !TheReduction.mayBeSpecial())
      return SeedFault::None;
    return Start.Kind == SeedKind::Limit || boundsElements(Start, TheReduction)
               ? SeedFault::Infinities
               : SeedFault::FiniteValues;
  case SeedKind::Zero:
  case SeedKind::Smallest:
    return CanWin && !TheReduction.Elements.empty() ? SeedFault::FiniteValues : SeedFault::None;
  default:
    return SeedFault::None;
  }
}

} // namespace infimum
