// Finds the memory that an entry point shares with other code, and names the ports that it is
// shared through.
//
//   In `void f(Params p) { p.top[0] = m; }`, m leaves through f's first parameter and Params::top.
#ifndef INFIMUM_FLOW_BOUNDARY_H
#define INFIMUM_FLOW_BOUNDARY_H

#include "Flow/Graph.h"

namespace infimum {

/// The port of \p Function for one parameter, its result or its object.
Port functionPort(const clang::FunctionDecl *Function, PortKind Kind, unsigned Slot);
/// The port of a global variable.
Port globalPort(const clang::VarDecl *Variable);

/// \p Object, and every cell that is part of it or that it has led to.
llvm::SetVector<Cell *> reachableFrom(Cell *Object);
/// Whether a floating value could be in \p Object itself.
bool mayHoldFloat(const Cell &Object);

/// Hands the ports that evaluation gave to some cells on to all that those lead to.
void findBoundary(Graph &Flow);

} // namespace infimum

#endif
