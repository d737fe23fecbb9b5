#include "Model/Tests.h"
#include "Flow/Syntax.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace infimum {

// An empty result of such a reduction is infinite, so a test for finiteness may be about that.
static bool mayStartInfinite(const Reduction &TheReduction) {
  return TheReduction.StartsUnseen || llvm::any_of(TheReduction.Seeds, [](const Seed &Start) {
           return Start.Kind == SeedKind::Identity;
         });
}

// Whether the elements, or what they are made from, come to a node that Accepts, other than by way
// of the reduction.
static bool bypassTo(const Reduction &TheReduction, llvm::ArrayRef<const Node *> Starts,
                     llvm::function_ref<bool(const Node *)> Accepts) {
  NodeSet Reached = downstream(Starts, [&](const Node *From, const Node *User) {
    return isFloating(From->Type) && !TheReduction.Results.contains(User);
  });
  return llvm::any_of(Reached, Accepts);
}

// The data are tested one by one, so the result does not have to show their NaN.
static bool testsDataForNan(const Reduction &TheReduction) {
  NodeSet Sources =
      upstream(TheReduction.Elements, [](const Node *Each) { return isFloating(Each->Type); });
  Sources.remove_if([](const Node *Each) { return !isFloating(Each->Type); });
  return bypassTo(TheReduction, Sources.getArrayRef(), [](const Node *Each) {
    return Each->Kind == Op::IsNan || Each->Kind == Op::IsFinite;
  });
}

// A partial result that is tested on its way into a later step is no report to anyone.
static bool isFinal(const Reduction &TheReduction, const Node &Test) {
  return llvm::all_of(TheReduction.Steps,
                      [&](const Step *Each) { return Each->Result->Id < Test.Id; });
}

static bool isNanTest(const Reduction &TheReduction, const Node &Test) {
  bool Asks =
      Test.Kind == Op::IsNan || (Test.Kind == Op::IsFinite && !mayStartInfinite(TheReduction));
  return Asks && isFinal(TheReduction, Test) && !TheReduction.Used.Shift &&
         llvm::none_of(TheReduction.Seeds,
                       [](const Seed &Start) { return Start.Kind == SeedKind::Nan; }) &&
         !testsDataForNan(TheReduction);
}

// `m == FLT_MIN` after a start from -FLT_MAX, or `m == -FLT_MAX` after one from -1e30f. A test for
// the identity comes right with the seed's own fix.
static bool isStrayTest(const Reduction &TheReduction, const Node &Test) {
  if (Test.Kind != Op::Compare || !isEquality(Test.Relation) || TheReduction.Seeds.empty() ||
      TheReduction.Used.Shift || TheReduction.Used.SentinelTest || TheReduction.StartsUnseen)
    return false;
  return llvm::any_of(Test.Inputs, [&](const Edge &Operand) {
    const Node *Named = root(Operand.From);
    if (!Named->Value || !isFloating(Named->Type) || std::isinf(Named->Value->Value))
      return false;
    double Value = Named->Value->Value;
    bool IsSmallest = Value > 0 && classifySeed(*Named, TheReduction.Dir) == SeedKind::Smallest;
    return llvm::all_of(TheReduction.Seeds, [&](const Seed &Start) {
      double First = Start.constant().Value;
      bool IsBeyond = TheReduction.Dir == Direction::Max ? Value < First : Value > First;
      return standsForIdentity(Start.Kind) && (IsSmallest || IsBeyond);
    });
  });
}

static bool stops(const Stmt *Branch) {
  return Branch && contains(Branch, [](const Stmt *Each) {
           const auto *Call = dyn_cast<CallExpr>(Each);
           const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
           return isa<BreakStmt, CXXThrowExpr>(Each) || (Callee && Callee->isNoReturn());
         });
}

// Whether host code ends a loop, or the program, by what Test says.
static bool isAlarm(const Graph &Flow, const Node &Test) {
  auto Decides = [&](const Node *Condition) {
    return upstream(Condition, [](const Node *Each) { return isLogicalNode(Each) || isCopy(Each); })
        .contains(&Test);
  };
  if (runsOnDevice(Test.In))
    return false;
  for (const auto &Conditions : llvm::make_second_range(Flow.LoopTests))
    if (llvm::any_of(Conditions, Decides))
      return true;
  return llvm::any_of(Flow.Guards, [&](const Guard &Each) {
    const auto *If = dyn_cast<IfStmt>(Each.Site);
    const auto *Assertion = dyn_cast<ConditionalOperator>(Each.Site);
    return Each.Condition->Id >= Test.Id && (If || Assertion) && Decides(Each.Condition) &&
           (If ? stops(If->getThen()) || stops(If->getElse()) : stops(Assertion));
  });
}

static bool replacesWinner(const Graph &Flow, const Reduction &TheReduction) {
  llvm::SmallVector<const Node *, 2> Places;
  for (const Step *Each : TheReduction.Steps)
    for (const Choice &Payload : Each->Payloads)
      Places.push_back(Payload.Result);
  llvm::erase(Places, nullptr);
  const NodeSet Addresses = downstream(Places, [](const Node *, const Node *User) {
    return User->Type == NumberType::Integer && User->Kind != Op::Load && !isCondition(User->Kind);
  });
  return !Addresses.empty() && llvm::any_of(Flow.Nodes, [&](const Node &Each) {
    return Each.Kind == Op::Store && Addresses.contains(Each.Address);
  });
}

void findTests(const Graph &Flow, const NodeSet &StepTests, Reduction &TheReduction) {
  Uses &Used = TheReduction.Used;
  for (const Node *Result : TheReduction.Results)
    for (const Node *User : Result->Users) {
      if (StepTests.contains(User))
        continue;
      if (!Used.NanTest && isNanTest(TheReduction, *User))
        Used.NanTest = User;
      if (!Used.StrayTest && isStrayTest(TheReduction, *User))
        Used.StrayTest = User;
      const Constant *Bound = User->Kind == Op::Compare ? constantOf(User->input(1)) : nullptr;
      if (!Used.SignTest && Bound && Bound->Value == 0 && isOrdering(User->Relation) &&
          Result->Type == NumberType::Integer)
        Used.SignTest = User;
    }
  if (!TheReduction.isOfMagnitudes() || Used.Divisor)
    return;
  if (!Used.Thresholds.empty() || Used.Printed) {
    Used.NanIsCaught = testsDataForNan(TheReduction);
    Used.HasOtherLimit = bypassTo(TheReduction, TheReduction.Elements, [&](const Node *Each) {
      return isFloatOrdering(Each) && !StepTests.contains(Each);
    });
  }
  for (auto [Test, Side] : Used.Thresholds)
    if (const Constant *Limit = constantOf(Test->input(1 - Side));
        !Used.Alarm && !(Limit && Limit->Value == 0) && isAlarm(Flow, *Test))
      Used.Alarm = Test;
  // The largest size of anything that has to stay below a limit is a residual. One whose place is
  // then written to is a pivot.
  TheReduction.MeasuresError |= Used.Alarm && !replacesWinner(Flow, TheReduction) &&
                                llvm::all_of(TheReduction.Elements, [](const Node *Each) {
                                  return root(Each)->Kind == Op::Abs;
                                });
}

} // namespace infimum
