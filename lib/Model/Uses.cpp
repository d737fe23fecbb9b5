// Finds what each reduction's result is there for. Whether a fix is safe is for the walks to say.
#include "Flow/KnownCalls.h"
#include "Model/Passes.h"
#include "Model/Tests.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace infimum {
namespace {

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
  UseFinder(const Graph &Flow, llvm::MutableArrayRef<Reduction> Reductions)
      : Flow(Flow), StepTests(testsOfSteps(Flow)) {
    for (Reduction &Each : Reductions)
      for (const Step *TheStep : Each.Steps)
        Owner[TheStep] = &Each;
  }

  void find(Reduction &TheReduction) {
    llvm::SmallVector<const Node *, 4> Starts;
    for (const Step *TheStep : TheReduction.Steps)
      Starts.push_back(TheStep->Result);
    TheReduction.Results = downstream(Starts, passesOn);
    for (const Node *Result : TheReduction.Results)
      for (const Node *User : Result->Users)
        if (!StepTests.contains(User))
          classify(TheReduction, Result, User);
    for (const Node *Result : TheReduction.Results)
      if (llvm::any_of(Result->Holders, [](const Cell *Holder) {
            return Holder->Unknown || Holder->Where == Space::Global;
          })) {
        noteFirst(TheReduction.Used.Unseen, Result);
        TheReduction.Used.Any = true;
      }
    NodeSet Lingering = lingering(TheReduction);
    findShift(TheReduction, Lingering);
    if (TheReduction.Kind != ReductionKind::Fold)
      return;
    findThresholds(TheReduction);
    findSentinelTest(TheReduction, Lingering);
    findIndexUses(TheReduction);
    findTombstone(TheReduction);
    findTests(Flow, StepTests, TheReduction);
  }

private:
  bool isClamp(const Node *Value) const {
    const Reduction *TheReduction = Owner.lookup(Value->AsStep);
    return TheReduction && TheReduction->Kind != ReductionKind::Fold;
  }

  bool isSwap(const Node *Value) const { return Value->AsStep && !Owner.contains(Value->AsStep); }

  void classify(Reduction &TheReduction, const Node *Result, const Node *User) {
    Uses &Used = TheReduction.Used;
    if (isFlow(User->Kind) || TheReduction.Results.contains(User))
      return;
    Used.Any = true;
    if (User->Kind == Op::Divide && User->input(1) == Result)
      noteFirst(Used.Divisor, User);
    else if (User->Kind == Op::Print)
      noteFirst(Used.Printed, User);
    else if (User->Kind == Op::Escape)
      noteFirst(Used.Unseen, User);
    else if (User->Kind == Op::Subtract && User->input(1) == Result &&
             TheReduction.Dir == Direction::Max && TheReduction.Kind == ReductionKind::Fold &&
             isElement(TheReduction, User->input(0)))
      noteFirst(Used.OwnShift, User);
  }

  // Whether Value is one of the elements again, perhaps scaled as they were.
  static bool isElement(const Reduction &TheReduction, const Node *Value) {
    auto Scales = [&](const Node *Each) {
      return (isCopy(Each) || Each->Kind == Op::Multiply) && !TheReduction.Results.contains(Each);
    };
    NodeSet Sources = upstream(TheReduction.Elements, Scales);
    return llvm::any_of(upstream(Value, Scales), [&](const Node *Each) {
      return Sources.contains(Each) &&
             (Each->Kind == Op::Data ? Each->Home && Each->Home->Where != Space::Register
                                     : llvm::is_contained(TheReduction.Elements, Each));
    });
  }

  // The results, what code out of sight may hand back of them, and what an array may still hold of
  // them after part of it was put to a new use.
  // Keeping a reduction rests on this wider set, so that a wrong guess about reuse does no harm.
  NodeSet lingering(const Reduction &TheReduction) const {
    return downstream(TheReduction.Results.getArrayRef(), [&](const Node *From, const Node *User) {
      if (passesOn(From, User) || isClamp(User) || isSwap(User))
        return true;
      const Node *Replacing = User->Kind == Op::Merge ? User->input(0) : nullptr;
      if (Replacing && Replacing->Kind == Op::Data)
        return true;
      return Replacing && Replacing->Kind == Op::Store && Replacing->Address &&
             llvm::none_of(TheReduction.Results, [&](const Node *Ours) {
               return Ours->Kind == Op::Store && Ours->Home == Replacing->Home && Ours->Address &&
                      sameValue(Ours->Address, Replacing->Address);
             });
    });
  }

  void findShift(Reduction &TheReduction, const NodeSet &Results) {
    auto Carries = [&](const Node *From, const Node *User) {
      return (passesOn(From, User) && !accumulates(From, User)) || isClamp(User) ||
             User->Kind == Op::Multiply || User->Kind == Op::Add || User->Kind == Op::Other ||
             hasVariants(User->Kind) || (User->Kind == Op::Divide && User->input(0) == From) ||
             (User->Kind == Op::Subtract && User->input(0) == From);
    };
    NodeSet Shifts = downstream(Results.getArrayRef(), Carries);
    llvm::SmallVector<const Node *, 4> Differences, Negations;
    // A softmin takes its minimum either way round.
    bool EitherSide =
        TheReduction.Dir == Direction::Min && TheReduction.Kind == ReductionKind::Fold;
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
        if (User->Kind == Op::Add && TheReduction.Kind != ReductionKind::Clamp)
          Differences.push_back(User);
        if (User->Kind == Op::Exp)
          noteFirst(TheReduction.Used.ImpliedLogit, User);
      }
    NodeSet Exponents = downstream(Differences, [&](const Node *From, const Node *User) {
      return Carries(From, User) || User->Kind == Op::Negate;
    });
    for (const Node *Exponent : Exponents)
      for (const Node *User : Exponent->Users)
        if (User->Kind == Op::Exp)
          noteFirst(TheReduction.Used.Shift, User);
    if (!TheReduction.Used.Shift)
      return;
    TheReduction.Used.Masked = findMaskedShift(TheReduction, Differences, StepTests);
    for (const Node *Each : llvm::concat<const Node *const>(Results, Exponents))
      if (isClamp(Each))
        Owner[Each->AsStep]->ClampsShift = true;
  }

  void findThresholds(Reduction &TheReduction) {
    NodeSet Scaled =
        downstream(TheReduction.Results.getArrayRef(), [](const Node *From, const Node *User) {
          return passesOn(From, User) || User->Kind == Op::Multiply || User->Kind == Op::Root ||
                 User->Kind == Op::Abs || (User->Kind == Op::Divide && User->input(0) == From);
        });
    for (const Node *Value : Scaled)
      for (const Node *User : Value->Users) {
        if (User->Kind == Op::Print)
          noteFirst(TheReduction.Used.Printed, User);
        if (User->Kind == Op::Divide && User->input(1) == Value)
          noteFirst(TheReduction.Used.Divisor, User);
        if (isFloatOrdering(User) && !StepTests.contains(User))
          TheReduction.Used.Thresholds.emplace_back(User, User->input(0) == Value ? 0 : 1);
      }
  }

  void findSentinelTest(Reduction &TheReduction, const NodeSet &Results) {
    // CUB gives an empty segment its seed. cuDNN has no empty input for a seed to stand for.
    const Step &First = *TheReduction.Steps.front();
    bool HasHiddenSeed =
        First.Known && First.Known->Kind == CallKind::DeviceCall && !First.Known->isRuntime();
    auto IsSentinel = [&](const Edge &Operand) {
      const Node *Tested = root(Operand.From);
      if (HasHiddenSeed && Tested->Value &&
          Tested->Value->Value ==
              (TheReduction.Dir == Direction::Max ? -1 : 1) * largest(TheReduction.Type))
        return true;
      return llvm::any_of(TheReduction.Seeds, [&](const Seed &Start) {
        bool Matters = Start.Kind != SeedKind::Identity && Start.Kind != SeedKind::Bound &&
                       (standsForIdentity(Start.Kind) || TheReduction.isLikelyNegative());
        return Matters && sameValue(Start.Value, Operand.From);
      });
    };
    for (const Node *Result : Results)
      for (const Node *User : Result->Users) {
        // `m == -FLT_MAX || x > m` is a step's own test, and still depends on the seed.
        bool IsOwn = StepTests.contains(User) && !isEquality(User->Relation);
        // An ordering of a float's bits against zero asks for the sign.
        bool IsOfSign = Result->Type == NumberType::Integer && isOrdering(User->Relation);
        if (User->Kind == Op::Compare && !IsOwn && !IsOfSign &&
            llvm::any_of(User->Inputs, IsSentinel))
          noteFirst(TheReduction.Used.SentinelTest, User);
      }
  }

  void findIndexUses(Reduction &TheReduction) {
    llvm::SmallVector<const Node *, 2> Starts;
    for (const Index &Each : TheReduction.Indices)
      Starts.push_back(Each.Payload->Result);
    if (Starts.empty())
      return;
    for (const Node *Position : downstream(Starts, passesOn))
      for (const Node *User : Position->Users) {
        if (User->Kind != Op::Compare || StepTests.contains(User))
          continue;
        const Constant *Other = constantOf(User->input(User->input(0) == Position ? 1 : 0));
        bool Tests = Other && llvm::any_of(TheReduction.IndexSentinels, [&](const Node *Sentinel) {
                       return Sentinel->Value->Value == Other->Value ||
                              (Sentinel->Value->Value < 0 && Other->Value == 0 &&
                               isOrdering(User->Relation));
                     });
        if (isAssertion(*User))
          continue;
        noteFirst(TheReduction.Used.IndexTest, User);
        if (Tests)
          noteFirst(TheReduction.Used.SentinelTest, User);
      }
    NodeSet Addresses = downstream(Starts, [](const Node *From, const Node *User) {
      return passesOn(From, User) || (isArithmetic(User->Kind) && !isFloating(User->Type));
    });
    for (const Node *Store : Flow.ConstantStores)
      if (Store->Address && Addresses.contains(Store->Address) &&
          loses(*Store->input(0), TheReduction.Dir))
        noteFirst(TheReduction.Used.Tombstone, Store->input(0));
    if (!TheReduction.Used.IndexTest)
      findSubscript(TheReduction, Starts);
  }

  void findSubscript(Reduction &TheReduction, llvm::ArrayRef<const Node *> Positions) const {
    Uses &Used = TheReduction.Used;
    NodeSet Offsets = downstream(Positions, [](const Node *From, const Node *User) {
      // -1 + 1 is a place that may be meant for "none".
      const Constant *Added = User->Kind == Op::Add ? constantOf(User->input(1)) : nullptr;
      return passesOn(From, User) ||
             (!isFloating(User->Type) && !(Added && Added->Value > 0) &&
              llvm::is_contained({Op::Add, Op::Subtract, Op::Multiply}, User->Kind));
    });
    for (const Node *Offset : Offsets)
      for (const Node *User : Offset->Users)
        if (User->Kind == Op::Compare && !StepTests.contains(User) && !isAssertion(*User))
          return noteFirst(Used.IndexTest, User);
    const Node *First = TheReduction.Steps.front()->Result;
    for (const Node &Access : Flow.Nodes)
      if (Access.Address && Offsets.contains(Access.Address) && Access.Id > First->Id) {
        const Node *Test = outcomeTestOver(TheReduction, Access);
        noteFirst(Test ? Used.IndexTest : Used.Subscript, Test ? Test : &Access);
      }
  }

  // A test of the winning value, or of a flag that is set along with it, that Access is under.
  const Node *outcomeTestOver(const Reduction &TheReduction, const Node &Access) const {
    auto IsOutcome = [&](const Node *Value) {
      return TheReduction.Results.contains(Value) ||
             llvm::any_of(TheReduction.Steps, [&](const Step *Each) {
               return llvm::is_contained(
                   llvm::map_range(Each->Payloads, std::mem_fn(&Choice::Result)), Value);
             });
    };
    auto IsPart = [](const Node *Each) {
      return isCopy(Each) || isCondition(Each->Kind) || Each->Kind == Op::Root;
    };
    for (const Guard *Under = Access.Under; Under; Under = Under->Outer)
      if (!StepTests.contains(Under->Condition) &&
          llvm::any_of(upstream(Under->Condition, IsPart), IsOutcome))
        return Under->Condition;
    return nullptr;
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

  static bool loses(const Node &Value, Direction Dir) {
    std::optional<SeedKind> Kind =
        Value.Value && isFloating(Value.Type) ? classifySeed(Value, Dir) : std::nullopt;
    return Kind && standsForIdentity(*Kind);
  }

  // A losing constant that is put among the elements after they were reduced, for the next round.
  void findTombstone(Reduction &TheReduction) {
    llvm::SmallPtrSet<const Cell *, 8> Accumulators;
    for (const Node *Result : TheReduction.Results)
      Accumulators.insert_range(Result->Holders);
    const Node *First = TheReduction.Steps.front()->Result;
    for (const Node *Feeder : upstream({First->input(0), First->input(1)}, isCopy)) {
      const Cell *Input = Feeder->Home;
      if (!Input || Accumulators.contains(Input) || Feeder->Kind == Op::Data)
        continue;
      auto Late = [&](const Node *Value) {
        return Value->Id > First->Id && loses(*Value, TheReduction.Dir) &&
               Value->Under != First->Under;
      };
      if (Feeder->Kind == Op::Merge && Feeder->Inputs.size() == 2)
        for (const Node *Value : upstream(Feeder->input(1), [&](const Node *Each) {
               return isFlow(Each->Kind) && Each->Id > First->Id;
             }))
          if (Late(Value))
            noteFirst(TheReduction.Used.Tombstone, Value);
      if (Feeder->Kind == Op::Load)
        for (const Node *Store : Flow.ConstantStores)
          if (Store->Home == Input && runsOnDevice(Store->In) == runsOnDevice(First->In) &&
              Late(Store->input(0)))
            noteFirst(TheReduction.Used.Tombstone, Store->input(0));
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
