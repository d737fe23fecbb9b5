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

// The one float that the integer Key is worked out from, as in `b >= 0 ? b : b ^ 0x7fffffff`, or
// null.
static Node *floatBehindKey(const Node *Key) {
  auto Encodes = [](const Node *Each) {
    return Each->Type == NumberType::Integer && !Each->Inputs.empty() &&
           (isArithmetic(Each->Kind) || Each->Kind == Op::Merge) && Each->Kind != Op::Truncate;
  };
  Node *Found = nullptr;
  for (const Node *Each : upstream(Key, Encodes)) {
    if (Each->Value || Encodes(Each))
      continue;
    if (Each->Kind != Op::Bits || (Found && !sameValue(Found, Each)))
      return nullptr;
    Found = Each->input(0);
  }
  return Found && isFloating(Found->Type) ? Found : nullptr;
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

Step *Evaluator::combineAcrossThreads(const Expr *Site, const KnownCall &Known, Ref Slot,
                                      Node *Given) {
  Node *Value = isFloating(Given->Type) ? Given : floatBehind(Given);
  if (!Value)
    return nullptr;
  bool OnBits = Value != Given;
  auto [Test, Negative] =
      OnBits && Slot.Object ? signTest(Build.Under, Value) : std::pair<const Guard *, bool>();
  Node *Old = Slot.Object ? Mem.read(Slot, Value->Type, Site)
                          : Build.make(Op::Lane, Value->Type, Site, Value);
  StepForm Form = OnBits ? StepForm::BitsAtomic : Slot.Object ? StepForm::Atomic : StepForm::Call;
  // Negative floats sort backwards as integers, so code that knows it swaps min and max for them.
  Step &Made = Build.step(Form, Negative ? opposite(Known.Dir) : Known.Dir,
                          OnBits ? NanRule::Compares : ruleOf(Known), Site, Old, Value);
  Made.Known = &Known;
  Made.Collective = true;
  Made.Replaceable = Slot.Object && !Known.has(NoDropIn);
  Made.SignTest = Test;
  if (Slot.Object)
    Mem.write(Slot, Made.Result);
  return &Made;
}

std::optional<Ref> Evaluator::callAtomic(const Call &Made, llvm::ArrayRef<Ref> Arguments) {
  bool HasSlot = Made.Known->Kind == CallKind::Atomic;
  size_t Value = !HasSlot ? Made.Known->Arguments.find('v') : Made.Object.Object ? 0 : 1;
  if (Value >= Arguments.size())
    return std::nullopt;
  Ref Slot = !HasSlot ? Ref() : Mem.element(Made.Object.Object ? Made.Object : Arguments[0]);
  Step *Combined = combineAcrossThreads(Made.Site, *Made.Known, Slot, Mem.read(Arguments[Value]));
  if (!Combined) {
    // An atomic on a key that keeps the order is no step to judge, and the slot's first value is a
    // key too. Yet the float gets there, and on to whatever tests it.
    if (Node *Encoded = HasSlot ? floatBehindKey(Mem.read(Arguments[Value])) : nullptr)
      Mem.write(Slot, Build.make(Op::Lane, Encoded->Type, Made.Site, Encoded));
    return std::nullopt;
  }
  QualType Operand =
      Made.Site->getType()->isVoidType() ? Made.Arguments[Value]->getType() : Made.Site->getType();
  Combined->SignedBits = Operand->isSignedIntegerType();
  Node *Result = HasSlot ? Combined->Result->input(0) : Combined->Result;
  return number(Combined->Form == StepForm::BitsAtomic
                    ? Build.reinterpret(Result, NumberType::Integer, Made.Site)
                    : Result);
}

// Clang's own atomics are not calls.
Ref Evaluator::evalAtomicBuiltin(const AtomicExpr *Builtin) {
  const KnownCall *Known = findKnownCall(Builtin->getOpAsString());
  if (!Known)
    return evalOpaque(Builtin, Op::Escape);
  llvm::SmallVector<const Expr *, 2> Arguments = {Builtin->getPtr()};
  if (Known->Kind != CallKind::Load)
    Arguments.push_back(Builtin->getVal1());
  return dispatch({.Site = Builtin, .Arguments = Arguments, .Known = Known});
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
