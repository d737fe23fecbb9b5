// Tells the constants that a reduction starts from apart from those that are data.
#include "Flow/Path.h"
#include "Model/Grouping.h"

using namespace clang;

namespace infimum {

// The zero that a sum starts from is no seed. It seems to reach a step when the sum has no terms.
static bool startsSum(const Node &Zero, const Step &TheStep) {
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
static bool replacesElement(const Node &Value, const Step &TheStep) {
  const Guard *Under = Value.Under;
  if (!Under || isWithin(TheStep.Result->Under, Under))
    return false;
  NodeSet Tests = upstream(Under->Condition, isLogicalNode);
  return llvm::all_of(Tests, [](const Node *Test) {
    return isLogicalNode(Test) || Test->Kind == Op::IsNan || Test->Kind == Op::IsInfinite ||
           isFloatOrdering(Test);
  });
}

// `empty ? 0 : -FLT_MAX`: whoever wrote the second knows that zero would be no seed.
static bool isAlternativeToSeed(const Node &Zero, Direction Dir) {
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

// `full[k] ? cover[k] : 0` for both ends of a range. Padding would depend on a position.
static bool isValueOfAbsentElement(const Node &Zero, const Step &TheStep) {
  const Guard *Under = Zero.Under;
  if (!Under || !Under->Condition->FromMemory || isa<ForStmt, WhileStmt>(Under->Site))
    return false;
  return llvm::any_of(downstream(&Zero, passesOn), [&](const Node *Copy) {
    return Copy->Kind == Op::Merge && !Copy->Home &&
           llvm::any_of(Copy->Users, [&](const Node *User) {
             return User->AsStep && User->AsStep->Dir != TheStep.Dir;
           });
  });
}

// `s[t] = t < n ? x[t] : 0`, and then `if (t + d < n)` around the step, which so never meets it.
static bool isKeptOutByBound(const Node &Zero, const Step &TheStep) {
  const auto IsBoundsTest = [](const Node *Test) {
    return Test->Kind == Op::Compare && Test->Relation == Predicate::Less && !isFloatOrdering(Test);
  };
  const Guard *Pads = Zero.Under;
  if (!Pads || Pads->Holds || !IsBoundsTest(Pads->Condition) ||
      constantOf(Pads->Condition->input(1)))
    return false;
  const auto IsRead = [&](const Node *Index) {
    return llvm::any_of(TheStep.Result->Inputs, [&](const Edge &Operand) {
      const Node *Address = root(Operand.From)->Address;
      return Address && sameValue(Address, Index);
    });
  };
  const auto KeepsOut = [&](const Node *Test) {
    return IsBoundsTest(Test) && sameValue(Test->input(1), Pads->Condition->input(1)) &&
           root(Test->input(0))->Kind == Op::Add && IsRead(Test->input(0)) &&
           !sameValue(Test->input(0), Pads->Condition->input(0));
  };
  const auto IsAnd = [](const Node *Each) { return Each->Kind == Op::And; };
  for (const Guard *Under = TheStep.Result->Under; Under; Under = Under->Outer)
    if (Under->Holds && llvm::any_of(upstream(Under->Condition, IsAnd), KeepsOut))
      return true;
  return false;
}

const Node *valueBeforeLoops(const Node *Value) {
  while (Value->Kind == Op::Merge && Value->Home && Value->Home->Where == Space::Register &&
         !Value->Inputs.empty() && Value->input(0)->Id < Value->Id)
    Value = Value->input(0);
  return Value;
}

// Whether Value is what a variable holds, on every path, when the loop around TheStep begins.
static bool isOnlyStart(const Node &Value, const Step &TheStep) {
  return llvm::any_of(TheStep.Result->Inputs, [&](const Edge &Operand) {
    return Operand.From->Kind == Op::Merge && valueBeforeLoops(Operand.From) == &Value &&
           downstream(TheStep.Result, passesOn).contains(Operand.From);
  });
}

std::optional<SeedKind> seedKindAt(const Node &Value, const Step &TheStep) {
  // Its fault is its type, and a fix keeps its value.
  if (&Value == TheStep.TruncatingSeed)
    return SeedKind::Bound;
  std::optional<SeedKind> Kind = classifySeed(Value, TheStep.Dir);
  if (!Kind) {
    // Anything smaller may be a floor or a ceiling.
    constexpr double BeyondAnyBound = 1e9;
    bool IsHuge = std::fabs(Value.Value->Value) >= std::min(BeyondAnyBound, largest(Value.Type));
    if (IsHuge && !TheStep.MayKeepLoser && !TheStep.Uncertain && isOnlyStart(Value, TheStep))
      return SeedKind::Winning;
    return std::nullopt;
  }
  if (replacesElement(Value, TheStep) ||
      (Kind == SeedKind::Zero &&
       (startsSum(Value, TheStep) || isAlternativeToSeed(Value, TheStep.Dir) ||
        isValueOfAbsentElement(Value, TheStep) || isKeptOutByBound(Value, TheStep))))
    return std::nullopt;
  return Kind;
}

bool padsPartialResults(const Node &Value) {
  return llvm::any_of(Value.Users, [](const Node *Join) {
    return Join->Kind == Op::Merge && !Join->Home &&
           llvm::any_of(Join->Inputs, [](const Edge &Arm) {
             const Cell *Array = Arm.From->Kind == Op::Load ? Arm.From->Home : nullptr;
             return Array && Array->Where == Space::Shared && Array->Accumulates;
           });
  });
}

bool takesFirst(const Step &TheStep) {
  // `if (first) m = x; else m = max(m, x);`
  auto IsOtherArm = [&](const Edge &Arm) {
    return Arm.When && Arm.From != TheStep.Result && !isFloatOrdering(Arm.When->Condition) &&
           Arm.When->Condition->Kind != Op::IsNan && !Arm.From->Value &&
           llvm::any_of(TheStep.Result->Inputs,
                        [&](const Edge &Operand) { return sameValue(Operand.From, Arm.From); }) &&
           !downstream(TheStep.Result, passesOn).contains(Arm.From);
  };
  return TheStep.TakesFirst || llvm::any_of(TheStep.Result->Users, [&](const Node *Join) {
           return Join->Kind == Op::Merge && !Join->Home && llvm::any_of(Join->Inputs, IsOtherArm);
         });
}

static bool callsItself(const Step &TheStep) {
  const auto *Call = dyn_cast<CallExpr>(TheStep.Site);
  return Call && llvm::any_of(Call->arguments(), [&](const Expr *Argument) {
           const auto *Inner = dyn_cast<CallExpr>(Argument->IgnoreUnlessSpelledInSource());
           return Inner && declaresSameEntity(Inner->getDirectCallee(), TheStep.In->Function);
         });
}

std::optional<NodeSet> baseCasesOf(const Step &TheStep) {
  if (!callsItself(TheStep))
    return std::nullopt;
  auto IsJoinHere = [&](const Node *Each) {
    return Each->Kind == Op::Merge && Each->In == TheStep.In;
  };
  NodeSet Constants;
  for (const Node *Result :
       downstream(TheStep.Result, [&](const Node *, const Node *User) { return IsJoinHere(User); }))
    if (llvm::is_contained(Result->Holders, TheStep.In->Result))
      for (const Node *Other : upstream(Result, IsJoinHere))
        if (Other->Value)
          Constants.insert(Other);
  return Constants;
}

NodeSet firstLaneValuesOf(const Step &TheStep) {
  NodeSet Limits;
  for (const Node *Shifted : downstream(TheStep.Result, passesOn)) {
    if (Shifted->Kind != Op::Lane)
      continue;
    for (const Node *Join : Shifted->Users)
      for (const Edge &Arm : Join->Inputs)
        if (Join->Kind == Op::Merge && Arm.When && !Arm.When->Condition->FromMemory &&
            Arm.From->Value && classifySeed(*Arm.From, TheStep.Dir) == SeedKind::Limit)
          Limits.insert(Arm.From);
  }
  return Limits;
}

} // namespace infimum
