#include "Model/OpenEnds.h"
#include "llvm/ADT/MapVector.h"

namespace infimum {

// The constant that the memory which Escape hands over was filled with, if it holds nothing else.
static const Node *fillBehind(const Node &Escape) {
  const Node *Load = Escape.input(0);
  if (Load->Kind != Op::Load || Load->Home->Where != Space::Global)
    return nullptr;
  const Node *Fill = nullptr;
  for (const Node *Each : upstream(Load, isCopy)) {
    if (Each->Value && !Fill)
      Fill = Each;
    else if (!isCopy(Each) && (Each->Kind != Op::Data || Each->Home != Load->Home))
      return nullptr;
  }
  return Fill && isFloating(Fill->Type) && Fill->Source && Fill->In ? Fill : nullptr;
}

std::vector<HandedSeed> handedSeeds(const EntryModel &Entry) {
  // For each spelling of a fill, and each memory that it fills, where that goes in order.
  llvm::MapVector<std::pair<const Node *, const Cell *>, llvm::SmallVector<const Port *, 2>> Ways;
  for (const Node &Each : Entry.Flow->Nodes)
    if (Each.Kind == Op::Escape && !Each.Inputs.empty())
      if (const Node *Fill = fillBehind(Each))
        if (!Each.Outlet || Each.Outlet->Kind == PortKind::Into)
          Ways[{Fill, Each.input(0)->Home}].push_back(Each.Outlet);

  std::vector<HandedSeed> Found;
  for (const auto &[Filled, Ports] : Ways) {
    // The first function may overwrite it, so a later one is not known to start from it.
    if (!Ports.front())
      continue;
    const Node &Fill = *Filled.first;
    for (const Direction Dir : {Direction::Max, Direction::Min}) {
      const std::optional<SeedKind> Kind = classifySeed(Fill, Dir);
      const bool FailsOnFinite = Kind == SeedKind::Zero || Kind == SeedKind::Smallest;
      // Another function may rely on a finite seed, as a softmax does.
      if (FailsOnFinite || (Kind == SeedKind::Limit && llvm::all_equal(Ports)))
        Found.push_back({*Ports.front(), Dir == Direction::Max, FailsOnFinite,
                         Entry.Land->Code.place(Fill), functionName(*Fill.In),
                         formatNumber(Fill.Type, Fill.Value->Value)});
    }
  }
  return Found;
}

// A port covers all that its value leads to, so it names an accumulator only if that is all.
static bool leadsOnlyToAccumulators(const Port *Inlet, const Graph &Flow) {
  return llvm::all_of(Flow.Cells, [&](const Cell &Each) {
    return Each.Accumulates || Each.Where != Space::Global || !isFloating(classify(Each.Type)) ||
           !llvm::is_contained(Each.Inlets, Inlet);
  });
}

std::vector<OpenAccumulator> openAccumulators(const EntryModel &Entry) {
  std::vector<OpenAccumulator> Found;
  for (const Reduction &Each : Entry.Reductions) {
    const bool IsMax = Each.Dir == Direction::Max;
    if (Each.Kind != ReductionKind::Fold || !Each.StartsUnseen || !Each.Seeds.empty() ||
        Each.Used.Shift || Each.Used.SentinelTest || !Each.mayBeSpecial() ||
        (IsMax && !Each.isLikelyNegative()))
      continue;
    // Otherwise a zero is as likely to be a floor that the caller knows to be right.
    if (!Each.takesRawInput() || llvm::any_of(Each.Steps, std::mem_fn(&Step::isAtomic)))
      continue;
    const Step &First = *Each.Steps.front();
    const NodeSet Results = downstream(First.Result, passesOn);
    for (const Node *Start : upstream({First.Result->input(0), First.Result->input(1)}, isCopy)) {
      const auto IsWrittenBack = [&](const Node *Result) {
        return llvm::is_contained(Result->Holders, Start->Home);
      };
      if (Start->Kind != Op::Data || !Start->Home || llvm::none_of(Results, IsWrittenBack))
        continue;
      for (const Port *Inlet : Start->Home->Inlets)
        if (Inlet->Kind == PortKind::Into && leadsOnlyToAccumulators(Inlet, *Entry.Flow))
          Found.push_back({*Inlet, IsMax, Entry.Land->Code.place(First)});
    }
  }
  return Found;
}

} // namespace infimum
