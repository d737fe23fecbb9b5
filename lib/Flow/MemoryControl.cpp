// The part of Memory that follows branches, jumps and loops.
#include "Flow/Memory.h"

using namespace clang;

namespace infimum {

Memory::Effects Memory::branch(Node *Condition, bool Holds, const Stmt *Site,
                               llvm::function_ref<void()> Body) {
  const Guard *Outer = Build.Under;
  Effects Done;
  Done.Under = Build.Under = Build.guard(Condition, Holds, Site);
  Branches.push_back({++Clock, Jumps.size(), {}, {}});
  Body();
  assert(Build.Under == Done.Under && "a branch must leave the guards as it found them");
  OpenBranch Closed = std::move(Branches.back());
  Branches.pop_back();
  Build.Under = Outer;
  for (auto [Array, Held] : Closed.SetAside)
    Array->Value = Build.merge({Array->Value}, {Held});
  for (auto [Target, Before] : Closed.Before)
    if (Target->Value != Before)
      Done.Assigned.insert({Target, std::exchange(Target->Value, Before)});
  Done.Stores = std::move(Closed.Stores);
  // The other branch is not code that they skip.
  std::move(Jumps.begin() + Closed.OuterJumps, Jumps.end(), std::back_inserter(Done.Jumps));
  Jumps.resize(Closed.OuterJumps);
  if (!Branches.empty())
    llvm::append_range(Branches.back().Stores, Done.Stores);
  return Done;
}

void Memory::resume(Effects &Done) { llvm::move(Done.Jumps, std::back_inserter(Jumps)); }

void Memory::jump(const void *Target, const Cell *Oldest) {
  Jumps.push_back({Target, Oldest ? Oldest->Born : ++Clock});
}

void Memory::land(const void *Target) {
  std::vector<Jump> Arrived;
  for (Jump &Each : Jumps)
    if (Each.Target == Target)
      Arrived.push_back(std::exchange(Each, {}));
  while (!Jumps.empty() && !Jumps.back().Target &&
         (Branches.empty() || Jumps.size() > Branches.back().OuterJumps))
    Jumps.pop_back();
  for (const Jump &Each : Arrived)
    for (auto [Object, Held] : Each.Overwritten)
      write({Object}, Build.merge({Object->Value}, {Held}));
}

bool Memory::isAwaited(const void *Target) const {
  return llvm::any_of(Jumps, [&](const Jump &Each) { return Each.Target == Target; });
}

void Memory::loop(llvm::function_ref<void()> Body) {
  Loops.push_back({++Clock, {}});
  Body();
  std::vector<Node *> Heads = std::move(Loops.back().Heads);
  Loops.pop_back();
  for (Node *Head : Heads) {
    Cell *Target = Head->Home;
    Target->LastStore = nullptr;
    if (Target->Value == Head) {
      Target->Value = Head->Inputs.empty() ? nullptr : Head->input(0);
      Head->Invariant = Target->Value;
      if (!Target->Value)
        connect(Head, {given(Target, Head->Type)});
      continue;
    }
    connect(Head, {Target->Value});
    if (Target->Where == Space::Register)
      Target->Value = Build.merge({Head}, {Target->Value});
  }
}

} // namespace infimum
