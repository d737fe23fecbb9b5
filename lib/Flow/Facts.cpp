// Works out what each value can be. It is a least fixed point, so that `x > m ? x : m` around a
// loop is seen to keep NaN out of m.
#include "Flow/Graph.h"
#include "Flow/Transfer.h"
#include "llvm/Support/TimeProfiler.h"
#include <queue>

namespace infimum {

static Facts factsOfData(NumberType Type) {
  Range Finite = Range::finite(Type);
  if (Type == NumberType::Integer)
    return {Finite, Finite, Finite};
  return {Range::anything(), Finite, Finite, true};
}

// An infinity or a NaN that is written out is not made from finite data.
static Facts factsOfConstant(double Value) {
  Range Finite = std::isfinite(Value) ? Range::of(Value) : Range();
  return {Range::of(Value), Finite, Finite, std::isnan(Value)};
}

static Facts factsOfCopy(const Node &Value) {
  Facts Known;
  for (const Edge &Input : Value.Inputs) {
    if (Input.Stale)
      continue;
    // An integer's range says nothing of the float that has its bits.
    const Node *From = root(Input.From);
    bool IsPun = isFloating(Value.Type) && From->Type == NumberType::Integer && !From->Value &&
                 !(isCopy(From) && From->Can.NanUpstream);
    Known =
        Known.join(IsPun ? factsOfData(Value.Type)
                   : isFloating(Value.Type)
                       ? factsUnder(Input.From, Value.Kind == Op::Store ? Value.Under : Input.When)
                       : Input.From->Can);
  }
  if (Value.Kind == Op::Convert && Value.Type == NumberType::Half)
    for (Range *Each : {&Known.Any, &Known.Finite, &Known.Assumed})
      *Each = overflowedIn(Value.Type, *Each);
  return Known;
}

static Facts factsOfOperation(const Node &Value) {
  llvm::SmallVector<Range, 2> Any, Finite, Assumed;
  bool NanUpstream = false;
  for (const Edge &Input : Value.Inputs) {
    Facts Operand = isFloating(Value.Type) ? factsUnder(Input.From, Value.Under) : Input.From->Can;
    Any.push_back(Operand.Any);
    Finite.push_back(Operand.Finite);
    Assumed.push_back(Operand.Assumed);
    NanUpstream |= Operand.NanUpstream;
  }
  // In fabs(x) * scale or fabs(a - b) / b, nobody means the factor to be negative.
  auto IsAbs = [&](unsigned Index) { return root(Value.input(Index))->Kind == Op::Abs; };
  if (Assumed.size() == 2 && ((Value.Kind == Op::Divide && IsAbs(0)) ||
                              (Value.Kind == Op::Multiply && (IsAbs(0) || IsAbs(1)))))
    for (auto [Each, Input] : llvm::zip(Assumed, Value.Inputs))
      Each = Input.From->Value ? Each : absolute(Each);
  auto Apply = [&](llvm::ArrayRef<Range> Operands) {
    return Value.AsStep ? transfer(*Value.AsStep, Operands[0], Operands[1])
                        : transfer(Value, Operands);
  };
  Facts Known{Apply(Any), Apply(Finite), Apply(Assumed)};
  Known.NanUpstream = Known.Any.MayBeNan || (NanUpstream && Value.Kind != Op::Widen);
  return Known;
}

static Facts factsOf(const Node &Value) {
  if (Value.Value)
    return factsOfConstant(Value.Value->Value);
  if (isCopy(&Value))
    return factsOfCopy(Value);
  if (Value.AsStep || isArithmetic(Value.Kind))
    return factsOfOperation(Value);
  if (isCondition(Value.Kind))
    return {Range::between(0, 1), Range::between(0, 1), Range::between(0, 1)};
  return Value.Kind == Op::Data ? factsOfData(Value.Type) : Facts();
}

// Sends an end that still moves to zero or to the type's limit, so that a loop settles.
static Range widen(const Range &Before, Range Now, NumberType Type) {
  Range Limit = Range::finite(Type);
  if (Now.Low < Before.Low)
    Now.Low = Now.Low >= 0 ? 0 : Now.Low >= Limit.Low ? Limit.Low : -Infinity;
  if (Now.High > Before.High)
    Now.High = Now.High <= 0 ? 0 : Now.High <= Limit.High ? Limit.High : Infinity;
  return Now;
}

void inferFacts(Graph &Flow) {
  llvm::TimeTraceScope Timer("Ranges");
  constexpr unsigned RoundsBeforeWidening = 3;
  std::vector<unsigned> Rounds(Flow.Nodes.size());
  std::vector<bool> Queued(Flow.Nodes.size(), true);
  // In order of execution, so that only a loop sends the work back.
  std::priority_queue<unsigned, std::vector<unsigned>, std::greater<>> Earlier;
  for (unsigned Next = 0; Next < Flow.Nodes.size() || !Earlier.empty();) {
    unsigned Index = Earlier.empty() ? Next++ : Earlier.top();
    if (!Earlier.empty())
      Earlier.pop();
    Queued[Index] = false;
    Node &Value = Flow.Nodes[Index];
    Facts Now = Value.Can.join(factsOf(Value));
    if (Now == Value.Can)
      continue;
    if (isArithmetic(Value.Kind) && ++Rounds[Index] > RoundsBeforeWidening)
      for (Range Facts::*Each : {&Facts::Any, &Facts::Finite, &Facts::Assumed})
        Now.*Each = widen(Value.Can.*Each, Now.*Each, Value.Type);
    Value.Can = Now;
    for (const Node *User : Value.Users)
      if (!Queued[User->Id - 1]) {
        Queued[User->Id - 1] = true;
        Earlier.push(User->Id - 1);
      }
  }
}

} // namespace infimum
