// The model of one translation unit: evaluates each entry point, and runs the passes on it.
//
//   A launcher that calls a kernel is one entry point. It gives one graph, with the kernel's
//   reductions in it.
#ifndef INFIMUM_MODEL_MODEL_H
#define INFIMUM_MODEL_MODEL_H

#include "Flow/Evaluator.h"
#include "Model/DroppedCode.h"
#include "Model/Terrain.h"
#include "Model/UnitFacts.h"
#include <memory>

namespace infimum {

/// The reductions that one entry point runs.
struct EntryModel {
  std::unique_ptr<Graph> Flow;
  std::vector<Reduction> Reductions;
  std::unique_ptr<Terrain> Land;
  /// It is the pattern of a template that has instances, which only adds the library calls that an
  /// error dropped from them.
  bool IsStandIn = false;
};

class Model {
public:
  /// \p Errors are where compile errors are, and \p CcclVersion is CCCL_VERSION or 0.
  Model(SourceMap &Code, llvm::ArrayRef<clang::SourceLocation> Errors, unsigned CcclVersion);

  /// Calls \p Visit with the entry points that hold no reduction to judge, but may use a result:
  /// the functions not yet seen, and those that other code can call with other arguments. If not
  /// \p WithInline, it leaves out those that every other caller expands for itself.
  void forOtherEntries(bool WithInline, llvm::function_ref<void(const EntryModel &)> Visit);
  /// Whether the unit defines a function or a global variable called \p Name.
  bool defines(llvm::StringRef Name) const { return Contents.Symbols.lookup(Name); }
  /// Whether a call that was not expanded, in this unit or in another, can reach \p Function.
  bool needsSummary(const clang::FunctionDecl *Function) const;

  SourceMap &Code;
  UnitFacts Facts;
  std::vector<EntryModel> Entries;

private:
  /// What an entry point is evaluated for.
  enum class Role : std::uint8_t {
    Judged,
    Summarised,    ///< It has callers in the unit, and is seen alone for the sake of others.
    DropInsOnly,   ///< See EntryModel::IsStandIn.
    ForOtherTypes, ///< It is a template whose instances in the unit are all for integers.
  };

  EntryModel evaluate(const clang::FunctionDecl *Entry, Role As);
  /// \p Function, or the template that is evaluated in its place.
  const clang::FunctionDecl *standInFor(const clang::FunctionDecl *Function);
  void describeUnit();

  Inventory Contents;
  UnitState Unit;
  /// Functions whose address is taken, and which may be called out of sight.
  llvm::SetVector<const clang::FunctionDecl *> Unfollowed;

public:
  DroppedCode Dropped;
  llvm::DenseSet<const clang::FunctionDecl *> StandIns;
};

} // namespace infimum

#endif
