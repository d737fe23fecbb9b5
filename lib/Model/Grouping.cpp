// Joins steps into reductions, by walking back from each step to what feeds it.
#include "Model/Grouping.h"
#include "Flow/Path.h"
#include "Flow/Transfer.h"
#include "Model/Passes.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include <cmath>

using namespace clang;

namespace infimum {

bool isStaging(const Node &Load) {
  const Cell &Array = *Load.Home;
  if (Array.Where != Space::Local)
    return Array.Where != Space::Global;
  const auto *Owner =
      Array.Declared ? dyn_cast<FunctionDecl>(Array.Declared->getDeclContext()) : nullptr;
  return runsOnDevice(Load.In) && (!Owner || runsOnDevice(Owner));
}

namespace {

/// What reaches the operands of one step unchanged.
struct Sources {
  llvm::SmallSetVector<const Step *, 4> Steps;
  llvm::SmallSetVector<const Node *, 4> Constants;
  llvm::SmallVector<const Node *, 2> Fills; ///< The constants that the output was filled with.
  llvm::SmallSetVector<const Node *, 4> Elements;
  llvm::SmallPtrSet<const Cell *, 4> Accumulators;
  const Node *NanBits = nullptr;
  bool StartsUnseen = false;
  bool Folds = false;
};

llvm::SmallPtrSet<const Cell *, 4> accumulatorsOf(const Step &TheStep) {
  llvm::SmallPtrSet<const Cell *, 4> Cells;
  auto Follow = [](const Node *From, const Node *User) {
    return User->Kind != Op::Load && passesOn(From, User);
  };
  for (const Node *Result : downstream(TheStep.Result, Follow))
    Cells.insert_range(Result->Holders);
  return Cells;
}

// float *peaks = scratch, *sums = scratch + n: a zero stored through one is no seed of the other.
bool isOtherPart(const Node &Store, llvm::ArrayRef<const Node *> Loads) {
  const Constant *Stored = Store.Kind == Op::Store ? Store.input(0)->Value : nullptr;
  return Stored && Stored->Value == 0 && Store.Through && !Loads.empty() &&
         llvm::all_of(Loads, [&](const Node *Load) {
           return Load->Home != Store.Home || (Load->Through && Load->Through != Store.Through);
         });
}

bool isBoundsTest(const Guard *Under) {
  if (!Under || !isa<IfStmt>(Under->Site))
    return false;
  return llvm::any_of(upstream(Under->Condition, isLogicalNode), [](const Node *Test) {
    return Test->Kind == Op::Compare && isOrdering(Test->Relation) && !isFloatOrdering(Test);
  });
}

bool isNanAsBits(const Constant &Integer, NumberType Type) {
  return std::isnan(
      fromBits(Type, Integer.Bits ? Integer.Bits : static_cast<std::int64_t>(Integer.Value)));
}

// The accumulator is loaded from Output, and stored there again.
bool isWrittenBack(const Step &TheStep, const Cell *Output) {
  return llvm::any_of(downstream(TheStep.Result, passesOn), [&](const Node *Result) {
    return llvm::is_contained(Result->Holders, Output);
  });
}

Sources sourcesOf(const Step &TheStep) {
  Sources Found;
  Found.Accumulators = accumulatorsOf(TheStep);
  llvm::SmallVector<const Node *, 2> Starts, Fills, Loads;
  Path ToStep(TheStep.Result->Under);
  // Past an array that is input, a constant is input too. A zero that pads a tile is harmless if
  // the tile is read under a test of its bounds.
  enum Route : std::uint8_t { Direct, FromCheckedTile, FromOutput, FromInput };
  llvm::SetVector<std::pair<const Node *, unsigned>> Reached;
  for (const Edge &Operand : TheStep.Result->Inputs)
    Reached.insert({Operand.From, Direct});
  for (size_t I = 0; I < Reached.size(); ++I) {
    auto [Value, Via] = Reached[I];
    if (Value->Kind == Op::Step) {
      Found.Steps.insert(Value->AsStep);
    } else if (Value->Value) {
      if (TheStep.isAtomic() && Value->Type == NumberType::Integer &&
          isNanAsBits(*Value->Value, TheStep.Result->Type))
        Found.NanBits = Value;
      else if (isFloating(Value->Type) && Via == FromOutput)
        Fills.push_back(Value);
      else if (isFloating(Value->Type) &&
               (Via == Direct || (Via == FromCheckedTile && Value->Value->Value != 0)))
        Found.Constants.insert(Value);
    } else if (Value->Kind == Op::Data && Value->Home && !Value->Opaque &&
               (Value->Home->Accumulates || Found.Accumulators.contains(Value->Home))) {
      // What a buffer held before results were written to it.
      Starts.push_back(Value);
    } else if (!isFlow(Value->Kind)) {
      Found.Elements.insert(Value);
    } else if (!isOtherPart(*Value, Loads)) {
      if (Value->Kind == Op::Load)
        Loads.push_back(Value);
      bool Accumulates = Value->Kind == Op::Load && Found.Accumulators.contains(Value->Home);
      Found.Folds |= (Value->Kind == Op::Lane && Via == Direct) ||
                     (Accumulates && Value->Home->Where == Space::Shared);
      if (Value->Kind == Op::Load && !Accumulates && isBoundsTest(Value->Under))
        Via = std::max<unsigned>(Via, FromCheckedTile);
      if (Value->Kind == Op::Load && !isStaging(*Value))
        Via = std::max<unsigned>(Via, Accumulates ? FromOutput : FromInput);
      for (const Edge &Input : Value->Inputs)
        if (!Input.Stale && !ToStep.excludes(Input.When))
          Reached.insert({Input.From, Via});
    }
  }
  // With nothing else to reduce, the accumulator's content is the data: a reduction in place.
  bool InPlace = Found.Elements.empty() && llvm::all_of(Found.Steps, [&](const Step *Each) {
                   return Each->Result->Id >= TheStep.Result->Id;
                 });
  if (InPlace) {
    Found.Elements.insert_range(Starts);
  } else {
    Found.Constants.insert_range(Fills);
    Found.Fills = Fills;
    Found.StartsUnseen =
        Found.Constants.empty() && llvm::any_of(Starts, [&](const Node *Start) {
          return Found.Accumulators.contains(Start->Home) ||
                 (Start->Home->Where == Space::Global && isWrittenBack(TheStep, Start->Home));
        });
  }
  Found.Folds |= TheStep.Collective || TheStep.Retry ||
                 (Found.Steps.contains(&TheStep) && !isElementwise(TheStep));
  if (std::optional<NodeSet> BaseCases = baseCasesOf(TheStep)) {
    Found.Constants.insert_range(*BaseCases);
    Found.Folds = true;
  }
  if (Found.Folds && TheStep.isWrittenOut() && runsOnDevice(TheStep.In))
    Found.Constants.insert_range(firstLaneValuesOf(TheStep));
  if (TheStep.TruncatingSeed) {
    Found.Constants.insert(TheStep.TruncatingSeed);
    Found.Folds = true;
  }
  return Found;
}

// A step with a finite constant, unless that is an accumulator's first value: m = s; m = max(m, a).
bool hasConstantBound(const Step &TheStep) {
  if (TheStep.Collective)
    return false;
  auto Continues = [&] {
    return llvm::any_of(downstream(TheStep.Result, passesOn), [&](const Node *Result) {
      return llvm::any_of(Result->Users, [&](const Node *User) {
        return User->AsStep && User->AsStep->Dir == TheStep.Dir && User != TheStep.Result;
      });
    });
  };
  return llvm::any_of(TheStep.Result->Inputs, [&](const Edge &Operand) {
    const Constant *Bound = constantOf(Operand.From);
    if (!Bound || !std::isfinite(Bound->Value))
      return false;
    bool Replaced = false;
    llvm::SmallPtrSet<const Cell *, 4> Accumulators = accumulatorsOf(TheStep);
    for (const Node *Link = Operand.From; Link; Link = Link->Value ? Link->Value->Inner : nullptr)
      Replaced |= llvm::any_of(Link->Holders, [&](const Cell *Holder) {
        return Holder->Declared &&
               (llvm::is_contained(TheStep.Result->Holders, Holder) ||
                (isa<VarDecl>(Holder->Declared) && Holder->Where == Space::Register &&
                 Accumulators.contains(Holder)));
      });
    return !Replaced || !Continues();
  });
}

bool implies(const Guard *Path, const Guard &Test) {
  for (; Path; Path = Path->Outer)
    if (Path->Holds == Test.Holds && sameValue(Path->Condition, Test.Condition))
      return true;
  return false;
}

const Node *filterOf(const Step &TheStep, const Node &Start) {
  if (TheStep.Filter && TheStep.Filter->FromMemory)
    return TheStep.Filter;
  auto Between = [](const Guard *From, const Guard *Other) -> const Node * {
    for (; From && !isWithin(Other, From); From = From->Outer)
      if (From->Condition->FromMemory && !isa<ForStmt, WhileStmt>(From->Site) &&
          !implies(Other, *From))
        return From->Condition;
    return nullptr;
  };
  const Guard *Under = TheStep.Result->Under;
  if (const Node *Nested = TheStep.Picks.Then;
      Nested && Nested->Kind == Op::Merge && !Nested->Home && Nested->Id > TheStep.Comparison->Id)
    if (const Guard *Inner = Nested->Inputs.front().When; Inner && Inner->Condition->FromMemory)
      return Inner->Condition;
  const Node *Skipping = Between(Under, Start.Under);
  return Skipping ? Skipping : Between(Start.Under, Under);
}

// What the tests around TheStep let through of the operands that Element arrives by.
Range admittedBy(const Step &TheStep, const Node *Element) {
  Range Admitted;
  for (const Edge &Operand : TheStep.Result->Inputs) {
    Range Allowed = Range::anything();
    for (const Guard *Under = TheStep.Result->Under; Under; Under = Under->Outer)
      Allowed = Allowed.meet(allowedBy(Under->Condition, Under->Holds, Operand.From));
    if (TheStep.Filter && !TheStep.Inverted)
      Allowed = Allowed.meet(allowedBy(TheStep.Filter, true, Operand.From));
    if (upstream(Operand.From, isCopy).contains(Element))
      Admitted = Admitted.join(Allowed);
  }
  return Admitted.isEmpty() ? Range::anything() : Admitted;
}

bool isUnderFloatTest(const Step &TheStep) {
  llvm::SmallVector<const Node *, 4> Tests;
  for (const Guard *Under = TheStep.Result->Under; Under; Under = Under->Outer)
    Tests.push_back(Under->Condition);
  if (TheStep.Filter)
    Tests.push_back(TheStep.Filter);
  return llvm::any_of(upstream(Tests, isLogicalNode), isFloatOrdering);
}

/// \p At is the step that \p Element reaches, or null.
void addElement(Reduction &TheReduction, const Node *Element, const Step *At) {
  const Guard *Under = At ? At->Result->Under : nullptr;
  TheReduction.Elements.push_back(Element);
  // An integer that reaches a step as it is holds the bits of a float.
  Facts Known = isFloating(Element->Type)
                    ? factsUnder(Element, Under)
                    : Facts{Range::anything(), Range::finite(TheReduction.Type),
                            Range::finite(TheReduction.Type), true};
  if (At && isUnderFloatTest(*At)) {
    // Whether a NaN gets there is for the step's own behaviour to say.
    Range Admitted = admittedBy(*At, Element).withNanIf(true);
    for (Range *Each : {&Known.Any, &Known.Finite, &Known.Assumed})
      *Each = Each->meet(Admitted);
  }
  TheReduction.Can = TheReduction.Can.join(Known);
}

void addSeeds(Reduction &TheReduction, const Step &TheStep, const Sources &From) {
  for (const Node *Value : From.Constants) {
    std::optional<SeedKind> Kind = seedKindAt(*Value, TheStep);
    if (!Kind)
      continue;
    if (!TheReduction.Filter)
      TheReduction.Filter = filterOf(TheStep, *Value);
    if (llvm::none_of(TheReduction.Seeds, [&](const Seed &Known) { return Known.Value == Value; }))
      TheReduction.Seeds.push_back({.Kind = *Kind,
                                    .Value = Value,
                                    .FillsOutput = llvm::is_contained(From.Fills, Value),
                                    .Pads = padsPartialResults(*Value)});
  }
}

// min(max(x, lo), hi), or x < lo ? lo : min(x, hi).
void markNestedClamps(const Graph &Flow, std::vector<Reduction> &Reductions,
                      const llvm::DenseMap<const Step *, Sources> &SourcesOf) {
  llvm::DenseMap<const Step *, Reduction *> Owner;
  for (Reduction &Each : Reductions)
    if (Each.Kind != ReductionKind::Fold && Each.Steps.size() == 1)
      Owner[Each.Steps.front()] = &Each;
  for (auto [Outer, TheReduction] : Owner)
    for (const Step *Inner : SourcesOf.at(Outer).Steps)
      if (Reduction *Nested = Owner.lookup(Inner); Nested && Inner->Dir != Outer->Dir)
        TheReduction->Kind = Nested->Kind = ReductionKind::Clamp;
  for (const Choice &Each : Flow.Choices) {
    if (!Each.Then || !Each.Else || !isFloatOrdering(Each.Condition))
      continue;
    for (auto [Side, Other] : {std::pair(Each.Then, Each.Else), std::pair(Each.Else, Each.Then)})
      if (Reduction *Nested = Owner.lookup(Side->AsStep);
          Nested && llvm::any_of(Each.Condition->Inputs, [&](const Edge &Operand) {
            return sameValue(Operand.From, Other);
          }))
        Nested->Kind = ReductionKind::Clamp;
  }
}

// `if (v > best[k]) swap(v, best[k])` in a loop: only the constant that the list starts from
// counts.
void addSortedLists(const llvm::DenseSet<const Step *> &Exchanges, const Graph &Flow,
                    std::vector<Reduction> &Reductions) {
  for (const Step &Each : Flow.Steps) {
    const Cell *List = Exchanges.contains(&Each) ? Each.Picks.Target : nullptr;
    if (!List || List->Where == Space::Register)
      continue;
    Reduction Made;
    for (const Node *Store : Flow.ConstantStores)
      if (const Node *Value = Store->input(0); Store->Home == List && Store->Id < Each.Result->Id &&
                                               isFloating(Value->Type) && Value->Value &&
                                               Each.Dir == Direction::Max &&
                                               classifySeed(*Value, Each.Dir) == SeedKind::Smallest)
        Made.Seeds.push_back({SeedKind::Smallest, Value});
    if (Made.Seeds.empty())
      continue;
    Made.Kind = ReductionKind::Fold;
    Made.Type = Each.Result->Type;
    Made.Steps = {&Each};
    Made.IsList = true;
    // What the list's memory held before the constant was stored is no element.
    for (const Node *Element : upstream({Each.Result->input(0), Each.Result->input(1)}, isCopy))
      if (!isCopy(Element) && !Element->Value && !Element->AsStep && Element->Home != List)
        addElement(Made, Element, &Each);
    Reductions.push_back(std::move(Made));
  }
}

// max(m, x) and max(m, -x) together take in the magnitude of x.
bool takesBothSigns(const Reduction &TheReduction) {
  auto IsNegationOf = [](const Node *A, const Node *B) {
    return A->Kind == Op::Negate && upstream(A->input(0), isCopy).contains(B);
  };
  return TheReduction.Dir == Direction::Max && !TheReduction.Elements.empty() &&
         llvm::all_of(TheReduction.Elements, [&](const Node *A) {
           return llvm::any_of(TheReduction.Elements, [&](const Node *B) {
             return IsNegationOf(A, B) || IsNegationOf(B, A);
           });
         });
}

// `i == 0 || x > m` never looks at the seed, unless a later merge hands it over as an element.
void dropUnreadSeeds(Reduction &TheReduction) {
  const auto *HalfTested = llvm::find_if(llvm::ArrayRef(TheReduction.Steps), [&](const Step *Each) {
    return testsOneSideForEmpty(TheReduction, *Each);
  });
  llvm::erase_if(TheReduction.Seeds, [&](Seed &Start) {
    if (HalfTested == llvm::ArrayRef(TheReduction.Steps).end() || Start.Kind != SeedKind::Zero)
      return true;
    Start.HalfTestedAt = *HalfTested;
    return false;
  });
  TheReduction.IndexSentinels.clear();
}

} // namespace

std::vector<Reduction> groupSteps(const Graph &Flow) {
  llvm::DenseSet<const Step *> Swaps = findExchanges(Flow), Bounded;
  llvm::DenseMap<const Step *, Sources> SourcesOf;
  std::vector<const Step *> Steps;
  for (const Step &Each : Flow.Steps) {
    if (Swaps.contains(&Each))
      continue;
    Steps.push_back(&Each);
    SourcesOf[&Each] = sourcesOf(Each);
    if (hasConstantBound(Each))
      Bounded.insert(&Each);
  }
  auto Joins = [&](const Step *A, const Step *B) {
    return A->Dir == B->Dir && !Bounded.contains(A) && !Bounded.contains(B) && !Swaps.contains(B);
  };
  llvm::EquivalenceClasses<const Step *> Groups;
  for (const Step *Each : Steps) {
    Groups.insert(Each);
    for (const Step *Earlier : SourcesOf[Each].Steps)
      if (Joins(Each, Earlier))
        Groups.unionSets(Earlier, Each);
  }

  llvm::MapVector<const Step *, Reduction> ByLeader;
  for (const Step *Each : Steps) {
    Reduction &TheReduction = ByLeader[Groups.getLeaderValue(Each)];
    const Sources &From = SourcesOf[Each];
    if (TheReduction.Steps.empty()) {
      TheReduction.Dir = Each->Dir;
      TheReduction.Type = Each->Result->Type;
    }
    TheReduction.Steps.push_back(Each);
    for (const Node *Element : From.Elements)
      addElement(TheReduction, Element, Each);
    for (const Step *Earlier : From.Steps)
      if (!Joins(Each, Earlier))
        addElement(TheReduction, Earlier->Result, Each);
    if (From.NanBits)
      TheReduction.NanBits = From.NanBits;
    if (Bounded.contains(Each)) {
      TheReduction.Kind = ReductionKind::Clamp;
      continue;
    }
    if (From.Folds)
      TheReduction.Kind = ReductionKind::Fold;
    TheReduction.StartsUnseen |= From.StartsUnseen;
    addSeeds(TheReduction, *Each, From);
    addIndices(TheReduction, *Each);
  }

  std::vector<Reduction> Reductions;
  for (Reduction &TheReduction : llvm::make_second_range(ByLeader)) {
    if (TheReduction.Kind == ReductionKind::Lone && TheReduction.Steps.size() > 1 &&
        llvm::any_of(TheReduction.Seeds, [](const Seed &Each) {
          return standsForIdentity(Each.Kind) || Each.Kind == SeedKind::Smallest;
        }))
      TheReduction.Kind = ReductionKind::Fold;
    if (TheReduction.Kind != ReductionKind::Fold) {
      for (const Seed &Each : TheReduction.Seeds)
        addElement(TheReduction, Each.Value, nullptr);
      TheReduction.Seeds.clear();
    }
    if (takesBothSigns(TheReduction))
      TheReduction.Can.Assumed = absolute(TheReduction.Can.Assumed);
    if (takesFirst(*TheReduction.Steps.front()))
      dropUnreadSeeds(TheReduction);
    TheReduction.MeasuresError =
        TheReduction.isOfMagnitudes() && llvm::any_of(TheReduction.Elements, isDistance);
    Reductions.push_back(std::move(TheReduction));
  }
  markNestedClamps(Flow, Reductions, SourcesOf);
  addSortedLists(Swaps, Flow, Reductions);
  return Reductions;
}

} // namespace infimum
