// Walks forward from each reduction to everything that uses its result.
#include "Flow/KnownCalls.h"
#include "Model/Reduction.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace infimum {
namespace {

using NodeSet = llvm::SetVector<const Node *>;

void noteFirst(const Node *&Slot, const Node *Use) {
  if (!Slot)
    Slot = Use;
}

// Whether User carries From into the next round of a sum, where From is one term of many.
bool accumulates(const Node *From, const Node *User) {
  return User->Kind == Op::Merge && User->Home && User->Home->Where == Space::Register &&
         From->Kind == Op::Add && From->Id > User->Id;
}

class UseFinder {
public:
  UseFinder(const Graph &Flow, llvm::MutableArrayRef<Reduction> Reductions) : Flow(Flow) {
    for (Reduction &Each : Reductions)
      for (const Step *Combine : Each.Steps)
        Owner[Combine] = &Each;
    llvm::SmallVector<const Node *, 8> Conditions;
    for (const Step &Combine : Flow.Steps) {
      for (const Node *Test : {Combine.Picks.Condition, Combine.Comparison})
        if (Test)
          Conditions.push_back(Test);
      for (const Choice &Rider : Combine.Riders)
        if (Rider.Condition)
          Conditions.push_back(Rider.Condition);
    }
    StepTests = upstream(Conditions, isLogical);
  }

  void find(Reduction &Whole) {
    llvm::SmallVector<const Node *, 4> Starts;
    for (const Step *Combine : Whole.Steps)
      Starts.push_back(Combine->Result);
    Whole.Results = downstream(Starts, passesOn);
    for (const Node *Result : Whole.Results)
      for (const Node *User : Result->Users)
        if (!StepTests.contains(User))
          classify(Whole, Result, User);
    for (const Node *Result : Whole.Results)
      if (llvm::any_of(Result->Holders, [](const Cell *Holder) {
            return Holder->Unknown || Holder->Where == Space::Global;
          })) {
        noteFirst(Whole.Used.Unseen, Result);
        Whole.Used.Any = true;
      }
    NodeSet Lingering = lingering(Whole);
    findShift(Whole, Lingering);
    if (Whole.Is != Reduction::Kind::Fold)
      return;
    findThresholds(Whole);
    findSentinelTest(Whole, Lingering);
    findIndexUses(Whole);
    findTombstone(Whole);
  }

private:
  bool isClamp(const Node *Value) const {
    const Reduction *Whole = Owner.lookup(Value->Combine);
    return Whole && Whole->Is != Reduction::Kind::Fold;
  }

  bool isSwap(const Node *Value) const { return Value->Combine && !Owner.contains(Value->Combine); }

  void classify(Reduction &Whole, const Node *Result, const Node *User) {
    Uses &Used = Whole.Used;
    if (isFlow(User->Kind) || Whole.Results.contains(User))
      return;
    Used.Any = true;
    const Node *Other = User->input(User->Inputs.size() == 2 && User->input(0) == Result ? 1 : 0);
    bool WithData = !constantOf(Other) && !Whole.Results.contains(Other);
    switch (User->Kind) {
    case Op::Subtract:
      // max - min is a range, which an infinity does not make worse.
      if (User->input(1) == Result && WithData && root(Other)->Kind == Op::Load && !isResult(Other))
        noteFirst(Used.Subtracted, User);
      break;
    case Op::Multiply:
      if (WithData)
        noteFirst(Used.Scaled, User);
      break;
    case Op::Divide:
      if (User->input(1) == Result)
        noteFirst(Used.Divisor, User);
      else if (WithData)
        noteFirst(Used.Scaled, User);
      break;
    case Op::Truncate:
      noteFirst(Used.Truncated, User);
      break;
    case Op::IsInfinite:
      noteFirst(Used.InfinityTest, User);
      break;
    case Op::Compare:
      if (BinaryOperator::isEqualityOp(User->Relation) && WithData &&
          llvm::any_of(upstream(Other, isCopy), [&](const Node *Source) {
            return llvm::is_contained(Whole.Elements, Source);
          }))
        noteFirst(Used.Lookup, User);
      break;
    case Op::Print:
      noteFirst(Used.Printed, User);
      break;
    case Op::Escape:
      noteFirst(Used.Unseen, User);
      break;
    case Op::Hidden:
      noteFirst(Used.Hidden, User);
      break;
    default:
      break;
    }
  }

  static bool isResult(const Node *Value) {
    return llvm::any_of(upstream(Value, isCopy),
                        [](const Node *Source) { return Source->Kind == Op::Step; });
  }

  // The results, what code out of sight may hand back of them, and what an array may still hold of
  // them after part of it was put to a new use.
  // Keeping a reduction rests on this wider set, so that a wrong guess about reuse does no harm.
  NodeSet lingering(const Reduction &Whole) const {
    return downstream(Whole.Results.getArrayRef(), [&](const Node *From, const Node *User) {
      if (passesOn(From, User) || isClamp(User) || isSwap(User))
        return true;
      const Node *Replacing = User->Kind == Op::Merge ? User->input(0) : nullptr;
      if (Replacing && Replacing->Kind == Op::Data)
        return true;
      return Replacing && Replacing->Kind == Op::Store && Replacing->Address &&
             llvm::none_of(Whole.Results, [&](const Node *Ours) {
               return Ours->Kind == Op::Store && Ours->Home == Replacing->Home && Ours->Address &&
                      sameValue(Ours->Address, Replacing->Address);
             });
    });
  }

  void findShift(Reduction &Whole, const NodeSet &Results) {
    auto Carries = [&](const Node *From, const Node *User) {
      return (passesOn(From, User) && !accumulates(From, User)) || isClamp(User) ||
             User->Kind == Op::Multiply || User->Kind == Op::Add || User->Kind == Op::Other ||
             (User->Kind == Op::Divide && User->input(0) == From) ||
             (User->Kind == Op::Subtract && User->input(0) == From);
    };
    NodeSet Shifts = downstream(Results.getArrayRef(), Carries);
    llvm::SmallVector<const Node *, 4> Differences, Negations;
    // A softmin takes its minimum either way round.
    bool EitherSide = Whole.Way == Direction::Min && Whole.Is == Reduction::Kind::Fold;
    for (const Node *Shift : Shifts)
      for (const Node *User : Shift->Users) {
        bool Subtracts = User->Kind == Op::Subtract && (User->input(1) == Shift || EitherSide);
        if (User->Kind == Op::Negate || (Subtracts && constantOf(User->input(0))))
          Negations.push_back(User);
        else if (Subtracts)
          Differences.push_back(User);
      }
    // x * scale + -m * scale is a difference too. exp(-m) alone, as in a sigmoid, is none.
    auto Scales = [](const Node *From, const Node *User) {
      return passesOn(From, User) || User->Kind == Op::Multiply;
    };
    for (const Node *Negated : downstream(Negations, Scales))
      for (const Node *User : Negated->Users) {
        if (User->Kind == Op::Add && Whole.Is != Reduction::Kind::Clamp)
          Differences.push_back(User);
        if (User->Kind == Op::Exp)
          noteFirst(Whole.Used.ImpliedLogit, User);
      }
    NodeSet Exponents = downstream(Differences, [&](const Node *From, const Node *User) {
      return Carries(From, User) || User->Kind == Op::Negate;
    });
    for (const Node *Exponent : Exponents)
      for (const Node *User : Exponent->Users)
        if (User->Kind == Op::Exp)
          noteFirst(Whole.Used.Shift, User);
    if (!Whole.Used.Shift)
      return;
    for (const Node *Each : llvm::concat<const Node *const>(Results, Exponents))
      if (isClamp(Each))
        Owner[Each->Combine]->ClampsShift = true;
  }

  void findThresholds(Reduction &Whole) {
    NodeSet Scaled =
        downstream(Whole.Results.getArrayRef(), [](const Node *From, const Node *User) {
          return passesOn(From, User) || User->Kind == Op::Multiply || User->Kind == Op::Root ||
                 User->Kind == Op::Abs || (User->Kind == Op::Divide && User->input(0) == From);
        });
    for (const Node *Value : Scaled)
      for (const Node *User : Value->Users) {
        if (User->Kind == Op::Print)
          noteFirst(Whole.Used.Printed, User);
        if (User->Kind == Op::Divide && User->input(1) == Value)
          noteFirst(Whole.Used.Divisor, User);
        if (isFloatOrdering(User) && !StepTests.contains(User))
          Whole.Used.Thresholds.emplace_back(User, User->input(0) == Value ? 0 : 1);
      }
  }

  void findSentinelTest(Reduction &Whole, const NodeSet &Results) {
    // CUB gives an empty segment its seed. cuDNN has no empty input for a seed to stand for.
    const Step &First = *Whole.Steps.front();
    bool HasHiddenSeed =
        First.Known && First.Known->Does == Role::DeviceCall && !First.Known->isRuntime();
    auto IsSentinel = [&](const Edge &Operand) {
      const Node *Tested = root(Operand.From);
      if (HasHiddenSeed && Tested->Value &&
          Tested->Value->Value == (Whole.Way == Direction::Max ? -1 : 1) * largest(Whole.Type))
        return true;
      return llvm::any_of(Whole.Seeds, [&](const Seed &Start) {
        bool Matters = Start.Is != Seed::Kind::Identity && Start.Is != Seed::Kind::Bound &&
                       (Start.Is <= Seed::Kind::HandPicked || Whole.mayBeNegative());
        return Matters && sameValue(Start.Value, Operand.From);
      });
    };
    for (const Node *Result : Results)
      for (const Node *User : Result->Users) {
        // `m == -FLT_MAX || x > m` is a step's own test, and still depends on the seed.
        bool IsOwn = StepTests.contains(User) && !BinaryOperator::isEqualityOp(User->Relation);
        if (User->Kind == Op::Compare && !IsOwn && llvm::any_of(User->Inputs, IsSentinel))
          noteFirst(Whole.Used.SentinelTest, User);
      }
  }

  void findIndexUses(Reduction &Whole) {
    llvm::SmallVector<const Node *, 2> Starts;
    for (const Index &Each : Whole.Indices)
      Starts.push_back(Each.Rider->Result);
    if (Starts.empty())
      return;
    for (const Node *Position : downstream(Starts, passesOn))
      for (const Node *User : Position->Users) {
        if (User->Kind != Op::Compare || StepTests.contains(User))
          continue;
        const Constant *Other = constantOf(User->input(User->input(0) == Position ? 1 : 0));
        bool Tests = Other && llvm::any_of(Whole.IndexSentinels, [&](const Node *Sentinel) {
                       return Sentinel->Value->Value == Other->Value ||
                              (Sentinel->Value->Value < 0 && Other->Value == 0 &&
                               BinaryOperator::isRelationalOp(User->Relation));
                     });
        if (Tests && !isAssertion(*User))
          noteFirst(Whole.Used.SentinelTest, User);
      }
    NodeSet Addresses = downstream(Starts, [](const Node *From, const Node *User) {
      return passesOn(From, User) || (isArithmetic(User->Kind) && !isFloating(User->Type));
    });
    for (const Node *Store : Flow.ConstantStores)
      if (Store->Address && Addresses.contains(Store->Address) &&
          loses(*Store->input(0), Whole.Way))
        noteFirst(Whole.Used.Tombstone, Store->input(0));
  }

  // An assertion says that the sentinel must not come out, not that it means something.
  static bool isAssertion(const Node &Test) {
    if (!Test.Source || !Test.In || !Test.Source->getExprLoc().isMacroID())
      return false;
    const ASTContext &Context = Test.In->Function->getASTContext();
    return Lexer::getImmediateMacroName(Test.Source->getExprLoc(), Context.getSourceManager(),
                                        Context.getLangOpts())
        .contains_insensitive("assert");
  }

  static bool loses(const Node &Value, Direction Way) {
    std::optional<Seed::Kind> Kind =
        Value.Value && isFloating(Value.Type) ? classifySeed(Value, Way) : std::nullopt;
    return Kind && *Kind <= Seed::Kind::HandPicked;
  }

  // A losing constant that is put among the elements after they were reduced, for the next round.
  void findTombstone(Reduction &Whole) {
    llvm::SmallPtrSet<const Cell *, 8> Accumulators;
    for (const Node *Result : Whole.Results)
      Accumulators.insert_range(Result->Holders);
    const Node *First = Whole.Steps.front()->Result;
    for (const Node *Feeder : upstream({First->input(0), First->input(1)}, isCopy)) {
      const Cell *Input = Feeder->Home;
      if (!Input || Accumulators.contains(Input) || Feeder->Kind == Op::Data)
        continue;
      auto Late = [&](const Node *Value) {
        return Value->Id > First->Id && loses(*Value, Whole.Way) && Value->Under != First->Under;
      };
      if (Feeder->Kind == Op::Merge && Feeder->Inputs.size() == 2)
        for (const Node *Value : upstream(Feeder->input(1), [&](const Node *Each) {
               return isFlow(Each->Kind) && Each->Id > First->Id;
             }))
          if (Late(Value))
            noteFirst(Whole.Used.Tombstone, Value);
      if (Feeder->Kind == Op::Load)
        for (const Node *Store : Flow.ConstantStores)
          if (Store->Home == Input && runsOnDevice(Store->In) == runsOnDevice(First->In) &&
              Late(Store->input(0)))
            noteFirst(Whole.Used.Tombstone, Store->input(0));
    }
  }

  const Graph &Flow;
  llvm::DenseMap<const Step *, Reduction *> Owner;
  /// The tests that are part of some step, and so no use of a result.
  NodeSet StepTests;
};

} // namespace

void findUses(const Graph &Flow, llvm::MutableArrayRef<Reduction> Reductions) {
  UseFinder Finder(Flow, Reductions);
  for (Reduction &Each : Reductions)
    Finder.find(Each);
}

} // namespace infimum
