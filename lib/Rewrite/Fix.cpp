#include "Rewrite/Fix.h"
#include "Results/Overlap.h"
#include "llvm/ADT/IntEqClasses.h"
#include <map>

using namespace llvm;

namespace infimum {
namespace {

/// Adds \p Edits to \p Accepted, unless one of them overlaps another of either set.
bool acceptAll(const std::set<Edit> &Edits, std::set<Edit> &Accepted) {
  for (const Edit &Each : Edits) {
    auto Here = Accepted.insert(Each).first;
    if ((Here != Accepted.begin() && overlaps(std::prev(Here)->At, Each.At)) ||
        (std::next(Here) != Accepted.end() && overlaps(Each.At, std::next(Here)->At))) {
      for (const Edit &Undone : Edits)
        Accepted.erase(Undone);
      return false;
    }
  }
  return true;
}

} // namespace

std::set<std::string> Fix::files() const {
  std::set<std::string> Files;
  for (const Edit &Each : Edits)
    Files.insert(Each.At.File);
  return Files;
}

bool isFixable(const Finding &Each, Verdict Limit) {
  return Each.Safety <= Limit && !Each.Edits.empty();
}

std::vector<Fix> groupFixes(ArrayRef<Finding> Findings, Verdict Limit) {
  IntEqClasses Groups(Findings.size());
  std::map<StringRef, unsigned> FirstOfReduction;
  std::map<Edit, unsigned> FirstWithEdit;
  for (auto [Index, Each] : enumerate(Findings)) {
    if (!isFixable(Each, Limit))
      continue;
    Groups.join(Index, FirstOfReduction.try_emplace(Each.Reduction, Index).first->second);
    for (const Edit &Change : Each.Edits)
      Groups.join(Index, FirstWithEdit.try_emplace(Change, Index).first->second);
  }
  Groups.compress();

  std::vector<Fix> Fixes(Groups.getNumClasses());
  for (auto [Index, Each] : enumerate(Findings)) {
    if (!isFixable(Each, Limit))
      continue;
    Fixes[Groups[Index]].Reductions.insert(Each.Reduction);
    Fixes[Groups[Index]].Edits.insert(Each.Edits.begin(), Each.Edits.end());
  }
  erase_if(Fixes, [](const Fix &Each) { return Each.Edits.empty(); });

  std::set<Edit> Accepted;
  for (Fix &Each : Fixes)
    if (!acceptAll(Each.Edits, Accepted))
      Each.Withdrawn = "it overlaps another edit";
  return Fixes;
}

std::vector<Edit> standingEdits(ArrayRef<Fix> Fixes) {
  std::vector<Edit> Edits;
  for (const Fix &Each : Fixes)
    if (Each.Withdrawn.empty())
      append_range(Edits, Each.Edits);
  return Edits;
}

} // namespace infimum
