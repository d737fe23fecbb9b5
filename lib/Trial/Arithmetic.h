// LLVM's operations on one scalar, exact to the bit. Undefined operands give undefined results.
//
//   FAdd of the halves 2048 and 1 is 2048, as on a GPU.
#ifndef INFIMUM_TRIAL_ARITHMETIC_H
#define INFIMUM_TRIAL_ARITHMETIC_H

#include "Trial/Value.h"

namespace infimum::trial {

/// \p Opcode is that of an LLVM instruction. Dividing an integer by zero stops the run.
Word computeBinary(unsigned Opcode, Scalar Type, Word A, Word B, Status &State);
/// \p Predicate is that of an icmp or an fcmp.
Word compare(unsigned Predicate, Scalar Type, Word A, Word B);
/// A float that an integer cannot hold saturates, as on a GPU.
Word convert(unsigned Opcode, Scalar From, Scalar To, Word Value);
/// What an atomicrmw of this kind stores, or nothing if the interpreter lacks it.
std::optional<Word> computeUpdate(unsigned Kind, Scalar Type, Word Old, Word Value, Status &State);

/// The larger or the smaller of two floats, with -0 below +0.
Word extremum(Scalar Type, Word A, Word B, bool IsMax, bool NanWins);
/// The same for integers.
Word integerExtremum(Scalar Type, Word A, Word B, bool IsMax, bool IsSigned);

} // namespace infimum::trial

#endif
