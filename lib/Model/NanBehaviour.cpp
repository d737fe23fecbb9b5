// Works out what a step does with NaN, from its own rule and from the tests around it.
#include "Flow/Graph.h"
#include "Flow/KnownCalls.h"
#include "Model/Reduction.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/StmtCXX.h"

namespace infimum {

// `if (isnan(x)) ...` in front of the step, or wrapped around it.
static bool isGuardedByNanTest(const Step &TheStep) {
  llvm::SmallVector<const Node *, 4> Tests;
  for (const Guard *Under = TheStep.Result->Under; Under; Under = Under->Outer)
    Tests.push_back(Under->Condition);

  return llvm::any_of(upstream(Tests, isLogicalNode), [&](const Node *Test) {
    return (Test->Kind == Op::IsNan || Test->Kind == Op::IsInfinite) &&
           llvm::any_of(TheStep.Result->Inputs,
                        [&](const Edge &Operand) {
                          const Node *Value = root(Operand.From);
                          return sameValue(Test->input(0),
                                           Value->Kind == Op::Abs ? Value->input(0) : Value) ||
                                 sameValue(Test->input(0), Value);
                        }) &&
           (Test->Kind == Op::IsNan || TheStep.Result->In == Test->In);
  });
}

// `if (x > 0)` around the step, or beside its comparison, lets no NaN through.
static bool isGuardedByOrdering(const Step &TheStep, const Reduction &TheReduction) {
  llvm::SmallVector<const Node *, 4> Tests;
  for (const Guard *Under = TheStep.Result->Under; Under; Under = Under->Outer)
    if (Under->Holds)
      Tests.push_back(Under->Condition);
  if (TheStep.Filter)
    Tests.push_back(TheStep.Filter);
  return TheReduction.Kind == ReductionKind::Fold && !TheStep.Retry && TheStep.isWrittenOut() &&
         llvm::any_of(upstream(Tests, [](const Node *Each) { return Each->Kind == Op::And; }),
                      [&](const Node *Test) {
                        return isFloatOrdering(Test) &&
                               llvm::any_of(TheStep.Result->Inputs, [&](const Edge &Operand) {
                                 return !TheReduction.Results.contains(Operand.From) &&
                                        sameValue(Test->input(0), Operand.From);
                               });
                      });
}

// `r = max(a, b); if (isnan(a)) r = a;`
static bool isOverruledByNanTest(const Step &TheStep) {
  return llvm::any_of(TheStep.Result->Inputs, [&](const Edge &Operand) {
    return llvm::any_of(downstream(root(Operand.From),
                                   [&](const Node *, const Node *User) {
                                     return User->Kind == Op::Convert || User->Kind == Op::IsNan;
                                   }),
                        [&](const Node *User) {
                          return User->Kind == Op::IsNan && User->In == TheStep.Result->In;
                        });
  });
}

// Whether Store comes before TheStep in every call, as far as loops and bounds let it.
static bool alwaysPrecedes(const Node &Store, const Step &TheStep) {
  const auto IsBound = [](const Node *Test) {
    return isLogicalNode(Test) || (Test->Kind == Op::Compare && isOrdering(Test->Relation));
  };
  for (const Guard *Under = Store.Under; !isWithin(TheStep.Result->Under, Under);
       Under = Under->Outer)
    if (!llvm::isa<clang::CXXForRangeStmt>(Under->Site) &&
        !llvm::all_of(upstream(Under->Condition, isLogicalNode), IsBound))
      return false;
  return true;
}

static llvm::SmallPtrSet<const Cell *, 2> filledBefore(const Step &TheStep,
                                                       const Reduction &TheReduction) {
  llvm::SmallPtrSet<const Cell *, 2> Filled;
  const auto Fills = [&](const Node *From, const Node *User) {
    return passesOn(From, User) && User->Kind != Op::Load &&
           (User->Kind != Op::Store || alwaysPrecedes(*User, TheStep));
  };
  for (const Seed &Start : TheReduction.Seeds)
    for (const Node *Each : Start.FillsOutput ? downstream(Start.Value, Fills) : NodeSet())
      if (Each->Kind == Op::Store)
        Filled.insert(Each->Home);
  return Filled;
}

bool mayKeepNan(const Step &TheStep, const Reduction &TheReduction) {
  const Node *Kept = TheStep.Result->input(0);
  const auto Filled = filledBefore(TheStep, TheReduction);
  if (Filled.empty())
    return Kept->Can.Any.MayBeNan;
  NodeSet Sources;
  Sources.insert(Kept);
  for (size_t Next = 0; Next < Sources.size(); ++Next) {
    const Node *Each = Sources[Next];
    const Step *Earlier = Each->AsStep;
    const bool IsUnderFill = Each->Kind == Op::Data && !Each->Opaque &&
                             Filled.contains(Each->Home) &&
                             !llvm::is_contained(TheReduction.Elements, Each);
    if (!Each->Can.Any.MayBeNan || IsUnderFill)
      continue;
    if (isCopy(Each))
      Sources.insert_range(upstream(Each, isCopy));
    else if (Earlier && Earlier->Rule == NanRule::Compares && Earlier->isWrittenOut() &&
             !Earlier->Collective && !Earlier->TakesFirst)
      Sources.insert(Each->input(0));
    else
      return true;
  }
  return false;
}

NanBehaviour behaviourOf(const Step &TheStep, const Reduction &TheReduction) {
  bool IsOurs = TheStep.Known && TheStep.Known->isRuntime();
  if (TheStep.Rule == NanRule::Tested ||
      (!IsOurs && (isGuardedByNanTest(TheStep) || isOverruledByNanTest(TheStep) ||
                   isGuardedByOrdering(TheStep, TheReduction))))
    return NanBehaviour::Tested;
  if (TheStep.Rule != NanRule::Compares)
    return TheStep.Rule == NanRule::Skips ? NanBehaviour::Skips : NanBehaviour::Propagates;
  const Node *Kept = TheStep.Result->input(0), *Other = TheStep.Result->input(1);
  // Clang's own std::min for HIP had its operands the other way round until Clang 19.
  bool OrderVaries = TheStep.Collective || TheStep.TakesFirst ||
                     (TheStep.Form == StepForm::Call && TheReduction.Kind != ReductionKind::Clamp &&
                      TheStep.In->Function->getASTContext().getLangOpts().HIP);
  if (!mayKeepNan(TheStep, TheReduction) && !(OrderVaries && Other->Can.Any.MayBeNan))
    return NanBehaviour::Skips;
  bool HandsOn = TheReduction.Kind != ReductionKind::Fold && !OrderVaries &&
                 !Other->Can.Any.MayBeNan &&
                 (TheReduction.Kind == ReductionKind::Clamp || !Other->Can.NanUpstream);
  if (TheReduction.Kind == ReductionKind::Lone && Kept->Value && Other->Value)
    return NanBehaviour::ByOrder;
  return HandsOn ? NanBehaviour::Propagates : NanBehaviour::ByOrder;
}

NanPolicy ruleFollowedBy(const Step &TheStep, const Reduction &TheReduction) {
  // What a library's call does depends on its version.
  NanBehaviour Now =
      TheStep.isLibraryCall() && !TheStep.Known->isRuntime() && TheStep.Rule == NanRule::Compares
          ? NanBehaviour::ByOrder
          : behaviourOf(TheStep, TheReduction);
  return Now == NanBehaviour::Skips        ? NanPolicy::Ignore
         : Now == NanBehaviour::Propagates ? NanPolicy::Propagate
                                           : NanPolicy::Auto;
}

} // namespace infimum
