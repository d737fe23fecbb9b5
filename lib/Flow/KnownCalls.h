// What the toolkits' and libraries' functions do to the values that pass through them.
#ifndef INFIMUM_FLOW_KNOWNCALLS_H
#define INFIMUM_FLOW_KNOWNCALLS_H

#include "Flow/Graph.h"

namespace infimum {

enum class Role : std::uint8_t {
  Convert,     ///< Returns its argument, in the type of the call.
  Reinterpret, ///< Returns its argument's bits.
  Forward,     ///< Returns its argument itself, or a pointer to the same place.
  Pack,        ///< Returns a packed pair or a vector of its arguments.
  Shuffle,     ///< Returns another thread's copy of a value.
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
  DeviceCall,
  Search,
  Atomic,
  CompareAndSwap,
  DescribeReduction,
  DescribedReduction,
  Allocate,
  Copy,
  FillBytes,
  Fill,
  Elements, ///< Returns a pointer or iterator into its object.
  Element,
  Transformed, ///< Returns an iterator that applies a function object.
  Time,        ///< Gives a duration: finite and not negative.
  Print,
};

/// One row of the table.
struct KnownCall {
  /// Separated by spaces. Inline and detail namespaces are left out, "cub" stands for hipcub too,
  /// and "std" for cuda::std. A name with no namespace matches in any library.
  llvm::StringLiteral Names;
  Role Does;
  /// The meaning of each argument, with alternatives separated by spaces: v a value, r a range, s a
  /// second range, i the seed, f the combining and t the transforming function object, o a range
  /// that takes the result, w a variable that takes it, and . anything else.
  llvm::StringLiteral Arguments = "v";
  Op Operation = Op::Other;
  Direction Way = Direction::Max;
  NanRule Rule = NanRule::Compares;
  clang::BinaryOperatorKind Relation = clang::BO_LT;
  bool Indexed = false; ///< It combines pairs of an index and a value.

  /// Whether it is Infimum's own, and so needs no fix.
  bool isRuntime() const { return Names.starts_with("infimum::"); }
};

/// The name of \p Declared as the table spells it, or empty if it belongs to no library.
std::string libraryName(const clang::NamedDecl &Declared);
/// The row for a name that libraryName() gave, or for a name that did not resolve. May be null.
const KnownCall *findKnownCall(llvm::StringRef Name);
/// Whether \p Declared is written in the user's own files, outside any known library.
bool isUserCode(const clang::Decl &Declared);

} // namespace infimum

#endif
