// The functions and global variables of one parsed file, each made ready when it is first needed.
//
//   A compile error in a function that a run never calls does not keep that run from finishing.
#ifndef INFIMUM_TRIAL_PROGRAM_H
#define INFIMUM_TRIAL_PROGRAM_H

#include "Trial/Routine.h"
#include "Trial/Shape.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <memory>

namespace clang {
class CompilerInstance;
class FunctionDecl;
class SourceLocation;
} // namespace clang

namespace llvm {
class GlobalVariable;
} // namespace llvm

namespace infimum::trial {

class Lowering;
struct Builtin;

/// How a parameter or a result gets from memory into a call, or back.
struct Passing {
  std::string Name;
  const Shape *Of = nullptr;
  bool ByAddress = false;
  Layout Leaves; ///< The scalars that are passed, unless it is passed by its address.
};

struct Signature {
  std::vector<Passing> Parameters; ///< A method's object comes first.
  Passing Result;
};

enum class Storage : std::uint8_t {
  Constant,
  Variable, ///< It starts from its initial value.
  Unset,    ///< The source gives it no value, so other code is likely to.
  Shared
};

/// A function or a global variable.
struct Symbol {
  std::string Name;
  std::string Problem; ///< Why it cannot be used, or empty.
  bool IsReady = false;

  clang::FunctionDecl *Function = nullptr;
  std::unique_ptr<Routine> Code;
  const Builtin *Native = nullptr;
  bool IsKernel = false;
  bool NeedsGpu = false; ///< The real function does, where ours has a loop.

  bool IsVariable = false;
  Storage Kept = Storage::Variable;
  bool IsExternal = false;                  ///< Another file defines it.
  std::string SourceName;                   ///< Empty unless it is one of the user's.
  const Shape *Of = nullptr;                ///< Also the result of a function with no body.
  std::int64_t Size = 0;                    ///< Zero if it is not known.
  std::vector<std::pair<Leaf, Word>> Image; ///< What is not listed is zero.
  std::vector<unsigned> Initializers;
};

/// A line of one of the user's files.
struct SourceLine {
  std::string File;
  unsigned Number = 0;
};

class Program {
public:
  /// \p Clang has just parsed its file, with compile errors at \p Errors, which must outlive this.
  Program(clang::CompilerInstance &Clang, const std::vector<clang::SourceLocation> &Errors);
  ~Program();

  Lowering &lowering() const { return *Lower; }
  const llvm::DataLayout &data() const;
  unsigned warpSize() const { return WarpSize; }
  bool isHip() const { return IsHip; }

  /// The number of the symbol called \p Name. It need not be ready.
  unsigned symbolFor(llvm::StringRef Name);
  unsigned symbolFor(clang::FunctionDecl *Function);
  /// The symbol with this number, made ready. Null if there is none.
  const Symbol *symbol(unsigned Number);
  /// How \p Function is called, or nothing if that takes more than the interpreter has.
  std::optional<Signature> signatureOf(const clang::FunctionDecl *Function);

  /// The number of the line that \p Source comes from, or zero.
  unsigned lineOf(const llvm::Instruction &Source);
  llvm::ArrayRef<SourceLine> lines() const { return Lines; }
  unsigned newJump() { return ++Jumps; }
  unsigned lastJump() const { return Jumps; }

private:
  void prepareFunction(Symbol &Made);
  void prepareVariable(Symbol &Made);
  void addImage(Symbol &Made, const llvm::GlobalVariable &Global);
  std::vector<unsigned> initializersFor(const llvm::Function &Code);

  std::unique_ptr<Lowering> Lower;
  Shapes Types;
  bool IsHip;
  unsigned WarpSize = 32;
  unsigned Jumps = 0;
  std::vector<std::unique_ptr<Symbol>> Symbols;
  llvm::StringMap<unsigned> ByName;
  std::vector<SourceLine> Lines = {{}};
  llvm::DenseMap<std::pair<const void *, unsigned>, unsigned> LineNumbers;
  llvm::DenseMap<const void *, std::string> Paths;
};

} // namespace infimum::trial

#endif
