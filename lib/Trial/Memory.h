// The memory of one run. A pointer names an object and an offset, so none can stray into another.
//
//   Input has no bytes at first. The first load of `x[3]` makes up a float, by the recipe.
#ifndef INFIMUM_TRIAL_MEMORY_H
#define INFIMUM_TRIAL_MEMORY_H

#include "Trial/Recipe.h"
#include "Trial/Shape.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <array>
#include <memory>

namespace infimum::trial {

class Program;

/// The high half of an address numbers its object. The low half is this plus the offset.
inline constexpr std::uint64_t ZeroOffset = 1U << 31;
/// The objects from this number on are the program's symbols.
inline constexpr std::uint64_t FirstSymbol = 1U << 30;

inline std::uint64_t addressOfSymbol(unsigned Number) {
  return (FirstSymbol + Number) << 32 | ZeroOffset;
}
/// The symbol that \p Address leads into. If there is none, no program has so many.
inline unsigned symbolAt(std::uint64_t Address) { return (Address >> 32) - FirstSymbol; }
inline std::int64_t offsetOf(std::uint64_t Address) {
  return static_cast<std::int64_t>(Address & 0xffffffff) - static_cast<std::int64_t>(ZeroOffset);
}
/// Adds \p Bytes to \p Address. If that would reach another object, the result leads nowhere.
inline std::uint64_t advance(std::uint64_t Address, std::uint64_t Bytes) {
  std::uint64_t Moved = Address + Bytes;
  return Address >> 32 == 0 || Moved >> 32 == Address >> 32 ? Moved : Moved | ~0ULL << 32;
}

class Memory {
public:
  /// With no \p Inputs, this is the whole program, and its global variables start from zero.
  Memory(Program &Whole, const Recipe *Inputs, Status &State)
      : Whole(Whole), Inputs(Inputs), State(State) {}

  /// New memory with undefined content.
  std::uint64_t allocate(std::uint64_t Bytes, bool OnHeap);
  void release(std::uint64_t Address);
  /// Input for one \p Element called \p Name, or with \p IsArray for a row of them with no end.
  std::uint64_t makeInput(const std::string &Name, const Shape *Element, bool IsArray);
  /// The same, but with undefined content, for a function's result.
  std::uint64_t makeResult(const Shape *Element, bool IsArray);
  /// Says what input of no known type holds, if it starts at \p Address and has not been read.
  void giveType(std::uint64_t Address, const Shape *Element);
  /// The name of the input that starts at \p Address, or empty if it is none or was written to.
  std::string nameOfUnchangedInput(std::uint64_t Address) const;
  /// Forgets what the last block of threads left in shared memory.
  void clearShared();
  bool usedDynamicShared() const { return UsedDynamicShared; }
  /// All threads have come to a stop, so what they wrote is no race with what they do next.
  void startRound() { FirstTurn = ++Turn; }
  /// Another thread runs.
  void startTurn() { ++Turn; }
  /// While this is on, an access is atomic or volatile.
  void setAtomic(bool Is) { IsAtomic = Is; }
  /// Whether a thread has read or replaced output that another wrote in the same round.
  bool sawRace() const { return SawRace; }

  Word load(Word Address, Scalar Type);
  void store(Word Address, Scalar Type, Word Value);
  /// Input that nothing has read yet stays unmade.
  void copy(Word To, Word From, std::uint64_t Bytes);
  void fill(Word To, Word Byte, std::uint64_t Bytes);
  std::string text(Word Address);

  /// Sets the three integers of a variable such as HIP's threadIdx.
  void setCoordinates(unsigned Symbol, const std::array<unsigned, 3> &Values);
  /// The end of the bytes of that variable which have been read.
  std::int64_t bytesRead(unsigned Symbol);

  /// Adds the inputs that were made, and all that was stored where a caller can see it.
  void report(Observation &Seen);

private:
  struct Byte {
    std::uint64_t Origin = 0; ///< The address of the unread input that it is, or zero.
    Scalar StoredAs;          ///< Only on the first byte of a number.
    std::uint8_t Value = 0;
    std::uint8_t Undefined = 0;
    bool IsWritten = false;
    std::uint16_t Writer = 0; ///< The turn of the last plain store, or zero.
  };
  static constexpr std::int64_t PageSize = 16;
  using Page = std::array<Byte, PageSize>;

  enum class Content : std::uint8_t { Undefined, Zero, Input };

  struct Object {
    std::uint64_t Address = 0;
    Content Initial = Content::Undefined;
    std::int64_t Begin = 0, End = 0; ///< The offsets that may be used.
    bool IsOnHeap = false;
    bool IsConstant = false;
    bool IsResult = false;
    llvm::SmallDenseMap<std::int64_t, std::unique_ptr<Page>, 2> Pages;
    // Of an object that a caller can see.
    Buffer Seen;
    const Shape *Element = nullptr;
    bool IsPrivate = false, IsGlobal = false; ///< As in Datum.
    std::map<std::int64_t, Datum> Made;       ///< The input, by offset.
  };

  Object &newObject();
  Object *global(unsigned Symbol);
  /// The object that has \p Bytes at \p Address. If there is none, the run stops.
  Object *find(Word Address, std::uint64_t Bytes, bool ToWrite);
  Byte &byteAt(Object &Within, std::int64_t Offset);
  bool isContested(const Object &Within, const Byte &Used) const;
  Word read(Object &From, std::int64_t Offset, Scalar Type);
  void write(Object &To, std::int64_t Offset, Scalar Type, Word Value);

  /// Gives \p Unread its value. It is byte number \p Position of a load of \p Type.
  void makeUp(Byte &Unread, Scalar Type, unsigned Position);
  /// Describes the number at \p Offset, which it moves to that number's start.
  static Datum describe(const Object &Within, std::int64_t &Offset, Scalar UsedAs,
                        unsigned Position, const Shape *&Declared);
  std::uint64_t makePointer(Datum &Pointer, const Shape *Declared, std::int64_t OffsetInVector);
  void reportOutputs(Object &From, Observation &Seen, std::vector<Object *> &Visible);

  Program &Whole;
  const Recipe *Inputs;
  Status &State;
  std::deque<Object> Objects = std::deque<Object>(1);
  std::vector<std::uint32_t> Unused;
  std::map<unsigned, Object> Globals;
  std::vector<unsigned> Shared;
  llvm::StringMap<std::uint64_t> InputsByName;
  std::map<std::string, Datum> Lengths; ///< Of vectors and ranges.
  std::int64_t Pages = 0;
  bool UsedDynamicShared = false;
  std::uint16_t Turn = 0, FirstTurn = 0;
  bool IsAtomic = false, SawRace = false;
};

} // namespace infimum::trial

#endif
