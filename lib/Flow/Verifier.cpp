// Checks the invariants that the passes after evaluation rely on.
#include "Flow/Graph.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace infimum {

static std::optional<size_t> fixedInputCount(Op Kind) {
  switch (Kind) {
  case Op::Data:
  case Op::Constant:
    return 0;
  case Op::Convert:
  case Op::Bits:
  case Op::FromBits:
  case Op::Lane:
  case Op::Store:
  case Op::Not:
  case Op::Widen:
  case Op::Truncate:
    return 1;
  case Op::Step:
  case Op::Compare:
  case Op::And:
  case Op::Or:
    return 2;
  default:
    return std::nullopt;
  }
}

static llvm::StringRef faultIn(const Node &Value) {
  if (std::optional<size_t> Count = fixedInputCount(Value.Kind);
      Count && Count != Value.Inputs.size())
    return "has the wrong number of inputs";
  if (!Value.Identity)
    return "has no identity";
  if ((Value.Kind == Op::Constant) != (Value.Value != nullptr))
    return "must have a value if and only if it is a constant";
  if ((Value.Kind == Op::Step) != (Value.AsStep && Value.AsStep->Result == &Value))
    return "must be a step's result if and only if it is a step";
  if ((Value.Kind == Op::Load || Value.Kind == Op::Store) && !Value.Home)
    return "touches no cell";
  if (Value.Invariant && (Value.Kind != Op::Merge || Value.Inputs.empty()))
    return "is invariant, but is no head of a loop";
  return "";
}

std::string verify(const Graph &Flow) {
  llvm::DenseSet<std::pair<const Node *, const Node *>> Forward, Backward;
  for (auto [Index, Each] : llvm::enumerate(Flow.Nodes)) {
    llvm::StringRef Fault = Each.Id == Index + 1 ? faultIn(Each) : "is out of order";
    if (!Fault.empty())
      return llvm::formatv("n{0}, a {1}, {2}", Each.Id, opName(Each.Kind), Fault);
    for (const Edge &Input : Each.Inputs)
      Backward.insert({Input.From, &Each});
    for (const Node *User : Each.Users)
      Forward.insert({&Each, User});
  }
  if (Forward != Backward)
    return "the lists of inputs and of users disagree";
  for (const Step &Each : Flow.Steps)
    if (!Each.Site || !Each.In || (Each.Form == StepForm::Choice && !Each.Comparison))
      return llvm::formatv("the step n{0} lacks its site, frame or comparison", Each.Result->Id);
  return "";
}

} // namespace infimum
