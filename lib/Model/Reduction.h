// The model that the checks read: seeds, steps and uses, joined into reductions. It needs no AST.
//
//   float m = -FLT_MAX;                  a seed
//   for (...) m = fmaxf(m, x[i]);        a step, with x[i] as its elements
//   *out = m;                            a use
#ifndef INFIMUM_MODEL_REDUCTION_H
#define INFIMUM_MODEL_REDUCTION_H

#include "Flow/Queries.h"
#include "Results/Finding.h"

namespace infimum {

/// What a constant is to a reduction, judged by its value in the accumulator's type.
enum class SeedKind : std::uint8_t {
  Identity,    ///< The infinity that loses to everything.
  Limit,       ///< The type's finite limit.
  NarrowLimit, ///< float's limit in a double.
  HandPicked,  ///< -1e30f.
  Zero,
  Smallest, ///< FLT_MIN, or numeric_limits::min().
  Nan,
  Bound,   ///< An ordinary number, which is taken to be meant as a floor or a ceiling.
  Winning, ///< What the opposite direction would start from.
};

/// The name of \p Kind in a dump.
llvm::StringRef seedKindName(SeedKind Kind);
/// Whether \p Kind is the identity, or is meant to lose to every element as the identity does.
inline bool standsForIdentity(SeedKind Kind) {
  return Kind == SeedKind::Identity || Kind == SeedKind::Limit || Kind == SeedKind::NarrowLimit ||
         Kind == SeedKind::HandPicked;
}
/// What kind of seed \p Value is for \p Dir, or nothing if it is the opposite's.
std::optional<SeedKind> classifySeed(const Node &Value, Direction Dir);

/// What can lose to a seed that ought to win.
enum class SeedFault : std::uint8_t { None, Infinities, FiniteValues };

/// A constant that enters a reduction.
struct Seed {
  SeedKind Kind = SeedKind::Bound;
  const Node *Value = nullptr;
  SeedFault Fault = SeedFault::None;
  /// The spelling that stands for it: its use, or a definition behind that. May be null.
  const Node *Spelling = nullptr;
  /// The constant or trait whose definition holds Spelling, and whether other code uses that.
  const clang::NamedDecl *Definition = nullptr;
  bool DefinitionIsShared = false;
  /// A compile-time condition picks an infinite seed instead in other builds.
  bool HasInfiniteAlternative = false;
  bool FillsOutput = false; ///< It is stored in the output, which the steps then update in place.
  bool Pads = false;        ///< It stands in for the partial result of a lane that has none.
  /// It marks a partial result as empty, and this step tests only one of its operands for that.
  const Step *HalfTestedAt = nullptr;

  const Constant &constant() const { return *Value->Value; }
  bool isFaulty() const { return Fault != SeedFault::None; }
  /// Where to report it.
  const Node &site() const { return Spelling ? *Spelling : *Value; }
};

/// An integer that is picked along with the value.
struct Index {
  const Step *On = nullptr;
  const Choice *Payload = nullptr;
};

/// A first value that is not a constant, and that comes out if no element replaces it.
struct LooseStart {
  Place At;
  const Frame *In = nullptr;
  bool IsUnset = true; ///< Otherwise it is the number of elements.
};

/// A difference of two values that can both be -inf, on its way to an exponential.
struct MaskedShift {
  const Node *Difference = nullptr;
  const Node *Mask = nullptr; ///< The -inf that stands in for a score.
  bool CanCoverAll = false;   ///< Nothing suggests that the shift has seen a score by then.
};

/// What a reduction's result is there for. Each node is the first use of its kind, or null.
struct Uses {
  const Node *Shift = nullptr;        ///< Subtracted from a value on its way to an exponential.
  const Node *OwnShift = nullptr;     ///< Subtracted from its own elements.
  const Node *ImpliedLogit = nullptr; ///< exp(-result): zero is one of the elements.
  const Node *SentinelTest = nullptr; ///< Compared with its seed, or its index with its sentinel.
  const Node *Tombstone = nullptr;    ///< A constant that marks a winner as taken.
  const Node *StrayTest = nullptr;    ///< Compared with a limit that is not its seed.
  const Node *NanTest = nullptr;      ///< Asked whether it is NaN.
  const Node *Alarm = nullptr;        ///< A test against a limit that ends a loop or the program.
  const Node *SignTest = nullptr;     ///< Its bits are treated according to their sign.
  const Node *Subscript = nullptr;    ///< Memory is accessed by its index, which nothing tests.
  const Node *IndexTest = nullptr;    ///< A test that may keep a sentinel index from being used.
  const Node *Divisor = nullptr;
  const Node *Printed = nullptr;
  const Node *Unseen = nullptr; ///< Stored, returned or passed out of sight.

  std::optional<MaskedShift> Masked;
  bool NanIsCaught = false;   ///< What its elements are made from is tested for NaN.
  bool HasOtherLimit = false; ///< Its elements, or their sum, are also compared with something.
  bool Any = false;
  /// Orderings that have the result, or a multiple of it, on the given side.
  std::vector<std::pair<const Node *, unsigned>> Thresholds;
};

/// A mention of a variable that the AST does not have.
struct HiddenUse {
  Place At;
  bool IsSubtracted = false;
};

enum class ReductionKind : std::uint8_t {
  Fold,  ///< An accumulator takes in many elements.
  Lone,  ///< A minimum or maximum of a few values.
  Clamp, ///< One with a constant, or nested in its opposite.
};

/// Steps of one direction that feed each other, as one call from one entry point sees them.
struct Reduction {
  ReductionKind Kind = ReductionKind::Lone;
  Direction Dir = Direction::Max;
  NumberType Type = NumberType::Float;
  std::vector<const Step *> Steps;
  std::vector<Seed> Seeds;
  std::vector<Index> Indices;
  std::vector<const Node *> IndexSentinels;
  /// The values that it reduces, as they are before any copy.
  std::vector<const Node *> Elements;
  /// Every node that holds a partial or final result.
  NodeSet Results;
  const Node *Filter = nullptr; ///< A test on data that can skip every element.
  const Node *NanBits =
      nullptr; ///< An integer that an atomic's slot starts from, and that is NaN as a float.
  std::vector<const Reduction *> Siblings;
  bool StartsUnseen = false;  ///< The accumulator was set by code out of sight.
  bool MeasuresError = false; ///< Its elements are distances between two values, or residuals.
  bool IsList = false;        ///< Its steps insert into a sorted list, and lose no value.
  std::optional<LooseStart> ValueStart, IndexStart;
  /// A step that only sees the elements which the second, of the other direction, did not take.
  std::optional<std::pair<const Step *, const Step *>> Preempted;
  bool ClampsShift = false; ///< It bounds a softmax shift, or a difference from one.
  Uses Used;
  std::optional<HiddenUse> Hidden;
  const Frame *OwnerFrame = nullptr; ///< The innermost call that holds its seeds and steps.
  std::string Owner;                 ///< The name of that call's function.
  Place Entry;                       ///< Its entry point, unless that is an instance of a template.

  /// What the elements can be, where they meet the steps.
  Facts Can;

  bool mayBeNegative() const { return Can.Any.mayBeNegative(); }
  /// The same, but taking the factor of a magnitude to be positive.
  bool isLikelyNegative() const {
    return mayBeNegative() && (Can.Assumed.mayBeNegative() || !Can.Finite.mayBeNegative());
  }
  /// The operation by which finite data can make an element NaN, or null.
  const Node *originOfNan() const;
  /// A value that code out of sight works out for the elements, or null.
  const Node *opaqueSource() const;
  bool mayBeSpecial() const { return Can.Any.mayBeSpecial() || Can.NanUpstream; }
  /// Whether NaN can reach \p TheStep, now or once the steps before it hand NaN on.
  bool meetsNan(const Step &TheStep) const;
  /// Whether it is the largest error of a result, which is compared with a tolerance or printed.
  bool isErrorCheck() const;
  /// Whether it is one loop over a few values that its own thread has worked out, such as the
  /// corners of a box.
  bool isOverFewValues() const;
  /// Whether it is of a template's open type, and its result is kept in an integer.
  bool isTakenAsInteger() const;
  /// Whether it starts out of sight, or in an array that is given data as well as the seed.
  bool hasUncertainStart() const;
  /// Whether some element is a value that the code is given, with no arithmetic on the way.
  bool takesRawInput() const {
    return llvm::any_of(Elements,
                        [](const Node *Each) { return Each->Kind == Op::Data && !Each->Opaque; });
  }
  /// Whether it is a maximum of values that are taken never to be negative.
  bool isOfMagnitudes() const { return Dir == Direction::Max && !isLikelyNegative(); }
  /// Whether some test or report of its result is there to catch a NaN among the elements.
  bool mustShowNan() const { return isErrorCheck() || (Used.NanTest && !originOfNan()); }
  /// "max reduction", "argmin", "max" or "clamp".
  std::string noun() const;
};

/// Whether \p Value stands for an expression or a variable that did not compile.
bool isBroken(const Node *Value);

/// Whether the operand that \p TheStep keeps when it cannot compare may be NaN. What an output held
/// before it was filled with the seed does not count.
bool mayKeepNan(const Step &TheStep, const Reduction &TheReduction);

/// What a step does with a NaN that reaches it here.
enum class NanBehaviour : std::uint8_t { Skips, Propagates, ByOrder, Tested };
NanBehaviour behaviourOf(const Step &TheStep, const Reduction &TheReduction);
/// The rule that \p TheStep follows as it is, or Auto if it follows none.
NanPolicy ruleFollowedBy(const Step &TheStep, const Reduction &TheReduction);

/// The comparisons of floats that decide whether \p Retry tries again.
std::vector<const Node *> floatExitTests(const RetryLoop &Retry);
/// The other half of an atomic that is split by sign, or null.
const Step *signTwin(const Reduction &TheReduction, const Step &TheStep);

/// The qualified name of the function that \p In calls, as the source declares it.
std::string functionName(const Frame &In);

} // namespace infimum

#endif
