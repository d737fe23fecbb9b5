// wrong-seed: a seed that finite data can lose to.
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

static std::string complaint(const Case &This, const Seed &Start) {
  std::string Type = typeName(Start.Value->Type).str();
  if (Start.constant().Origin == Constant::Kind::MistakenByteFill)
    return ", since memset repeats one byte of the value that it is given";
  if (Start.constant().Origin == Constant::Kind::UnspecialisedLimit)
    return ", which is 0: numeric_limits does not know " + Type;
  switch (Start.Is) {
  case Seed::Kind::Identity:
    return ", which overflows to infinity in " + Type;
  case Seed::Kind::NarrowLimit:
    return ", which is far from the limit of " + Type;
  case Seed::Kind::HandPicked:
    return ", which finite values can lie beyond";
  default:
    return std::string(Start.Is == Seed::Kind::Zero ? ", so " : ", which is all but zero, so ") +
           (This.Whole.Way == Direction::Max ? "negative" : "positive") + " values never win";
  }
}

static llvm::StringRef doubtAbout(const Case &This, const Seed &Start) {
  bool IsLimit = isAtMostSmallest(Start.Value->Type, Start.constant().Value);
  if (Start.Is == Seed::Kind::HandPicked || (Start.Is == Seed::Kind::Smallest && !IsLimit))
    return "the seed was picked by hand, and may be a bound or a sentinel on purpose";
  if (Start.Is == Seed::Kind::Zero && Start.constant().Origin == Constant::Kind::Literal)
    return "zero may be a bound on purpose, or the data may never cross it";
  if (Start.Is == Seed::Kind::Smallest && This.Whole.Used.Divisor)
    return "the result is a divisor, and the seed may be there to keep it from zero";
  return "";
}

void checkWrongSeed(Case &This) {
  for (const Seed &Start : This.Whole.Seeds) {
    if (faultOf(Start, This.Whole) != Check::WrongSeed)
      continue;
    Finding &Found = This.reportSeed(Check::WrongSeed, Start, complaint(This, Start));
    if (llvm::StringRef Doubt = doubtAbout(This, Start); !Doubt.empty())
      demote(Found, Verdict::Unsafe, Doubt);
  }
}

} // namespace infimum
