// Which values can be NaN or negative: a least fixed point, so that `x > m ? x : m` around a loop
// is seen to keep NaN out of m.
#include "Flow/Graph.h"
#include <cmath>

namespace infimum {

static bool anyInput(const Node &Value, bool Node::*Fact) {
  return llvm::any_of(Value.Inputs,
                      [&](const Edge &Input) { return !Input.Stale && Input.From->*Fact; });
}

static bool bothInputs(const Node &Value, bool Node::*Fact) {
  return Value.input(0)->*Fact && Value.input(1)->*Fact;
}

static bool mayBeSpecial(const Node &Value) {
  switch (Value.Kind) {
  case Op::Data:
    return true;
  case Op::Constant:
    return !std::isfinite(Value.Value->Value);
  case Op::Widen:
    return false;
  default:
    return anyInput(Value, &Node::MayBeSpecial);
  }
}

static bool mayBeNan(const Node &Value) {
  if (Value.Kind == Op::Constant)
    return std::isnan(Value.Value->Value);
  if (isFlow(Value.Kind) || Value.Kind == Op::Abs || Value.Kind == Op::Negate)
    return anyInput(Value, &Node::MayBeNan);
  if (Value.Kind != Op::Step)
    return mayBeSpecial(Value);
  // A library may hand over the operands in either order.
  if (Value.AsStep->Rule == NanRule::Compares && !Value.AsStep->Collective)
    return Value.input(0)->MayBeNan || (Value.AsStep->TakesFirst && Value.input(1)->MayBeNan);
  return Value.AsStep->Rule == NanRule::Skips ? bothInputs(Value, &Node::MayBeNan)
                                              : anyInput(Value, &Node::MayBeNan);
}

static bool mayBeNegative(const Node &Value) {
  switch (Value.Kind) {
  case Op::Constant:
    return Value.Value->Value < 0;
  case Op::Abs:
  case Op::Root:
  case Op::Exp:
  case Op::Magnitude:
  case Op::Compare:
    return false;
  case Op::Multiply:
  case Op::Divide: {
    if (sameValue(Value.input(0), Value.input(1)))
      return false;
    // In fabs(x) * scale or fabs(a - b) / b, nobody means the factor to be negative.
    bool Scaled = root(Value.input(0))->Kind == Op::Abs ||
                  (Value.Kind == Op::Multiply && root(Value.input(1))->Kind == Op::Abs);
    return !Scaled && anyInput(Value, &Node::MayBeNegative);
  }
  case Op::Step:
    return Value.AsStep->Dir == Direction::Max ? bothInputs(Value, &Node::MayBeNegative)
                                               : anyInput(Value, &Node::MayBeNegative);
  default:
    return !(isFlow(Value.Kind) || Value.Kind == Op::Add || Value.Kind == Op::Widen) ||
           anyInput(Value, &Node::MayBeNegative);
  }
}

void inferFacts(Graph &Flow) {
  std::vector<Node *> Pending;
  for (Node &Each : llvm::reverse(Flow.Nodes))
    Pending.push_back(&Each);
  while (!Pending.empty()) {
    Node &Value = *Pending.back();
    Pending.pop_back();
    bool Changed = false;
    auto Raise = [&](bool &Fact, bool Now) {
      Changed |= Now && !Fact;
      Fact |= Now;
    };
    Raise(Value.MayBeSpecial, mayBeSpecial(Value));
    Raise(Value.MayBeNan, mayBeNan(Value));
    Raise(Value.MayBeNegative, mayBeNegative(Value));
    if (Changed)
      llvm::append_range(Pending, Value.Users);
  }
}

} // namespace infimum
