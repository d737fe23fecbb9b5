// What every walk over one graph needs to look up: who reads a cell, who else can, and which tests
// belong to steps. It needs no AST.
//
//   After `report(top)`, with report() in another file, the elements of top have a border.
#ifndef INFIMUM_MODEL_TERRAIN_H
#define INFIMUM_MODEL_TERRAIN_H

#include "Model/Reduction.h"
#include "Model/SourceMap.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

namespace infimum {

class DroppedCode;
struct DroppedName;
struct Graph;
struct SkippedCode;

/// A way for the content of a cell to leave its entry point.
struct Border {
  const Port *To = nullptr; ///< Null if no summary can say what lies behind it.
  const clang::Expr *Site = nullptr;
  const DroppedName *Dropped = nullptr; ///< A mention that the AST does not have.
  bool Lasting = true;                  ///< It also takes what is stored after Site.
  bool IsHidden = false;                ///< Site did not compile.
  const SkippedCode *Skipped = nullptr; ///< What Dropped is in. It counts if another build runs it.
  const Frame *Call = nullptr; ///< The border is there if another build calls another function.
};

/// Cells that may be the same memory.
struct AliasGroup {
  llvm::SmallVector<const Node *, 2> Readers;
  llvm::SmallVector<Border, 1> Borders;
  bool HasAliases = false; ///< It has more than one cell.
};

/// How an entry point is reached.
enum class Callers : std::uint8_t {
  None,    ///< It is main(), or nothing outside its unit can call it.
  Unknown, ///< Nothing in its unit calls it, so it may be the project's interface.
  InUnit,  ///< It is judged through its callers, and seen alone only for the sake of others.
};

struct Terrain {
  Terrain(const Graph &Flow, llvm::ArrayRef<Reduction> Reductions, Callers CalledBy,
          SourceMap &Code, DroppedCode &Dropped);

  SourceMap &Code;
  llvm::ArrayRef<Reduction> Reductions;
  Callers CalledBy;
  std::string Entry;
  std::optional<Place> CutShort;
  /// The nodes that take a value from each cell.
  llvm::DenseMap<const Cell *, llvm::SmallVector<const Node *, 2>> Readers;
  NodeSet StepTests;
  NodeSet LoopTests;
  NodeSet CountedLoopTests; ///< Those of the loops that also test an integer.
  NodeSet Folded;           ///< The results of all reductions over many elements.

  /// The group of \p Member, or null if it has no alias, no reader and no border.
  const AliasGroup *groupOf(const Cell *Member) const { return GroupOf.lookup(Member); }
  /// Whether \p Value is put where another name, or code out of sight, may read it.
  bool mayBeReadUnseen(const Node &Value) const;
  /// What the guards from \p Under outward allow \p Value to be. Each walk asks this again.
  Range allowed(const Node *Value, const Guard *Under) const;
  /// Whether an exponential is worked out from \p Value.
  bool reachesExponential(const Node &Value) const;
  /// Whether \p Test only serves to pick a step's value or payload.
  bool isPartOfStep(const Node &Test) const;
  /// Whether another build has \p Way, which is in skipped code or depends on a call.
  bool isInOtherBuild(const Border &Way) const;

private:
  const Graph &Flow;
  mutable std::optional<NodeSet> BeforeExponentials;
  llvm::DenseSet<const Node *> Comparisons;
  std::deque<AliasGroup> Groups;
  llvm::DenseMap<const Cell *, const AliasGroup *> GroupOf;
  mutable llvm::DenseMap<std::pair<const Node *, const Guard *>, Range> Allowed;
  mutable llvm::DenseMap<const void *, bool> InOtherBuild;
};

/// The conditions of all steps and of their payloads, with the tests that they are made of.
NodeSet testsOfSteps(const Graph &Flow);

} // namespace infimum

#endif
