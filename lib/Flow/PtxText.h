// Takes the text of an inline assembly statement apart.
//
//   `@p max.f32 %0, r0, %1;` is predicated, has the name {max, f32}, and three operands.
#ifndef INFIMUM_FLOW_PTXTEXT_H
#define INFIMUM_FLOW_PTXTEXT_H

#include "Flow/Numbers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace infimum {

struct PtxOperand {
  /// Its registers and literals: `{%0, %1}`, `r0|p` and `[%2 + 4]` have two.
  llvm::SmallVector<llvm::StringRef, 2> Words;
  bool IsAddress = false;
};

struct PtxInstruction {
  llvm::SmallVector<llvm::StringRef, 4> Name; ///< The operation, and then its modifiers.
  llvm::SmallVector<PtxOperand, 4> Operands;
  bool IsPredicated = false;

  bool has(llvm::StringRef Part) const { return llvm::is_contained(Name, Part); }
  /// The first floating type that it names, or else Integer.
  NumberType type() const;
};

/// The instructions in \p Text, which they point into. Labels and declarations are left out.
std::vector<PtxInstruction> readPtx(llvm::StringRef Text);

} // namespace infimum

#endif
