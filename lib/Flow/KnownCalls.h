// What the toolkits' and libraries' functions do to the values that pass through them.
//
//   `fmaxf` is a step towards the maximum that skips NaN, and `__shfl_xor_sync` is a shuffle.
#ifndef INFIMUM_FLOW_KNOWNCALLS_H
#define INFIMUM_FLOW_KNOWNCALLS_H

#include "Flow/Node.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class Decl;
class FunctionDecl;
} // namespace clang

namespace infimum {

/// What a library's function is, to a reduction.
enum class CallKind : std::uint8_t {
  Convert,     ///< Returns its argument, in the type of the call.
  Reinterpret, ///< Returns its argument's bits.
  Forward,     ///< Returns its argument itself, or a pointer to the same place.
  Pack,        ///< Returns a packed pair or a vector of its arguments.
  Tuple,       ///< Returns a pair, tuple or optional of its arguments.
  Tie,         ///< Returns a tuple of references to its arguments.
  ValueOr,     ///< Returns what an optional holds, or else its argument.
  Refer,       ///< Makes an object that leads to its argument.
  Swap,
  Shuffle, ///< Returns another thread's copy of a value.
  Load,
  Store,
  Compute, ///< Applies Operation to its arguments.
  MultiplyAdd,
  Power,
  Compare,
  NotANumber,
  Limit,    ///< numeric_limits and its kin.
  Identity, ///< The runtime's max_identity and min_identity.
  IsNew,    ///< The runtime's is_new_max and its kin.
  Order,    ///< The runtime's comparators.
  Step,
  Clamp,
  Functor,
  Collective, ///< Applies a function object that it is given.
  GroupStep,  ///< Combines one value from each thread of a group.
  DeviceCall,
  Search,
  BothSearches, ///< Returns the places of the smallest and of the largest element.
  Atomic,
  CompareAndSwap,
  DescribeReduction,
  DescribedReduction,
  Allocate,
  Release, ///< Looks at no value: it frees or moves memory, or sets a kernel up.
  Sum,     ///< Writes sums of the elements of one range to another.
  Launch,  ///< Runs a kernel on an array of pointers to its arguments.
  Copy,
  FillBytes,
  Fill,
  Refill,   ///< Gives all the elements of its object one value.
  Emplace,  ///< Makes elements from its arguments, in its object or else in its result.
  Elements, ///< Returns a pointer or iterator into its object.
  Element,
  Transformed, ///< Returns an iterator that applies a function object.
  Zipped,      ///< Returns an iterator over tuples of the elements of its arguments.
  Time,        ///< Gives a duration: finite and not negative.
  Print,
};

/// Which member of numeric_limits a row is.
enum class LimitKind : std::uint8_t { Largest, Lowest, SmallestNormal, Smallest, Infinity, Nan };

/// What sets a row apart from others of its kind.
enum CallTrait : std::uint16_t {
  Indexed = 1,       ///< It combines pairs of an index and a value.
  Segmented = 2,     ///< It gives a result for each segment.
  SystemScope = 4,   ///< It is atomic for the host and other GPUs too.
  FloatOnly = 8,     ///< It converts its operands to float.
  InOrder = 16,      ///< It folds from left to right.
  FromCccl = 32,     ///< What it does with NaN depends on CCCL's version.
  HighHalf = 64,     ///< It takes the other half of a packed pair.
  Reciprocal = 128,  ///< It gives one over its operation.
  MinusOne = 256,    ///< It gives its operation less one.
  PlusOne = 512,     ///< It adds one to its operand first.
  NoDropIn = 1024,   ///< The runtime has nothing to take its place.
  InSeedType = 2048, ///< It accumulates in the type of its seed.
  RoundsUp = 4096,   ///< It rounds towards +inf.
  RoundsDown = 8192, ///< It rounds towards -inf.
  RoundsToZero = 16384,
};

/// One row of the table.
struct KnownCall {
  /// Separated by spaces. Inline and detail namespaces are left out, "cub" stands for hipcub too,
  /// and "std" for cuda::std. A name with no namespace matches in any library.
  llvm::StringLiteral Names;
  CallKind Kind;
  /// The meaning of each argument. Of alternatives, separated by spaces, the first that fits
  /// counts.
  ///   v  a value           r  a range         e  its end           s  a second range
  ///   i  the seed          n  a size          .  anything else
  ///   f  the function object that combines    t  one that transforms    c  one that gives the seed
  ///   o  a range that takes the result        w  a variable that takes it
  ///   x  both r and o                         u  both i and o
  llvm::StringLiteral Arguments = "v";
  Op Operation = Op::Other;
  Direction Dir = Direction::Max;
  NanRule Rule = NanRule::Compares;
  Predicate Relation = Predicate::Less;
  LimitKind Limit = LimitKind::Nan;
  unsigned Traits = 0;

  /// This row with \p Trait as well.
  constexpr KnownCall with(CallTrait Trait) const {
    KnownCall Row = *this;
    Row.Traits |= Trait;
    return Row;
  }
  bool has(CallTrait Trait) const { return Traits & Trait; }
  /// Whether it is Infimum's own, and so needs no fix.
  bool isRuntime() const { return Names.starts_with("infimum::"); }
  /// Whether it writes its result to a range, as opposed to returning it.
  bool writesOutput() const { return Arguments.contains('o'); }
  /// Whether it only works out a value from the values that it is given.
  bool computesValue() const;
  /// Whether it is, or leads to, a comparison of its operands.
  bool compares() const;
};

/// Every row.
llvm::ArrayRef<KnownCall> knownCalls();
/// The name of \p Declared as the table spells it, or empty if it belongs to no library.
std::string libraryName(const clang::NamedDecl &Declared);
/// The row for a name that libraryName() gave, or for a name that did not resolve. May be null.
const KnownCall *findKnownCall(llvm::StringRef Name);
/// Whether \p Limit, which may be null, belongs to a numeric_limits that does not know its type.
bool isUnspecialised(const clang::FunctionDecl *Limit);
/// Whether \p Declared is written in the user's own files, outside any known library.
bool isUserCode(const clang::Decl &Declared);

} // namespace infimum

#endif
