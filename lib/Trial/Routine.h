// A function of LLVM IR, in the form that the interpreter runs.
//
//   `%sum = fadd <2 x float> %a, %b` becomes one operation on two registers in a row.
#ifndef INFIMUM_TRIAL_ROUTINE_H
#define INFIMUM_TRIAL_ROUTINE_H

#include "Trial/Value.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace llvm {
class Constant;
class DataLayout;
class Function;
class Instruction;
class Type;
} // namespace llvm

namespace infimum::trial {

class Program;
struct Shape;

/// The number of a register. With ConstantSlot set, the rest numbers a constant.
using Slot = std::uint32_t;
inline constexpr Slot ConstantSlot = 1U << 31;

/// The scalars of one value, in order.
using Layout = llvm::SmallVector<Leaf, 1>;

/// One way out of a block.
struct Jump {
  unsigned Target = 0;
  unsigned Id = 0;        ///< Unique in the program, or zero in a library's code.
  std::uint64_t When = 0; ///< The value of the condition that takes it.
  llvm::SmallVector<std::pair<Slot, Slot>, 2> Moves; ///< To and from, for the target's phis.
};

enum class OperationKind : std::uint8_t {
  Arithmetic, ///< Also comparisons and conversions.
  Copy,       ///< Each operand is one scalar of the result.
  Reinterpret,
  Select,
  Address,
  Allocate,
  Load,
  Store,
  Update, ///< atomicrmw.
  Exchange,
  Branch,
  Call,
  Assembly,
  Return,
  Unreachable,
  Unsupported
};

struct Operation {
  OperationKind Kind = OperationKind::Unsupported;
  /// The threads of a warp do it in step. It is a volatile or atomic access.
  bool Synchronizes = false;
  unsigned Opcode = 0;  ///< LLVM's.
  unsigned Variant = 0; ///< The predicate of a comparison, or what an atomic does.
  unsigned Line = 0;    ///< A number from Program::lineOf(), or zero in a library's code.
  Slot Result = 0;
  Layout Makes;
  /// The first slot of each operand. In a copy, a call and a return, every slot of each.
  llvm::SmallVector<Slot, 3> Operands;
  Layout Takes; ///< The scalars of the first operand, or of all arguments.
  /// Of an address: the constant offset, then each index's factor. Of an allocation: the size.
  llvm::SmallVector<std::int64_t, 2> Numbers;
  std::vector<Jump> Jumps; ///< The last is taken if no other is.
  const llvm::Instruction *Source = nullptr;
};

struct Routine {
  std::vector<Operation> Operations;
  std::vector<Word> Constants;
  unsigned Registers = 0; ///< The first ones hold the arguments.
  unsigned Arguments = 0;
  /// The register and size of each argument that is a pointer to be copied from.
  llvm::SmallVector<std::pair<Slot, std::int64_t>, 0> ByValue;
  /// The symbols of the functions that set up the global variables which it names.
  std::vector<unsigned> Initializers;
  /// The integers that it compares with, which are worth trying as input.
  std::vector<std::int64_t> Landmarks;
  /// What the pointers that it makes from integers lead to, if that is always the same.
  const Shape *BehindHandles = nullptr;
};

/// The scalars of \p Type, or nothing if the interpreter has no room for one of them.
std::optional<Layout> layoutOf(llvm::Type *Type, const llvm::DataLayout &Data);

/// Appends the scalars of \p Value to \p Words. Returns whether it could.
bool evaluateConstant(const llvm::Constant *Value, Program &Whole, std::vector<Word> &Words);

/// Translates \p Function, after keeping its local variables in registers where it can.
Routine decode(llvm::Function &Function, Program &Whole, bool IsUserCode);

} // namespace infimum::trial

#endif
