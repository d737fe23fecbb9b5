#include "Model/Reduction.h"
#include "Flow/Graph.h"
#include "Flow/Inventory.h"
#include "Flow/Syntax.h"
#include "Model/MadeNan.h"
#include "Parse/UnknownNames.h"

namespace infimum {

const Node *Reduction::originOfNan() const {
  if (!Can.Finite.MayBeNan)
    return nullptr;
  // A NaN in the values that an error check compares is what it is there to find.
  auto IsOwn = [&](const Node *Each) {
    return Each->Can.Finite.MayBeNan &&
           !(MeasuresError && (Each->Kind == Op::Subtract || Each->Kind == Op::Load));
  };
  const Node *Last = nullptr;
  for (const Node *Each : upstream(Elements, IsOwn)) {
    if (IsOwn(Each) && makesNan(Each))
      return Each;
    // Two infinities that meet, as in x / 0 - y / 0.
    Last = !MeasuresError && IsOwn(Each) && isArithmetic(Each->Kind) ? Each : Last;
  }
  return Last;
}

const Node *Reduction::opaqueSource() const {
  for (const Node *Each :
       upstream(Elements, [](const Node *Value) { return isFloating(Value->Type); }))
    if (Each->Opaque || (Each->Home && isStandInVariable(Each->Home->Declared)))
      return Each;
  return nullptr;
}

bool isBroken(const Node *Value) {
  return Value->Kind == Op::Data && Value->Home && Value->Home->Broken;
}

bool Reduction::isErrorCheck() const {
  // A kernel that compares it with data is computing a statistic, not checking a result.
  auto IsTolerance = [](const std::pair<const Node *, unsigned> &Test) {
    return !runsOnDevice(Test.first->In) || !Test.first->input(1 - Test.second)->FromMemory;
  };
  return Kind == ReductionKind::Fold && MeasuresError && !Used.Divisor &&
         (llvm::any_of(Used.Thresholds, IsTolerance) || Used.Printed);
}

bool Reduction::isOverFewValues() const {
  constexpr double Few = 8;
  const Step &Only = *Steps.front();
  // What a thread's own array holds at first is no input.
  auto IsGiven = [](const Node *Each) {
    return Each->Kind == Op::Data && !Each->Opaque &&
           !(Each->Home && Each->Home->Where == Space::Local);
  };
  if (Steps.size() != 1 || !Only.isWrittenOut() || Only.isAtomic() || Seeds.size() != 1 ||
      llvm::any_of(Elements, IsGiven))
    return false;
  // Every loop between the seed and the step counts.
  double Rounds = 1;
  for (const Guard *Under = Only.Result->Under;
       Under && !isWithin(Seeds.front().Value->Under, Under); Under = Under->Outer) {
    if (!llvm::isa<clang::ForStmt, clang::WhileStmt>(Under->Site))
      continue;
    const Node *Test = Under->Condition;
    const Constant *Count = Test->Kind == Op::Compare && Test->Relation == Predicate::Less
                                ? constantOf(Test->input(1))
                                : nullptr;
    Rounds *= Count ? Count->Value : Infinity;
  }
  return Rounds > 1 && Rounds <= Few &&
         llvm::none_of(upstream(Elements,
                                [&](const Node *Each) {
                                  return isFloating(Each->Type) &&
                                         isWithin(Each->Under, Only.Result->Under);
                                }),
                       [&](const Node *Each) {
                         return Each->Kind == Op::Load && Each->Home->Where != Space::Local &&
                                isWithin(Each->Under, Only.Result->Under);
                       });
}

bool Reduction::hasUncertainStart() const {
  const Step &First = *Steps.front();
  const Node *Kept = root(First.Result->input(0));
  if (StartsUnseen || Steps.size() > 1 || !First.isWrittenOut() || Kept->Kind != Op::Load)
    return StartsUnseen;
  // In a tree, both operands come from the array, and its data are the elements.
  return Kept->Home->Accumulates && llvm::any_of(Seeds, std::mem_fn(&Seed::FillsOutput)) &&
         llvm::none_of(upstream(First.Result->input(1), isCopy), [&](const Node *Each) {
           return Each->Kind == Op::Load && Each->Home == Kept->Home;
         });
}

bool Reduction::isTakenAsInteger() const {
  auto Truncates = [](const Node *User) { return User->Kind == Op::Truncate; };
  return OwnerFrame->Function->isTemplated() && llvm::any_of(Results, [&](const Node *Each) {
           return llvm::any_of(Each->Users, Truncates);
         });
}

bool Reduction::meetsNan(const Step &TheStep) const {
  return Can.NanUpstream && llvm::any_of(TheStep.Result->Inputs, [](const Edge &Operand) {
           return Operand.From->Can.NanUpstream;
         });
}

std::string Reduction::noun() const {
  if (Kind == ReductionKind::Clamp)
    return "clamp";
  if (Kind == ReductionKind::Lone)
    return directionName(Dir).str();
  return (Indices.empty() && Steps.front()->Form != StepForm::Search
              ? directionName(Dir) + " reduction"
              : "arg" + directionName(Dir))
      .str();
}

std::vector<const Node *> floatExitTests(const RetryLoop &Retry) {
  std::vector<const Node *> Tests;
  for (const Node *Found : downstream(Retry.Found, passesOn))
    for (const Node *User : Found->Users)
      if (User->Kind == Op::Compare && isEquality(User->Relation) && isFloating(Found->Type) &&
          User->In == Retry.In && !llvm::is_contained(Tests, User) &&
          contains(Retry.Loop, [&](const clang::Stmt *Each) { return Each == User->Source; }))
        Tests.push_back(User);
  return Tests;
}

const Step *signTwin(const Reduction &TheReduction, const Step &TheStep) {
  for (const Step *Other : TheReduction.Steps)
    if (Other != &TheStep && TheStep.SignTest && Other->SignTest &&
        Other->SignTest->Condition == TheStep.SignTest->Condition)
      return Other;
  return nullptr;
}

std::string functionName(const Frame &In) {
  return patternOf(In.Function)->getQualifiedNameAsString();
}

} // namespace infimum
