#include "Trial/Comparison.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace infimum::trial {

// No measurement is this large, so such a value stands for an infinity already.
static constexpr double Astronomical = 1e15;

static bool isSame(const Datum &A, const Datum &B) {
  if (A.Value.Undefined || B.Value.Undefined)
    return true;
  if (A.Type.isFloat() && B.Type.isFloat() && std::isnan(A.number()))
    return std::isnan(B.number());
  return A.Type == B.Type && A.Value.Bits == B.Value.Bits && A.Text == B.Text;
}

std::vector<Difference> differences(const Observation &Before, const Observation &After) {
  if (Before.End != After.End)
    return {{}};
  if (Before.End != Ending::Finished)
    return {};
  // Memory that one run does not write keeps the input's value.
  StringMap<const Datum *> Initial, Old, New;
  for (const Datum &Each : concat<const Datum>(Before.Inputs, After.Inputs))
    Initial[Each.Name] = &Each;
  for (const Datum &Each : After.Outputs)
    New[Each.Name] = &Each;
  std::vector<Difference> Found;
  auto Add = [&](const Datum *Was, const Datum *Is) {
    if (Was && Is ? !isSame(*Was, *Is) : !(Was ? Was : Is)->Value.Undefined)
      Found.push_back({Was, Is});
  };
  for (const Datum &Each : Before.Outputs) {
    Old[Each.Name] = &Each;
    Add(&Each, (New.contains(Each.Name) ? New : Initial).lookup(Each.Name));
  }
  for (const Datum &Each : After.Outputs)
    if (!Old.contains(Each.Name))
      Add(Initial.lookup(Each.Name), &Each);
  return Found;
}

static bool isOfFloats(const Difference &Change) {
  return Change.Before && Change.After && Change.Before->Type.isFloat() &&
         Change.After->Type.isFloat();
}

static bool isSeed(const Datum &Output, const Intent &Meant) {
  return any_of(Meant.Seeds, [&](double Seed) {
    // It may have been negated, or kept in a narrower type on the way.
    return Output.Type.isFloat() &&
           std::fabs(std::fabs(Output.number()) - std::fabs(Seed)) <= std::fabs(Seed) / 128;
  });
}

static bool isSeedToIdentity(const Difference &Change, const Intent &Meant) {
  if (!isOfFloats(Change) || !Meant.ChangesSeed || !std::isinf(Change.After->number()))
    return false;
  constexpr double LargestHalf = 65504;
  double Old = Change.Before->number() * (Change.After->number() > 0 ? 1 : -1);
  return Old >= Astronomical || Old == LargestHalf || isSeed(*Change.Before, Meant);
}

static bool isSignOfZero(const Difference &Change) {
  return isOfFloats(Change) && Change.Before->number() == Change.After->number();
}

// A program that brings its own data may well bring a NaN, to test for it.
static bool hasFiniteInput(const Experiment &Old) {
  const Observation &Seen = *Old.Seen;
  if (!Old.HasOwnData)
    return Old.IsOrdinary && (Seen.LeftDomain || !(Old.AtSteps & SawNan));
  return none_of(make_second_range(Seen.Sightings), [](std::uint8_t Kinds) {
    return Kinds & (SawNan | SawPlusInfinity | SawMinusInfinity | SawMinusZero);
  });
}

static bool harmsFiniteInput(const Experiment &Old, const Difference &Change, const Intent &Meant) {
  if (isOfFloats(Change)) {
    double Was = Change.Before->number(), Is = Change.After->number();
    if (!std::isfinite(Was) || isSeedToIdentity(Change, Meant) ||
        std::fabs(Was - Is) < 1 / Astronomical)
      return false;
    if (!std::isfinite(Is))
      return std::fabs(Was) < Astronomical;
  }
  return !Meant.MendsFiniteInput && !(Meant.MovesTies && (Old.AtSteps & SawTie));
}

// In a row that is all -inf, `x - m` must not become NaN.
static bool harmsMaskedRow(const Experiment &Old, const Difference &Change, const Intent &Meant) {
  if (!Meant.ChangesSeed || !isOfFloats(Change) || !std::isnan(Change.After->number()) ||
      (Old.AtSteps & (SawNan | SawPlusInfinity | SawMinusInfinity)) != SawMinusInfinity ||
      any_of(Old.Seen->Inputs, [](const Datum &Each) { return std::isnan(Each.number()); }))
    return false;
  double Was = Change.Before->number();
  return std::fabs(Was) < Astronomical || (std::isinf(Was) && Was < 0);
}

std::optional<Difference> findHarm(const Experiment &Old, const Observation &After,
                                   ArrayRef<Difference> All, const Intent &Meant) {
  if (Old.Seen->End != Ending::Finished || All.empty())
    return std::nullopt;
  // Where the old result hung on the place of a NaN, it was not a right one.
  bool IsFinite = hasFiniteInput(Old) && !(Meant.SkipsNan && (Old.AtSteps & SawNan));
  if (All.front().isOfEnding())
    return IsFinite && After.End != Ending::Undefined ? std::optional(All.front()) : std::nullopt;
  std::optional<Difference> Worst;
  for (const Difference &Each : All)
    if ((IsFinite ? harmsFiniteInput(Old, Each, Meant) : harmsMaskedRow(Old, Each, Meant)) &&
        (!Worst || (isOfFloats(Each) && !isOfFloats(*Worst))))
      Worst = Each;
  return Worst;
}

bool isOfSeed(Check Kind) {
  return is_contained({Check::FiniteSeed, Check::LibrarySeed, Check::WrongSeed}, Kind);
}

bool meetsFault(const Experiment &Old, Check Kind, bool IsMax) {
  bool MetNan = Old.AtSteps & SawNan;
  bool MetIdentity = Old.AtSteps & (IsMax ? SawMinusInfinity : SawPlusInfinity);
  switch (Kind) {
  case Check::FiniteSeed:
  case Check::LibrarySeed:
    return MetIdentity && !MetNan;
  case Check::WrongSeed:
    return Old.AtSteps && !MetNan;
  case Check::NanOrder:
  case Check::NanDrop:
    return MetNan;
  case Check::ZeroOrder:
    return Old.AtSteps & SawMinusZero;
  case Check::SkippedStep:
  case Check::MaskedShift:
  case Check::SentinelMismatch:
    return false;
  case Check::ArgIndex:
    return MetNan || MetIdentity;
  case Check::FloatAtomic:
    return Old.AtSteps;
  }
  llvm_unreachable("every check is listed");
}

std::optional<Difference> findRepair(const Experiment &Old, const Observation &After,
                                     ArrayRef<Difference> All, Check Kind, const Intent &Meant) {
  // What an empty reduction gives changes along with the fix, and is not its purpose.
  if (!Old.HasOwnData &&
      none_of(Old.Seen->Inputs, [](const Datum &Each) { return Each.Type.isFloat(); }))
    return std::nullopt;
  if (!All.empty() && All.front().isOfEnding())
    return After.End == Ending::Finished ? std::optional(All.front()) : std::nullopt;
  auto MeritOf = [&](const Difference &Each) -> int {
    // The other findings of the same fix make differences too.
    if (isSignOfZero(Each)
            ? Kind != Check::ZeroOrder && Kind != Check::FloatAtomic
            : Kind == Check::ZeroOrder || (!isOfSeed(Kind) && isSeedToIdentity(Each, Meant)))
      return 0;
    // A new seed that turns a result into NaN has mended nothing.
    if (isOfSeed(Kind) && isOfFloats(Each) && std::isnan(Each.After->number()))
      return 0;
    // One row of several can be empty too.
    if (Old.IsOrdinary && !Old.HasOwnData && isSeedToIdentity(Each, Meant))
      return 0;
    if (!Each.Before || !Each.After || !Each.Before->Type.Bits || !Each.After->Type.Bits)
      return 1;
    return (isOfFloats(Each) == (Kind == Check::ArgIndex) ? 2 : 4) +
           (Each.Before->Via != Route::Print);
  };
  const Difference *Best = std::ranges::max_element(All, {}, MeritOf);
  return Best != All.end() && MeritOf(*Best) > 0 ? std::optional(*Best) : std::nullopt;
}

const Datum *findSeed(const Observation &Seen, const Intent &Meant) {
  for (const Datum &Each : Seen.Outputs)
    if (!Each.Value.Undefined && isSeed(Each, Meant) && std::fabs(Each.number()) >= Astronomical)
      return &Each;
  return nullptr;
}

} // namespace infimum::trial
