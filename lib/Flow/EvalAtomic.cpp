// An atomic minimum or maximum is a step on the memory that it points to.
#include "Flow/Evaluator.h"

using namespace clang;

namespace infimum {

// The float whose bits Value is, or null.
static Node *floatBehind(Node *Value) {
  while (Value->Kind == Op::Convert && !isFloating(Value->Type))
    Value = Value->input(0);
  return Value->Kind == Op::Bits && isFloating(Value->input(0)->Type) ? Value->input(0) : nullptr;
}

// The innermost test of Value's sign, and whether it lets negative values through.
static std::pair<const Guard *, bool> signTest(const Guard *Under, const Node *Value) {
  for (; Under; Under = Under->Outer) {
    const Node *Test = Under->Condition;
    if (Test->Kind == Op::SignBit && sameValue(Test->input(0), Value))
      return {Under, Under->Holds};
    if (Test->Kind != Op::Compare || !isOrdering(Test->Relation))
      continue;
    const Constant *Bound = constantOf(Test->input(1));
    if (Bound && Bound->Value == 0 && sameValue(Test->input(0), Value))
      return {Under, isGreater(Test->Relation) != Under->Holds};
  }
  return {nullptr, false};
}

std::optional<Ref> Evaluator::callAtomic(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  if (Arguments.size() != 2)
    return std::nullopt;
  Ref Slot = Mem.element(Arguments[0]);
  Node *Given = Mem.read(Arguments[1]);
  Node *Value = isFloating(Given->Type) ? Given : floatBehind(Given);
  if (!Value)
    return std::nullopt;
  bool OnBits = Value != Given;
  auto [Test, Negative] = OnBits ? signTest(Build.Under, Value) : std::pair<const Guard *, bool>();
  Node *Old = Mem.read(Slot, Value->Type, Made.Site);
  // Negative floats sort backwards as integers, so code that knows it swaps min and max for them.
  Step &Atomic = Build.step(OnBits ? StepForm::BitsAtomic : StepForm::Atomic,
                            Negative ? opposite(Made.Known->Dir) : Made.Known->Dir,
                            OnBits ? NanRule::Compares : Made.Known->Rule, Made.Site, Old, Value);
  Atomic.Known = Made.Known;
  Atomic.Collective = true;
  Atomic.SignTest = Test;
  Atomic.SignedBits = Made.Site->getType()->isSignedIntegerType();
  Mem.write(Slot, Atomic.Result);
  return number(OnBits ? Build.reinterpret(Old, NumberType::Integer, Made.Site) : Old);
}

std::optional<Ref> Evaluator::callCompareAndSwap(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  Node *Wanted = Arguments.size() == 3 ? floatBehind(Mem.read(Arguments[2])) : nullptr;
  if (!Wanted || Loops.empty())
    return std::nullopt;
  Ref Slot = Mem.element(Arguments[0]);
  Node *Old = Mem.read(Slot, Wanted->Type, Made.Site);
  RetryLoop Retry{Loops.back().Loop, Made.Site, Made.Known, Loops.back().In,
                  Build.make(Op::Bits, NumberType::Integer, Made.Site, Old)};
  Retry.Found->Identity = Retry.Found;

  Step *TheStep = root(Wanted)->AsStep;
  // while (v > old) { swap in v }, or: if (old >= v) break;
  for (const Guard *Under = Build.Under; Under != Loops.back().Under; Under = Under->Outer) {
    Node *Test = Under->Condition;
    while (Test->Kind == Op::And)
      Test = Test->input(isFloatOrdering(Test->input(0)) ? 0 : 1);
    if (!isFloatOrdering(Test))
      continue;
    Retry.Bailout = Test;
    bool IsLeft = sameValue(Test->input(0), Wanted);
    if (TheStep || (!IsLeft && !sameValue(Test->input(1), Wanted)))
      continue;
    bool IsGreater = isGreater(Test->Relation) == IsLeft;
    // while (v > old) never stores a NaN; if (old >= v) break; lets one through.
    Node *Held = Test->input(IsLeft ? 1 : 0);
    TheStep =
        &Build.step(StepForm::Choice, IsGreater == Under->Holds ? Direction::Max : Direction::Min,
                    Under->Holds ? NanRule::Skips : NanRule::Compares, Test->Source,
                    Under->Holds ? Held : Wanted, Under->Holds ? Wanted : Held);
    TheStep->In = Test->In;
    TheStep->Comparison = TheStep->Core = Test;
  }
  if (!TheStep)
    return std::nullopt;
  TheStep->Retry = Retry;
  Mem.write(Slot, TheStep->Result);
  return number(Retry.Found);
}

} // namespace infimum
