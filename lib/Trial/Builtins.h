// The functions that the interpreter runs by itself, because no header can give them a body.
//
//   A call of `llvm.nvvm.shfl.sync.down.f32` finds the row "llvm.nvvm.shfl.".
#ifndef INFIMUM_TRIAL_BUILTINS_H
#define INFIMUM_TRIAL_BUILTINS_H

#include "Trial/Routine.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace infimum::trial {

class Machine;

/// One call of a built-in function, or of inline assembly.
struct BuiltinCall {
  Machine &On;
  const Operation &Step;
  llvm::StringRef Name;
  llvm::ArrayRef<Word> Arguments; ///< Every scalar of each.
  llvm::MutableArrayRef<Word> Result;

  /// A call with too few arguments gets undefined ones.
  Word operator[](size_t Index) const {
    return Index < Arguments.size() ? Arguments[Index] : Word{0, ~0ULL};
  }
  Scalar typeOf(size_t Index) const {
    return Index < Step.Takes.size() ? Step.Takes[Index].Type : Scalar::integer(64);
  }
  /// Sets the result, if the caller wants one.
  void give(Word Value) const;
};

struct Builtin {
  /// Separated by spaces. One that ends in a dot stands for all that start with it.
  llvm::StringLiteral Names;
  void (*Run)(const BuiltinCall &);
};

/// The row for the symbol \p Name, or null. \p Declared may be null.
const Builtin *builtinFor(llvm::StringRef Name, const clang::FunctionDecl *Declared);
inline void runBuiltin(const Builtin &Row, const BuiltinCall &Call) { Row.Run(Call); }

// The tables, each in a file of its own.
llvm::ArrayRef<Builtin> gpuBuiltins();
llvm::ArrayRef<Builtin> printBuiltins();
const Builtin *streamBuiltin(const clang::FunctionDecl &Declared);
const Builtin *accessorBuiltin(const clang::FunctionDecl &Declared);
const Builtin *mathBuiltin(llvm::StringRef Name);

/// The function of mathematics called \p Name, such as "exp2", or nothing if there is none.
std::optional<Word> computeMath(llvm::StringRef Name, Scalar Type, llvm::ArrayRef<Word> Operands);

/// PTX's shuffle. \p Mode is "up", "down", "bfly" or "idx". Returns nothing if the thread must
/// wait, and else the value and whether its lane was in range.
std::optional<std::pair<Word, bool>> shuffle(Machine &On, llvm::StringRef Mode, Word Mask,
                                             Word Value, Word Lane, Word Clamp);
/// PTX's redux on 32-bit integers. \p Kind is such as "add" or "umax".
std::optional<Word> reduceWarp(Machine &On, llvm::StringRef Kind, Word Mask, Word Value);
/// The special register called \p Name, such as "tid.x", or nothing if there is none.
std::optional<Word> specialRegister(Machine &On, llvm::StringRef Name);

} // namespace infimum::trial

#endif
