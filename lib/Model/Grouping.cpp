// Joins steps into reductions, by walking back from each step to what feeds it.
#include "Flow/Transfer.h"
#include "Model/Passes.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include <cmath>

using namespace clang;

namespace infimum {
namespace {

/// What reaches the operands of one step unchanged.
struct Sources {
  llvm::SmallSetVector<const Step *, 4> Steps;
  llvm::SmallSetVector<const Node *, 4> Constants;
  llvm::SmallSetVector<const Node *, 4> Elements;
  llvm::SmallPtrSet<const Cell *, 4> Accumulators;
  const Node *NanBits = nullptr;
  bool StartsUnseen = false;
  bool Folds = false;
};

bool isStaging(const Node &Load) {
  const Cell &Array = *Load.Home;
  if (Array.Where != Space::Local)
    return Array.Where != Space::Global;
  const auto *Owner =
      Array.Declared ? dyn_cast<FunctionDecl>(Array.Declared->getDeclContext()) : nullptr;
  return runsOnDevice(Load.In) && (!Owner || runsOnDevice(Owner));
}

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
  // Past an array that is input, a constant is input too. A zero that pads a tile is harmless if
  // the tile is read under a test of its bounds.
  enum Path : std::uint8_t { Direct, FromCheckedTile, FromOutput, FromInput };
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
        if (!Input.Stale && !contradict(Input.When, TheStep.Result->Under))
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
    Found.StartsUnseen =
        Found.Constants.empty() && llvm::any_of(Starts, [&](const Node *Start) {
          return Found.Accumulators.contains(Start->Home) ||
                 (Start->Home->Where == Space::Global && isWrittenBack(TheStep, Start->Home));
        });
  }
  // x[i] = max(x[i], y[i]) meets its own result only because all of x is one cell.
  const Node *A = root(TheStep.Result->input(0)), *B = root(TheStep.Result->input(1));
  bool Elementwise = A->Kind == Op::Load && B->Kind == Op::Load && A->Address && B->Address &&
                     A->Home != B->Home && A->Home->Where == Space::Global &&
                     B->Home->Where == Space::Global && sameValue(A->Address, B->Address);
  Found.Folds |=
      TheStep.Collective || TheStep.Retry || (Found.Steps.contains(&TheStep) && !Elementwise);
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
    for (const Node *Link = Operand.From; Link; Link = Link->Value ? Link->Value->Inner : nullptr)
      Replaced |= llvm::any_of(Link->Holders, [&](const Cell *Holder) {
        return Holder->Declared && llvm::is_contained(TheStep.Result->Holders, Holder);
      });
    return !Replaced || !Continues();
  });
}

// The zero that a sum starts from is no seed. It seems to reach a step when the sum has no terms.
bool startsSum(const Node &Zero, const Step &TheStep) {
  NodeSet Results = downstream(TheStep.Result, passesOn);
  return llvm::any_of(downstream(&Zero, passesOn), [&](const Node *Copy) {
    return llvm::any_of(Copy->Users, [&](const Node *Sum) {
      bool AddsToResult = Results.contains(Copy) && Sum->Id > TheStep.Result->Id &&
                          !contradict(Sum->Under, TheStep.Result->Under);
      return (Sum->Kind == Op::Add || Sum->Kind == Op::Subtract) && !AddsToResult;
    });
  });
}

// isnan(x) ? -FLT_MAX : x, or x < threshold ? 0 : x, changes an element.
bool replacesElement(const Node &Value, const Step &TheStep) {
  const Guard *Under = Value.Under;
  if (!Under || isWithin(TheStep.Result->Under, Under))
    return false;
  const Node *Test = Under->Condition;
  return Test->Kind == Op::IsNan || Test->Kind == Op::IsInfinite || isFloatOrdering(Test);
}

// `empty ? 0 : -FLT_MAX`: whoever wrote the second knows that zero would be no seed.
bool isAlternativeToSeed(const Node &Zero, Direction Dir) {
  return llvm::any_of(Zero.Users,
                      [&](const Node *Join) {
                        return Join->Kind == Op::Merge && !Join->Home &&
                               llvm::any_of(Join->Inputs, [&](const Edge &Other) {
                                 const Node *Value = Other.From;
                                 std::optional<SeedKind> Kind = Value->Value && Other.When
                                                                    ? classifySeed(*Value, Dir)
                                                                    : std::nullopt;
                                 return Kind && standsForIdentity(*Kind);
                               });
                      }) ||
         llvm::any_of(Zero.Value->Derived,
                      [&](const Node *Same) { return isAlternativeToSeed(*Same, Dir); });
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

void addElement(Reduction &TheReduction, const Node *Element, const Guard *Under) {
  TheReduction.Elements.push_back(Element);
  // An integer that reaches a step as it is holds the bits of a float.
  Facts Known = isFloating(Element->Type)
                    ? factsUnder(Element, Under)
                    : Facts{Range::anything(), Range::finite(TheReduction.Type),
                            Range::finite(TheReduction.Type), true};
  TheReduction.Can = TheReduction.Can.join(Known);
}

void addSeeds(Reduction &TheReduction, const Step &TheStep, const Sources &From) {
  for (const Node *Value : From.Constants) {
    std::optional<SeedKind> Kind = classifySeed(*Value, TheReduction.Dir);
    if (!Kind || replacesElement(*Value, TheStep) ||
        (Kind == SeedKind::Zero &&
         (startsSum(*Value, TheStep) || isAlternativeToSeed(*Value, TheReduction.Dir))))
      continue;
    if (!TheReduction.Filter)
      TheReduction.Filter = filterOf(TheStep, *Value);
    if (llvm::none_of(TheReduction.Seeds, [&](const Seed &Known) { return Known.Value == Value; }))
      TheReduction.Seeds.push_back({*Kind, Value});
  }
}

bool isIndex(const Choice &Payload) {
  const Cell *Target = Payload.Target;
  bool IsFlag = (Target && !Target->Type.isNull() && Target->Type->isBooleanType()) ||
                (Payload.Then && Payload.Then->Value);
  if (IsFlag)
    return false;
  return llvm::any_of(std::array{Payload.Then, Payload.Else}, [&](const Node *Side) {
    const Node *Before = Side == Payload.Then ? Payload.Else : Payload.Then;
    if (!Side || (Side->Type != NumberType::Integer && Side->Kind != Op::Widen))
      return false;
    bool Counts =
        Before && isArithmetic(Side->Kind) && !Side->Inputs.empty() && Side->input(0) == Before;
    bool IsOld = Side->Kind == Op::Merge && Side->Home == Target;
    return !Side->Value && !Counts && !IsOld;
  });
}

void addIndices(Reduction &TheReduction, const Step &TheStep) {
  for (const Choice &Payload : TheStep.Payloads) {
    if (TheStep.Retry || !isIndex(Payload))
      continue;
    TheReduction.Indices.push_back({&TheStep, &Payload});
    llvm::SmallVector<const Node *, 2> Sides;
    llvm::copy_if(std::array{Payload.Then, Payload.Else}, std::back_inserter(Sides),
                  std::identity());
    auto Copies = [](const Node *Value) {
      return isFlow(Value->Kind) && (Value->Kind != Op::Load || isStaging(*Value));
    };
    for (const Node *Start : upstream(Sides, Copies))
      if (Start->Value && (Start->Value->Value < 0 || Start->Value->Value >= INT32_MAX) &&
          !llvm::is_contained(TheReduction.IndexSentinels, Start))
        TheReduction.IndexSentinels.push_back(Start);
  }
}

bool isDistance(const Node *Value, unsigned Depth = 4) {
  Value = root(Value);
  auto IsDifference = [](const Node *Operand) {
    for (Operand = root(Operand); Operand->Kind == Op::Divide;)
      Operand = root(Operand->input(0));
    return Operand->Kind == Op::Subtract && !constantOf(Operand->input(0)) &&
           !constantOf(Operand->input(1));
  };
  if (Value->Kind == Op::Abs ||
      (Value->Kind == Op::Multiply && sameValue(Value->input(0), Value->input(1))))
    return IsDifference(Value->input(0));
  bool Scales = Value->Kind == Op::Divide || Value->Kind == Op::Multiply || Value->Kind == Op::Root;
  return Scales && Depth > 0 && isDistance(Value->input(0), Depth - 1);
}

// if (a > b) { t = a; a = b; b = t; } is a minimum and a maximum at once: part of a sort. So are
// two conditional operators on one flag.
llvm::DenseSet<const Step *> findSwaps(const Graph &Flow) {
  llvm::DenseMap<const Node *, const Step *> ByComparison;
  llvm::DenseSet<const Step *> Swaps;
  for (const Step &Each : Flow.Steps) {
    const Step *First =
        Each.Comparison ? ByComparison.try_emplace(Each.Comparison, &Each).first->second : nullptr;
    if (First && First->Dir != Each.Dir && First->In == Each.In)
      Swaps.insert_range(std::array{First, &Each});
  }
  return Swaps;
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

} // namespace

std::vector<Reduction> groupSteps(const Graph &Flow) {
  llvm::DenseSet<const Step *> Swaps = findSwaps(Flow), Bounded;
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
      addElement(TheReduction, Element, Each->Result->Under);
    for (const Step *Earlier : From.Steps)
      if (!Joins(Each, Earlier))
        addElement(TheReduction, Earlier->Result, Each->Result->Under);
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
        llvm::any_of(TheReduction.Seeds,
                     [](const Seed &Each) { return standsForIdentity(Each.Kind); }))
      TheReduction.Kind = ReductionKind::Fold;
    if (TheReduction.Kind != ReductionKind::Fold) {
      for (const Seed &Each : TheReduction.Seeds)
        addElement(TheReduction, Each.Value, nullptr);
      TheReduction.Seeds.clear();
    }
    // `i == 0 || x > m` never looks at the seed.
    if (TheReduction.Steps.front()->TakesFirst) {
      TheReduction.Seeds.clear();
      TheReduction.IndexSentinels.clear();
    }
    TheReduction.MeasuresError =
        TheReduction.Dir == Direction::Max && !TheReduction.isLikelyNegative() &&
        llvm::any_of(TheReduction.Elements, [](const Node *Each) { return isDistance(Each); });
    Reductions.push_back(std::move(TheReduction));
  }
  markNestedClamps(Flow, Reductions, SourcesOf);
  return Reductions;
}

} // namespace infimum
