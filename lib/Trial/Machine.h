// Interprets a Program. It runs no native code of that program, and makes no system call for it.
//
//   A launch runs its blocks one after another. In a block, each thread runs until it has to wait
//   for others, at a barrier, a shuffle or a volatile access.
#ifndef INFIMUM_TRIAL_MACHINE_H
#define INFIMUM_TRIAL_MACHINE_H

#include "Trial/Memory.h"
#include "Trial/Program.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"

namespace infimum::trial {

using Extent = std::array<unsigned, 3>;

struct Grid {
  Extent Blocks = {1, 1, 1};
  Extent Threads = {1, 1, 1};
};

/// The values that threads have brought to one meeting, by lane, or by rank in the block.
using Gathering = std::vector<std::optional<Word>>;

/// One call that has not returned.
struct Activation {
  const Routine *Code = nullptr;
  unsigned Next = 0; ///< The operation that is under way.
  unsigned Base = 0; ///< Its first register.
  size_t Locals = 0; ///< How many local variables its callers have.
  unsigned CallersLine = 0;
};

enum class Waiting : std::uint8_t { No, ForTurn, ForWarp, ForBlock, Done };

struct Thread {
  std::vector<Activation> Calls;
  std::vector<Word> Registers;
  std::vector<std::uint64_t> Locals;
  llvm::SmallVector<Word, 2> Returned;
  Extent Index = {};
  unsigned Rank = 0;
  unsigned Line = 0; ///< The last line of the user's that it was on.
  std::optional<Grid> NextLaunch;

  Waiting State = Waiting::No;
  bool HasTurn = false;
  std::uint64_t Mask = 0;
  Word Brought;
  /// The meetings of the operation under way, which starts again after each.
  llvm::SmallVector<std::shared_ptr<const Gathering>, 1> Meetings;
  unsigned Replayed = 0;
};

class Machine {
public:
  /// \p Inputs is as for Memory.
  Machine(Program &Whole, const Recipe *Inputs, std::int64_t Budget);

  /// Gives the arguments for the thread of some rank, and takes its result.
  using ArgumentMaker = llvm::function_ref<void(unsigned Rank, llvm::SmallVectorImpl<Word> &)>;
  using ResultTaker = llvm::function_ref<void(unsigned Rank, llvm::ArrayRef<Word>)>;
  /// Runs \p Function in every thread of \p Shape.
  void runGrid(unsigned Function, const Grid &Shape, ArgumentMaker Arguments, ResultTaker Take);
  /// Starts \p Kernel on the grid that the current thread has asked for.
  void launch(unsigned Kernel, llvm::ArrayRef<Word> Arguments);
  /// Appends the scalars by which the argument at \p Address is passed.
  void loadArgument(const Passing &How, Word Address, llvm::SmallVectorImpl<Word> &Words);
  /// Ends the run.
  Observation finish();

  // For what is built in.
  Thread &thread() { return *Now.Current; }
  const Grid &grid() const { return Now.Shape; }
  const Extent &blockIndex() const { return Now.Block; }
  unsigned lane() { return thread().Rank % Whole.warpSize(); }
  /// Brings \p Value to a meeting. If the result is null, the thread waits, and the operation
  /// must return with no effect. It starts again once the others have come.
  const Gathering *gather(Waiting With, std::uint64_t Mask, Word Value);
  /// Notes that the current line works on \p Value.
  void sight(Scalar Type, Word Value) {
    if (Type.isFloat() && !Value.Undefined)
      sightFloat(Type, Value);
  }
  /// Notes whether finite \p Operands have made a \p Result that has no finite value at all.
  void sightResult(Scalar Type, llvm::ArrayRef<Word> Operands, Word Result);

  Program &Whole;
  Status State;
  Memory Store;
  Observation Seen;

private:
  struct Position {
    Grid Shape;
    Extent Block = {};
    Thread *Current = nullptr;
    unsigned Depth = 0; ///< Of launches inside one another.
    /// Of the current thread's innermost call.
    Word *Registers = nullptr;
    const Word *Constants = nullptr;
  };

  // Threads.cpp
  void runBlock(std::vector<Thread> &Threads);
  bool releaseWarp(llvm::MutableArrayRef<Thread> Warp);
  void switchTo(Thread &Next);

  // Machine.cpp
  const Routine *routineFor(unsigned Function);
  void enter(Thread &Caller, const Routine &Code, llvm::ArrayRef<Word> Arguments);
  void leave(Thread &Callee, const Operation &Return);
  void runThread(Thread &Runner);
  /// Returns whether the thread goes on to the operation after \p Step.
  LLVM_ATTRIBUTE_ALWAYS_INLINE bool execute(Thread &Runner, const Operation &Step);
  LLVM_ATTRIBUTE_ALWAYS_INLINE void compute(const Operation &Step, Word *Result);
  void access(const Operation &Step, Word *Result);
  void branch(Thread &Runner, const Operation &Step);
  bool call(Thread &Runner, const Operation &Step);
  void sightFloat(Scalar Type, Word Value);
  Word read(Slot From) const;
  llvm::SmallVector<Word, 8> readAll(llvm::ArrayRef<Slot> From) const;
  std::uint8_t &sightings() { return Sightings[thread().Line]; }

  Position Now;
  std::int64_t Budget;
  /// As in Observation, but with a place for each line and jump of the routines that are ready.
  std::vector<std::uint8_t> Sightings;
  llvm::BitVector Jumps;
  std::array<unsigned, 4> Coordinates; ///< The symbols of HIP's threadIdx and its kin.
  llvm::DenseSet<const Routine *> Entered;
  llvm::DenseSet<unsigned> Initialized;
};

} // namespace infimum::trial

#endif
