#include "Model/Reduction.h"
#include "Flow/KnownCalls.h"
#include <cmath>

namespace infimum {

bool Reduction::mayBeNegative() const {
  return llvm::any_of(Elements, [](const Node *Each) { return Each->MayBeNegative; });
}

bool Reduction::mayBeSpecial() const {
  return llvm::any_of(Elements, [](const Node *Each) { return Each->MayBeSpecial; });
}

bool Reduction::isErrorCheck() const {
  // A kernel that compares it with data is computing a statistic, not checking a result.
  auto IsTolerance = [](const std::pair<const Node *, unsigned> &Test) {
    return !runsOnDevice(Test.first->In) || !Test.first->input(1 - Test.second)->FromMemory;
  };
  return Is == Kind::Fold && MeasuresError && !Used.Divisor &&
         (llvm::any_of(Used.Thresholds, IsTolerance) || Used.Printed);
}

std::optional<Seed::Kind> classifySeed(const Node &Value, Direction Way) {
  // Below this, a number is more likely a bound that means something than a stand-in for infinity.
  constexpr double SmallestStandIn = 99;
  double Number = Value.Value->Value;
  double Margin = Way == Direction::Max ? -Number : Number;
  if (std::isnan(Number))
    return Seed::Kind::Nan;
  if (Margin <= -largest(NumberType::Half))
    return std::nullopt;
  if (std::isinf(Number))
    return Seed::Kind::Identity;
  if (Margin == largest(Value.Type))
    return Seed::Kind::Limit;
  if (Margin == largest(NumberType::Float))
    return Seed::Kind::NarrowLimit;
  if (Margin >= SmallestStandIn)
    return Seed::Kind::HandPicked;
  if (Number == 0)
    return Seed::Kind::Zero;
  bool IsTiny = isAtMostSmallest(Value.Type, Number);
  // -1e-20f, where -1e20f was meant.
  constexpr double Negligible = 1e-9;
  IsTiny |= Way == Direction::Max && Number < 0 && Number > -Negligible;
  return IsTiny ? Seed::Kind::Smallest : Seed::Kind::Bound;
}

// `if (isnan(x)) ...` in front of the step, or wrapped around it.
static bool isGuardedByNanTest(const Step &Combine) {
  llvm::SmallVector<const Node *, 4> Tests;
  for (const Guard *Under = Combine.Result->Under; Under; Under = Under->Outer)
    Tests.push_back(Under->Condition);

  return llvm::any_of(upstream(Tests, isLogical), [&](const Node *Test) {
    return (Test->Kind == Op::IsNan || Test->Kind == Op::IsInfinite) &&
           llvm::any_of(Combine.Result->Inputs,
                        [&](const Edge &Operand) {
                          const Node *Value = root(Operand.From);
                          return sameValue(Test->input(0),
                                           Value->Kind == Op::Abs ? Value->input(0) : Value) ||
                                 sameValue(Test->input(0), Value);
                        }) &&
           (Test->Kind == Op::IsNan || Combine.Result->In == Test->In);
  });
}

// `if (x > 0)` around the step, or beside its comparison, lets no NaN through.
static bool isGuardedByOrdering(const Step &Combine, const Reduction &Whole) {
  llvm::SmallVector<const Node *, 4> Tests;
  for (const Guard *Under = Combine.Result->Under; Under; Under = Under->Outer)
    if (Under->Holds)
      Tests.push_back(Under->Condition);
  if (Combine.Filter)
    Tests.push_back(Combine.Filter);
  return Whole.Is == Reduction::Kind::Fold && !Combine.Retry && Combine.Shape <= Step::Form::Call &&
         llvm::any_of(upstream(Tests, [](const Node *Each) { return Each->Kind == Op::And; }),
                      [&](const Node *Test) {
                        return isFloatOrdering(Test) &&
                               llvm::any_of(Combine.Result->Inputs, [&](const Edge &Operand) {
                                 return !Whole.Results.contains(Operand.From) &&
                                        sameValue(Test->input(0), Operand.From);
                               });
                      });
}

// `r = max(a, b); if (isnan(a)) r = a;`
static bool isOverruledByNanTest(const Step &Combine) {
  return llvm::any_of(Combine.Result->Inputs, [&](const Edge &Operand) {
    return llvm::any_of(root(Operand.From)->Users, [&](const Node *User) {
      return User->Kind == Op::IsNan && User->In == Combine.Result->In;
    });
  });
}

NanBehaviour behaviourOf(const Step &Combine, const Reduction &Whole) {
  bool IsOurs = Combine.Known && Combine.Known->isRuntime();
  if (Combine.Rule == NanRule::Tested ||
      (!IsOurs && (isGuardedByNanTest(Combine) || isOverruledByNanTest(Combine) ||
                   isGuardedByOrdering(Combine, Whole))))
    return NanBehaviour::Tested;
  if (Combine.Rule != NanRule::Compares)
    return Combine.Rule == NanRule::Skips ? NanBehaviour::Skips : NanBehaviour::Propagates;
  const Node *Kept = Combine.Result->input(0), *Other = Combine.Result->input(1);
  // Clang's own std::min for HIP had its operands the other way round until Clang 19.
  bool OrderVaries = Combine.Collective || Combine.TakesFirst ||
                     (Combine.Shape == Step::Form::Call && Whole.Is != Reduction::Kind::Clamp &&
                      Combine.In->Function->getASTContext().getLangOpts().HIP);
  if (!Kept->MayBeNan && !(OrderVaries && Other->MayBeNan))
    return NanBehaviour::Skips;
  bool HandsOn = Whole.Is != Reduction::Kind::Fold && !OrderVaries && !Other->MayBeNan &&
                 (Whole.Is == Reduction::Kind::Clamp || !Other->MayBeSpecial);
  if (Whole.Is == Reduction::Kind::Lone && Kept->Value && Other->Value)
    return NanBehaviour::ByOrder;
  return HandsOn ? NanBehaviour::Propagates : NanBehaviour::ByOrder;
}

} // namespace infimum
