// Questions about a finished graph: which nodes are one value, and what reaches what.
//
//   a = x[i]; b = a;     sameValue(a, b), and b is in downstream(a, passesOn).
#ifndef INFIMUM_FLOW_QUERIES_H
#define INFIMUM_FLOW_QUERIES_H

#include "Flow/Node.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"

namespace infimum {

using NodeSet = llvm::SetVector<const Node *>;

/// The node that \p Value merely copies. Only final once the graph is complete.
const Node *root(const Node *Value);
/// The constant that \p Value is on every path, or null.
const Constant *constantOf(const Node *Value);
/// Whether both are known to have one value.
bool sameValue(const Node *A, const Node *B);
/// Whether \p Inner is \p Outer or lies under it.
bool isWithin(const Guard *Inner, const Guard *Outer);
/// Whether the operation and the operands of \p Value say all about it.
bool isComputed(const Node &Value);
/// Whether \p Comparison is <, <=, > or >= on floating operands.
bool isFloatOrdering(const Node *Comparison);

/// \p Start and what it reaches over the users that \p Follow accepts.
NodeSet downstream(llvm::ArrayRef<const Node *> Start,
                   llvm::function_ref<bool(const Node *From, const Node *User)> Follow);
/// \p Start and what it reaches over live inputs, going past only the nodes that \p Enter accepts.
NodeSet upstream(llvm::ArrayRef<const Node *> Start, llvm::function_ref<bool(const Node *)> Enter);
/// Whether \p User passes \p From on unchanged, other than as the former content of an array.
bool passesOn(const Node *From, const Node *User);

/// Whether \p In is a call of a kernel or a device function.
bool runsOnDevice(const Frame *In);

} // namespace infimum

#endif
