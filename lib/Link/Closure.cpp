#include "Link/Closure.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SmallPtrSet.h"

template <> struct llvm::GraphTraits<infimum::Vertex *> {
  using NodeRef = infimum::Vertex *;
  using ChildIteratorType = std::vector<NodeRef>::iterator;
  static NodeRef getEntryNode(NodeRef Start) { return Start; }
  // NOLINTBEGIN(readability-identifier-naming): LLVM's names.
  static ChildIteratorType child_begin(NodeRef Each) { return Each->Next.begin(); }
  static ChildIteratorType child_end(NodeRef Each) { return Each->Next.end(); }
  // NOLINTEND(readability-identifier-naming)
};

namespace infimum {

void Digest::add(const Objection &Harm) {
  constexpr std::ptrdiff_t MostMendable = 32;
  if (!Objections.insert(Harm).second)
    return;
  auto First = Objections.lower_bound({Harm.Rule, {}}), End = First;
  while (End != Objections.end() && End->Rule == Harm.Rule)
    ++End;
  if (std::distance(First, End) <= (Harm.canBeMended() ? MostMendable : 1))
    return;
  // The place that is forgotten might be the one that no fix mends.
  Place Forgotten = std::prev(End)->At;
  Objections.erase(std::prev(End));
  if (Harm.canBeMended())
    add({RuleId::Unfollowed, std::move(Forgotten)});
}

void gatherDigests(std::vector<Vertex *> Starts) {
  Vertex Top{std::move(Starts)};
  // A component comes after all that it leads to.
  for (auto Component = llvm::scc_begin(&Top); !Component.isAtEnd(); ++Component) {
    if (Component->front() == &Top)
      break;
    std::shared_ptr<Digest> Joint = Component->front()->Found;
    llvm::SmallPtrSet<const Digest *, 8> Taken = {Joint.get()};
    auto Take = [&](const Digest &Other) {
      if (!Taken.insert(&Other).second)
        return;
      Joint->ReachesFixedStep |= Other.ReachesFixedStep;
      for (const Objection &Each : Other.Objections)
        Joint->add(Each);
    };
    for (const Vertex *Member : *Component) {
      Take(*Member->Found);
      for (const Vertex *Later : Member->Next)
        Take(*Later->Found);
    }
    for (Vertex *Member : *Component)
      Member->Found = Joint;
  }
}

} // namespace infimum
