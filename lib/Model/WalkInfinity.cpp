// The rules for a value that a fix makes infinite.
#include "Flow/Graph.h"
#include "Flow/KnownCalls.h"
#include "Flow/Path.h"
#include "Flow/Transfer.h"
#include "Model/Unseen.h"
#include "Model/Walk.h"

namespace infimum {

// No measurement is this large, so such a value stands for an infinity already.
static bool isAstronomical(const Range &Values) {
  constexpr double Least = 1e15;
  return Values.hasNumbers() && (Values.Low >= Least || Values.High <= -Least);
}

static bool isLimit(const Range &Values, NumberType Type) {
  return Values.isOneNumber() &&
         std::fabs(Values.Low) == largest(isFloating(Type) ? Type : NumberType::Float);
}

static bool isUnchanged(const Changed &State) {
  return State.Before == State.After && (State.After.isOneNumber() || !State.After.hasNumbers());
}

// The same fix, or another, may make the other operand infinite too.
static Range afterAllFixes(Range Values, NumberType Type) {
  double Limit = largest(widerOf(Type, NumberType::Float) == Type ? NumberType::Float : Type);
  if (Values.Low < Values.High)
    Values = {Values.Low <= -Limit ? -Infinity : Values.Low,
              Values.High >= Limit ? Infinity : Values.High, Values.MayBeZero};
  return Values.withoutNan();
}

static Range onFiniteInput(const Facts &Known) {
  return (Known.Finite.hasNumbers() ? Known.Finite : Known.Any).withoutNan();
}

// An argument, or one place in memory that the entry point never writes.
static bool isFixedInput(const Node *Value) {
  if (Value->Kind == Op::Load)
    return (!Value->Address || constantOf(Value->Address)) && Value->Home->Where == Space::Global &&
           !Value->Home->Value;
  return Value->Kind == Op::Data && Value->Home && Value->Home->Where == Space::Register &&
         llvm::isa_and_nonnull<clang::ParmVarDecl>(Value->Home->Declared) && !Value->In->Caller;
}

namespace {

class InfinityWalk : public Walk {
public:
  using Walk::Walk;

  /// Says that the walk starts at a seed, of which only the results of \p Served may change.
  void serve(llvm::ArrayRef<const Reduction *> Served, bool IsStandIn) {
    StrayRule = IsStandIn ? RuleId::SeedLeaves : RuleId::SharedZero;
    for (const Reduction *Each : Served)
      for (const Node *Result : Each->Results) {
        Results.insert(Result);
        Accumulators.insert_range(Result->Holders);
      }
    // A result is one too when it is read by another name.
    llvm::SmallPtrSet<const AliasGroup *, 4> Groups;
    std::vector<const Node *> Readers;
    for (const Cell *Each : Accumulators)
      if (const AliasGroup *Group = Land.groupOf(Each);
          Group && Group->HasAliases && Groups.insert(Group).second)
        llvm::append_range(Readers, Group->Readers);
    for (const Node *Each : downstream(Readers, passesOn)) {
      Results.insert(Each);
      Accumulators.insert_range(Each->Holders);
    }
  }

  /// Notes the modes under which the seed is taken: tests of input, which hold for the whole call.
  void startUnder(const Guard *Under) {
    auto IsFixed = [](const Node *Each) {
      return constantOf(Each) || isCondition(root(Each)->Kind) || isFixedInput(root(Each));
    };
    for (; Under; Under = Under->Outer)
      if (llvm::all_of(
              upstream(Under->Condition, [](const Node *Each) { return isCondition(Each->Kind); }),
              IsFixed))
        Modes.push_back({nullptr, Under->Condition, Under->Holds, Under->Site});
  }

private:
  bool isStray(const Node &Value, const Changed &State) const {
    return StrayRule != RuleId::None && !State.IsCombined && !Results.contains(&Value);
  }

  Changed arriving(NumberType Type, Change What) const override {
    double Sign = isUpward(What) ? 1 : -1;
    bool FromLimit = What == Change::LowestToInfinity || What == Change::LargestToInfinity;
    return {FromLimit ? Range::of(Sign * largest(Type)) : Range::finite(Type),
            Range::of(Sign * Infinity)};
  }

  llvm::SmallVector<Change, 2> leaving(const Node &Value, const Cell *Holder,
                                       const Changed &State) override {
    bool IsUp = State.After.mayBePositive();
    bool StoodForIt = isAstronomical(State.Before) &&
                      State.After == Range::of(IsUp ? Infinity : -Infinity) &&
                      State.Before.mayBePositive() == IsUp;
    if (State.Altered && !StoodForIt)
      object(RuleId::ChangesValue, *State.Altered);
    else if (isStray(Value, State) && !Accumulators.contains(Holder) &&
             Land.CalledBy != Callers::InUnit)
      object(StrayRule, Value);
    if (isLimit(State.Before, Value.Type))
      return {IsUp ? Change::LargestToInfinity : Change::LowestToInfinity};
    return {IsUp ? Change::ToPlusInfinity : Change::ToMinusInfinity};
  }

  bool isRuledOut(const Node &From, const Node &User, const Changed &State) const {
    return llvm::all_of(User.Inputs, [&](const Edge &Input) {
      if (Input.From != &From)
        return true;
      const Range Allowed = Land.allowed(&From, User.Kind == Op::Merge ? Input.When : User.Under);
      return Allowed.meet(State.Before).isEmpty() && Allowed.meet(State.After).isEmpty();
    });
  }

  std::optional<Changed> through(const Node &From, const Node &User,
                                 const Changed &State) override {
    Changed Next = State;
    bool IsOtherMode = !isCopy(&User) && llvm::any_of(Modes, [&](const Guard &Mode) {
      return contradict(&Mode, User.Under);
    });
    if (!User.Value && (IsOtherMode || isRuledOut(From, User, State)))
      return std::nullopt;
    Next.IsCombined |= StrayRule == RuleId::None && Land.Folded.contains(&User);
    if (User.Value ? !User.Value->Transformed : isCopy(&User)) {
      Next.Before = convertTo(User.Type, State.Before);
      Next.After = convertTo(User.Type, State.After);
    } else if (StrayRule == RuleId::SharedZero && isStray(From, State) &&
               !Results.contains(&User)) {
      object(StrayRule, User);
      return std::nullopt;
    } else if (User.AsStep) {
      Next = throughStep(From, User, Next);
    } else if (isArithmetic(User.Kind) && isFloating(User.Type) &&
               From.Type != NumberType::Integer) {
      return throughArithmetic(From, User, State);
    } else {
      end(From, User, State);
      return std::nullopt;
    }
    return isUnchanged(Next) ? std::nullopt : std::optional(Next);
  }

  Changed throughStep(const Node &From, const Node &User, Changed State) const {
    State.IsCombined |= Results.contains(&User);
    const Node *Other = User.input(User.input(0) == &From ? 1 : 0);
    // Where the step's result changes, it is the changed value. Only a bound can stop that.
    if (const Constant *Bound = constantOf(Other);
        Bound && !From.Value && !std::isinf(Bound->Value) && !Results.contains(&User)) {
      auto Bounded = [&](const Range &Ours) {
        auto Both = operands(From, User, Ours, [](const Facts &Known) { return Known.Any; });
        return transfer(*User.AsStep, Both[0], Both[1]);
      };
      if (Range After = Bounded(State.After); After != State.After)
        return {Bounded(State.Before), After, State.Altered ? State.Altered : &User, false,
                State.IsCombined};
    }
    return State;
  }

  bool isSetByBuild(const Node &Operand) const {
    for (const Node *Link = &Operand; Link && Link->Value; Link = Link->Value->Inner)
      if (Link->Source && valueVaries(Land.Code, Link->Source->getSourceRange()))
        return true;
    return false;
  }

  std::optional<Changed> throughArithmetic(const Node &From, const Node &User,
                                           const Changed &State) {
    Changed Next = State;
    Next.Before = transfer(User, operands(From, User, State.Before, onFiniteInput));
    Next.After = transfer(User, operands(From, User, State.After, [&](const Facts &Known) {
                            return afterAllFixes(Known.Any, User.Type);
                          }));
    // A constant that another build sets may be anything there.
    if (llvm::any_of(User.Inputs, [&](const Edge &Other) {
          return Other.From != &From && !From.Value && isSetByBuild(*Other.From);
        })) {
      const auto AnyNumber = [&](const Facts &) { return Range::finite(User.Type); };
      Next.Before = transfer(User, operands(From, User, State.Before, AnyNumber));
      Next.After = transfer(User, operands(From, User, State.After, AnyNumber));
    }
    Next.Altered = State.Altered ? State.Altered : &User;
    if (isUnchanged(Next))
      return std::nullopt;
    if (!Next.After.MayBeNan)
      return Next;
    // x - m, or x + -m. An element that has only won a step is no shift.
    bool IsShift = (User.Kind == Op::Subtract
                        ? User.input(1) == &From && !State.After.mayBePositive()
                        : User.Kind == Op::Add && State.Altered && !State.After.mayBeNegative()) &&
                   (StrayRule != RuleId::None || !State.IsCombined) &&
                   Land.reachesExponential(User);
    object(IsShift                  ? RuleId::ShiftElsewhere
           : User.Kind == Op::Other ? RuleId::Unfollowed
                                    : RuleId::MakesNan,
           User);
    return std::nullopt;
  }

  void end(const Node &From, const Node &User, const Changed &State) {
    if (User.Kind == Op::Print) {
      if (State.Altered)
        leaving(From, nullptr, State);
    } else if (User.Kind == Op::IsNan) {
      if (State.Before.MayBeNan)
        object(RuleId::ChangesAnswer, User);
    } else if (User.Kind == Op::IsInfinite || User.Kind == Op::IsFinite) {
      object(RuleId::InfinityTest, User);
    } else if (User.Kind == Op::SignBit) {
      if (!(State.Before.High < 0 && State.After.High < 0) &&
          !(State.Before.Low > 0 && State.After.Low > 0))
        object(RuleId::ChangesAnswer, User);
    } else if (User.Kind == Op::Compare && From.Type != NumberType::Integer) {
      compare(From, User, State);
    } else {
      object(User.Kind == Op::Truncate ? RuleId::Truncated : RuleId::ChangesValue, User);
    }
  }

  void compare(const Node &From, const Node &Test, const Changed &State) {
    const Constant *Bound = constantOf(Test.input(Test.input(0) == &From ? 1 : 0));
    // The code expects the identity, and the fix is what brings it.
    if (Bound && !From.Value && std::isinf(Bound->Value) &&
        State.After == Range::of(Bound->Value) && !State.Altered)
      return;
    auto Answer = [&](const Range &Ours) {
      auto Both = operands(From, Test, Ours, onFiniteInput);
      return Ours.MayBeNan ? std::nullopt : answer(Test.Relation, Both[0], Both[1]);
    };
    std::optional<bool> Before = Answer(State.Before), After = Answer(State.After);
    if (!Before || Before != After)
      object(Before && After && Bound &&
                     (isAstronomical(State.Before) || isLimit(State.Before, From.Type))
                 ? RuleId::TestedSeed
                 : RuleId::ChangesAnswer,
             Test);
  }

  RuleId StrayRule = RuleId::None;
  std::vector<Guard> Modes;
  llvm::DenseSet<const Node *> Results;
  llvm::DenseSet<const Cell *> Accumulators;
};

} // namespace

std::unique_ptr<Walk> infinityWalk(const Terrain &Land) {
  return std::make_unique<InfinityWalk>(Land);
}

static Changed toIdentity(double Seed, Direction Dir) {
  return {Range::of(Seed), Range::of(Dir == Direction::Max ? -Infinity : Infinity)};
}

Consequences followSeed(const Terrain &Land, const Node &Spelling, Direction Dir) {
  auto IsSpelledSo = [&](const Seed &Start) {
    const Node *Link = Start.Value;
    // Another evaluation of it may be where that reduction's result is put.
    while (Link && Link != &Spelling && !(Link->Source && Link->Source == Spelling.Source))
      Link = Link->Value->Inner;
    return Link != nullptr;
  };
  llvm::SmallVector<const Reduction *, 2> Served;
  for (const Reduction &Each : Land.Reductions)
    if (Each.Dir == Dir && llvm::any_of(Each.Seeds, IsSpelledSo))
      Served.push_back(&Each);
  std::optional<SeedKind> Kind = classifySeed(Spelling, Dir);
  InfinityWalk Walker(Land);
  Walker.serve(Served, Kind && standsForIdentity(*Kind));
  Walker.startUnder(Spelling.Under);
  Walker.Origin = Land.Code.place(Spelling);
  Walker.reach(Spelling, toIdentity(Spelling.Value->Value, Dir));
  return Walker.finish();
}

Consequences followHiddenSeed(const Terrain &Land, const Reduction &TheReduction,
                              const Step &Call) {
  InfinityWalk Walker(Land);
  Walker.serve(&TheReduction, /*IsStandIn=*/true);
  double Limit = largest(Call.Result->Type);
  Changed Start = toIdentity(Call.Dir == Direction::Max ? -Limit : Limit, Call.Dir);
  Start.IsCombined = true;
  Walker.reach(*Call.Result, Start);
  Consequences Found = Walker.finish();
  // cuDNN has no empty input, so its limit can only be meant as data.
  for (Objection &Each : Found.Objections)
    if (Each.Rule == RuleId::TestedSeed && Call.Known->Kind == CallKind::DescribedReduction)
      Each.Rule = RuleId::ChangesAnswer;
  return Found;
}

} // namespace infimum
