// Tells whether a value says how far some values are from agreeing.
#include "Model/Grouping.h"

namespace infimum {

constexpr unsigned Deepest = 4;

// a - b, (a - b) / h, or a sum of those, as in a divergence.
static bool isDifference(const Node *Value, unsigned Depth) {
  for (Value = root(Value); Value->Kind == Op::Divide;)
    Value = root(Value->input(0));
  if (Value->Kind == Op::Add)
    return Depth > 0 && isDifference(Value->input(0), Depth - 1) &&
           isDifference(Value->input(1), Depth - 1);
  return Value->Kind == Op::Subtract && !constantOf(Value->input(0)) &&
         !constantOf(Value->input(1));
}

static bool isDistance(const Node *Value, unsigned Depth) {
  Value = root(Value);
  if (Value->Kind == Op::Abs ||
      (Value->Kind == Op::Multiply && sameValue(Value->input(0), Value->input(1))))
    return isDifference(Value->input(0), Deepest);
  bool Scales = Value->Kind == Op::Divide || Value->Kind == Op::Multiply || Value->Kind == Op::Root;
  return Scales && Depth > 0 && isDistance(Value->input(0), Depth - 1);
}

bool isDistance(const Node *Value) { return isDistance(Value, Deepest); }

} // namespace infimum
