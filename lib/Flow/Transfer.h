// One rule for each operation: what it can yield, given what its operands can be.
//
//   [-inf, -inf] times [0, 1] is -inf, 0 or NaN.
#ifndef INFIMUM_FLOW_TRANSFER_H
#define INFIMUM_FLOW_TRANSFER_H

#include "Flow/Node.h"

namespace infimum {

/// What the arithmetic node \p Operation yields from \p Operands, one for each of its inputs.
Range transfer(const Node &Operation, llvm::ArrayRef<Range> Operands);
/// What \p TheStep yields from its two inputs.
Range transfer(const Step &TheStep, const Range &Kept, const Range &Other);
/// \p Values, converted to \p Type.
Range convertTo(NumberType Type, const Range &Values);
/// \p Values, with an infinity for those that \p Type cannot hold.
Range overflowedIn(NumberType Type, Range Values);
/// The one answer that numbers from \p Left and \p Right give, if they all give the same.
std::optional<bool> answer(Predicate Asked, const Range &Left, const Range &Right);

/// What \p Value can be where \p Condition comes out as \p Holds. It tells nothing of the rest.
Range allowedBy(const Node *Condition, bool Holds, const Node *Value);
/// What \p Value can be on the path \p Under, for all that its conditions tell.
Range allowedUnder(const Node *Value, const Guard *Under);
/// \p Known, within \p Allowed.
Facts narrow(Facts Known, const Range &Allowed);
/// The facts of \p Value on the path \p Under.
Facts factsUnder(const Node *Value, const Guard *Under);

} // namespace infimum

#endif
