// Traces unknown names back to the conditions that hide their declarations.
//
//   If `Halo` is unknown, and a header has `struct Halo` under `#ifdef MPI`, the cause is "'Halo'
//   is defined only under -DMPI".
#ifndef INFIMUM_PARSE_MISSINGMACROS_H
#define INFIMUM_PARSE_MISSINGMACROS_H

#include "Parse/Observer.h"
#include "Project/Switches.h"

namespace infimum {

class SourceTree;

/// What is known of the macros of \p Compile, which read the files in \p Seen.
Switches switchesOf(const Command &Compile, const Observations &Seen, SourceTree &Tree);

/// A cause for each set of flags that would declare a name which \p Errors miss.
std::vector<Cause> missingMacros(llvm::ArrayRef<const CompileError *> Errors,
                                 const Observations &Seen, const Switches &Macros,
                                 SourceTree &Tree);

} // namespace infimum

#endif
