#include "Checks/Verdict.h"
#include "Flow/KnownCalls.h"
#include "Fixes/Fixes.h"

namespace infimum {

static bool anySeed(const Case &This, llvm::function_ref<bool(const Seed &)> Test) {
  return llvm::any_of(This.Whole.Seeds, Test);
}

static bool anyStep(const Case &This, llvm::function_ref<bool(const Step &)> Test) {
  return llvm::any_of(llvm::make_pointee_range(This.Whole.Steps), Test);
}

static std::string at(const Case &This, const Node *Use) {
  Place Where = This.Code.place(*Use);
  return Where.File.empty() ? "" : " at " + describePlace(Where);
}

std::optional<Objection> reasonToKeep(const Case &This) {
  const Reduction &Whole = This.Whole;
  const Uses &Used = Whole.Used;
  if (This.In.FiniteMath)
    return Objection{"the build assumes finite math, where an infinity or a NaN is undefined"};
  if (Used.Shift)
    return Objection{"it is a softmax shift, for the exponential" + at(This, Used.Shift) +
                     ": -inf - -inf would be NaN"};
  if (Whole.ClampsShift)
    return Objection{
        "it bounds a softmax shift or a difference from one, where it may be what removes a NaN"};
  if (std::optional<HiddenUse> Hidden = findHiddenUse(This); Hidden && Hidden->InExponential)
    return Objection{"it looks like a softmax shift, in code at " + describePlace(Hidden->At) +
                     " that does not compile"};
  if (Used.SentinelTest)
    return Objection{"the seed is also a sentinel, tested" + at(This, Used.SentinelTest)};
  if (Used.Tombstone)
    return Objection{"it is a top-k, and the constant" + at(This, Used.Tombstone) +
                     " marks what was taken"};
  if (anySeed(This, [](const Seed &Start) { return Start.Is == Seed::Kind::Nan; }))
    return Objection{"NaN is its identity, and stands for missing data"};
  if (anySeed(This, [&](const Seed &Start) {
        return faultOf(Start, Whole) && hasInfiniteAlternative(This, Start);
      }))
    return Objection{"the finite seed is the compile-time alternative to an infinite one"};
  if (Whole.Way == Direction::Max && !Whole.mayBeNegative() && anySeed(This, [](const Seed &Start) {
        return Start.constant().Value > 0 && Start.constant().Value < 1;
      }))
    return Objection{"the seed is a floor under magnitudes, which keeps a later division from zero",
                     /*SeedsOnly=*/true};
  return std::nullopt;
}

bool isFaultEvenIfKept(const Case &This, const Seed &Start) {
  const Uses &Used = This.Whole.Used;
  if (faultOf(Start, This.Whole) != Check::WrongSeed)
    return false;
  if (Start.constant().Origin != Constant::Kind::Literal &&
      Start.constant().Origin != Constant::Kind::ByteFill)
    return true;
  // A zero that is tested for, or that enters the softmax as a logit of its own, is meant.
  if (Start.Is == Seed::Kind::Zero)
    return !Used.SentinelTest && !Used.ImpliedLogit && !Used.Tombstone;
  return Start.Is == Seed::Kind::Identity || Start.Is == Seed::Kind::Smallest;
}

static std::string careForSeed(const Case &This) {
  const Uses &Used = This.Whole.Used;
  if (Used.Unseen && This.Whole.Filter)
    return "the test" + at(This, This.Whole.Filter) +
           " can skip every element, so the stored seed may be a sentinel";
  const auto &Tests = This.In.Found.LooseSentinelTests;
  for (const Seed &Start : This.Whole.Seeds)
    if (Used.Unseen && Start.Is <= Seed::Kind::HandPicked && Tests.contains(Start.constant().Value))
      return "the same value is tested for at " +
             describePlace(This.Code.place(Tests.at(Start.constant().Value)->getSourceRange())) +
             ", perhaps in this result";
  if (Used.Subtracted)
    return "the result is subtracted from data" + at(This, Used.Subtracted) +
           ", and inf - inf is NaN";
  if (Used.Scaled && This.Whole.Filter)
    return "the result is scaled" + at(This, Used.Scaled) +
           " even if no element counted, and 0 * inf is NaN";
  if (Used.Truncated)
    return "the result becomes an integer" + at(This, Used.Truncated) + ", which no infinity can";
  if (Used.InfinityTest)
    return "the result is tested for infinity" + at(This, Used.InfinityTest);
  return "";
}

static std::string careForStep(const Case &This, const Finding &Found) {
  const Reduction &Whole = This.Whole;
  if (Found.Kind == Check::ZeroOrder)
    return "";
  NanBehaviour Contrary = This.Propagates ? NanBehaviour::Tested : NanBehaviour::Propagates;
  if (anyStep(This, [&](const Step &Each) {
        NanBehaviour Now = This.behaviour(Each);
        bool IsCudnn = Each.Known && Each.Known->Does == Role::DescribedReduction;
        return !IsCudnn && (Now == NanBehaviour::Tested || Now == Contrary);
      }))
    return "another stage has a NaN rule of its own, which may not agree";
  if (!This.Propagates)
    return "";
  if (Whole.Used.Lookup)
    return "the result is searched for" + at(This, Whole.Used.Lookup) + ", and NaN equals nothing";
  if (Whole.MeasuresError && Whole.Used.Unseen && Whole.Used.Thresholds.empty())
    return "the largest error goes out of sight, where a test such as error > tolerance would let "
           "NaN pass";
  if (Whole.StartsUnseen && This.In.Policy == NanPolicy::Auto && Found.Kind == Check::NanOrder)
    return "the accumulator starts out of sight; if never from NaN, NaN may always be skipped "
           "today";
  return "";
}

std::string reasonForCare(const Case &This, const Finding &Found) {
  const Reduction &Whole = This.Whole;
  if (Whole.Is == Reduction::Kind::Lone)
    return "it is part of no reduction, and may be written this way to drop a NaN";
  if (!Whole.Indices.empty() ||
      anyStep(This, [](const Step &Each) { return Each.Shape == Step::Form::Search; }))
    return "an index goes with the value; check that ties may go to the lowest index";
  if (anyStep(This, isAtomic))
    return "it ends in an atomic, whose memory other code may fill and read";
  if (anyStep(This, [](const Step &Each) { return Each.OnWrapper; }))
    return "the runtime treats the project's own number class by its operator< and numeric_limits";
  if (Found.Kind != Check::LibrarySeed)
    if (std::optional<HiddenUse> Hidden = findHiddenUse(This))
      return "code at " + describePlace(Hidden->At) +
             " could not be analysed, and may be a seed, step or use of it";
  bool IsSeed = Found.Rule == NanPolicy::Auto || Found.Kind == Check::LibrarySeed;
  std::string Reason = IsSeed ? careForSeed(This) : "";
  return Reason.empty() && Found.Rule != NanPolicy::Auto ? careForStep(This, Found) : Reason;
}

} // namespace infimum
