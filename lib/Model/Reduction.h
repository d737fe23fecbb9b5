// The model that the checks read: seeds, steps and uses, joined into reductions.
#ifndef INFIMUM_MODEL_REDUCTION_H
#define INFIMUM_MODEL_REDUCTION_H

#include "Flow/Graph.h"
#include "Flow/Inventory.h"
#include <memory>

namespace infimum {

/// A constant that enters a reduction, judged by its value in the accumulator's type.
struct Seed {
  enum class Kind : std::uint8_t {
    Identity,    ///< The infinity that loses to everything.
    Limit,       ///< The type's finite limit.
    NarrowLimit, ///< float's limit in a double.
    HandPicked,  ///< -1e30f.
    Zero,
    Smallest, ///< FLT_MIN, or numeric_limits::min().
    Nan,
    Bound, ///< An ordinary number, which is taken to be meant as a floor or a ceiling.
  };
  Kind Is = Kind::Bound;
  const Node *Value = nullptr;

  const Constant &constant() const { return *Value->Value; }
};

/// An integer that is picked along with the value.
struct Index {
  const Step *On = nullptr;
  const Choice *Rider = nullptr;
};

/// What becomes of a reduction's result. Each node is the first use of its kind, or null.
struct Uses {
  const Node *Shift = nullptr;        ///< Subtracted from a value on its way to an exponential.
  const Node *ImpliedLogit = nullptr; ///< exp(-result): zero is one of the elements.
  const Node *SentinelTest = nullptr; ///< Compared with its seed, or its index with its sentinel.
  const Node *Tombstone = nullptr;    ///< A constant that marks a winner as taken.
  const Node *InfinityTest = nullptr;
  const Node *Lookup = nullptr; ///< Compared for equality with data, to find where it came from.
  const Node *Subtracted = nullptr;
  const Node *Scaled = nullptr;
  const Node *Divisor = nullptr;
  const Node *Truncated = nullptr;
  const Node *Printed = nullptr;
  const Node *Unseen = nullptr; ///< Stored, returned or passed out of sight.
  const Node *Hidden = nullptr;
  bool Any = false;
  /// Orderings that have the result, or a multiple of it, on the given side.
  std::vector<std::pair<const Node *, unsigned>> Thresholds;
};

struct Reduction {
  enum class Kind : std::uint8_t {
    Fold,
    Lone,  ///< A minimum or maximum of a few values.
    Clamp, ///< One with a constant, or nested in its opposite.
  };
  Kind Is = Kind::Lone;
  Direction Way = Direction::Max;
  NumberType Type = NumberType::Float;
  std::vector<const Step *> Steps;
  std::vector<Seed> Seeds;
  std::vector<Index> Indices;
  std::vector<const Node *> IndexSentinels;
  /// The values that it reduces, as they are before any copy.
  std::vector<const Node *> Elements;
  /// Every node that holds a partial or final result.
  llvm::SetVector<const Node *> Results;
  const Node *Filter = nullptr; ///< A test on data that can skip every element.
  bool StartsUnseen = false;    ///< The accumulator was set by code out of sight.
  bool MeasuresError = false;   ///< Its elements are distances between two values.
  bool ClampsShift = false;     ///< It bounds a softmax shift, or a difference from one.
  Uses Used;
  const clang::FunctionDecl *Entry = nullptr;

  bool mayBeNegative() const;
  bool mayBeSpecial() const;
  /// Whether it is the largest error of a result, which is compared with a tolerance or printed.
  bool isErrorCheck() const;
};

/// What a step does with a NaN that reaches it here.
enum class NanBehaviour : std::uint8_t { Skips, Propagates, ByOrder, Tested };
NanBehaviour behaviourOf(const Step &Combine, const Reduction &Whole);

/// The reductions of one translation unit.
struct Model {
  Inventory Contents;
  unsigned CcclVersion = 0;
  std::vector<std::unique_ptr<Graph>> Graphs;
  std::vector<Reduction> Reductions;
  /// Tests for equality between data from out of sight and a constant, by that constant.
  std::map<double, const clang::Expr *> LooseSentinelTests;
  llvm::SetVector<const clang::FunctionDecl *> Called;
};

/// \p Errors are where compile errors are, and \p CcclVersion is CCCL_VERSION or 0.
Model buildModel(clang::ASTContext &Context, llvm::ArrayRef<clang::SourceLocation> Errors,
                 unsigned CcclVersion);

/// The reductions in \p Flow, with their seeds and indices.
std::vector<Reduction> groupSteps(const Graph &Flow);
/// Works out the uses of \p Reductions, which are all those of \p Flow.
void findUses(const Graph &Flow, llvm::MutableArrayRef<Reduction> Reductions);
/// What kind of seed \p Value is for \p Way, or nothing if it is the opposite's.
std::optional<Seed::Kind> classifySeed(const Node &Value, Direction Way);

} // namespace infimum

#endif
