#include "Pipeline/Levels.h"
#include "Config/Nolint.h"
#include "llvm/ADT/IntEqClasses.h"

using namespace llvm;

namespace infimum {
namespace {

FindingKey keyOf(const Finding &Each) { return {Each.Kind, Each.At}; }

/// How the fixes of some findings, named by their indices, depend on each other.
struct Needs {
  IntEqClasses Ties; ///< The sets that have to change together.
  /// The first of each pair is not mended without the second, which can be fixed alone.
  std::set<std::pair<unsigned, unsigned>> OneWay;
};

/// Seeds go by assessment and not by ID, since kernels that only share a step get one ID.
Needs needsAmong(ArrayRef<Finding> Findings, ArrayRef<Assessment> Assessments) {
  Needs Found{IntEqClasses(Findings.size()), {}};
  IntEqClasses &Ties = Found.Ties;
  std::map<FindingKey, unsigned> Indices;
  std::map<StringRef, unsigned> FirstStep;
  for (auto [Index, Each] : enumerate(Findings)) {
    Indices[keyOf(Each)] = Index;
    if (!concernsSeed(Each))
      Ties.join(Index, FirstStep.try_emplace(Each.Reduction, Index).first->second);
  }
  std::map<Place, unsigned> FirstToEdit;
  for (const Assessment &Reduction : Assessments) {
    std::optional<unsigned> LastSeed, Search, Atomic;
    for (const Finding &Each : Reduction.Findings) {
      const auto Known = Indices.find(keyOf(Each));
      if (Known == Indices.end())
        continue;
      const unsigned Index = Known->second;
      if (concernsSeed(Each))
        LastSeed = Ties.join(Index, LastSeed.value_or(Index));
      else if (Each.Kind == Check::ArgIndex)
        Search = Index;
      else if (Each.Kind == Check::FloatAtomic)
        Atomic = Index;
      for (const Edit &Change : Each.Edits)
        Ties.join(Index, FirstToEdit.try_emplace(Change.At, Index).first->second);
    }
    // An element that loses to the seed sets no index.
    if (Search && LastSeed)
      Found.OneWay.emplace(*Search, *LastSeed);
    // The new seed lets negative values take part, which a faulty atomic may sort backwards.
    if (LastSeed && Atomic)
      Found.OneWay.emplace(*LastSeed, *Atomic);
  }
  return Found;
}

/// For each finding, the one that it is there for: itself if it reaches the level, or else one that
/// does and needs it, if any.
std::vector<const Finding *> carriersOf(ArrayRef<Finding> Findings,
                                        ArrayRef<Assessment> Assessments, LevelTest IsBelow) {
  const auto [Ties, OneWay] = needsAmong(Findings, Assessments);
  std::map<unsigned, const Finding *> OfSet;
  for (auto [Index, Each] : enumerate(Findings))
    if (!IsBelow(Each))
      OfSet.try_emplace(Ties.findLeader(Index), &Each);
  for (size_t Known = 0; std::exchange(Known, OfSet.size()) != OfSet.size();)
    for (const auto &[Needing, Needed] : OneWay)
      if (const auto Carrier = OfSet.find(Ties.findLeader(Needing)); Carrier != OfSet.end())
        OfSet.try_emplace(Ties.findLeader(Needed), Carrier->second);
  std::vector<const Finding *> Carriers;
  for (auto [Index, Each] : enumerate(Findings))
    Carriers.push_back(IsBelow(Each) ? OfSet[Ties.findLeader(Index)] : &Each);
  return Carriers;
}

void fold(const Finding &Lower, Finding &Carrier) {
  std::string Message = "part of the same fix: " + Lower.Message;
  if (Lower.Safety == Verdict::Manual && Lower.Reason != Carrier.Reason)
    Message += "; " + Lower.Reason;
  Carrier.Related.push_back({Lower.At, std::move(Message)});
  if (Carrier.Safety == Verdict::Manual || Lower.Safety > Carrier.Safety)
    return;
  append_range(Carrier.Edits, Lower.Edits);
  sort(Carrier.Edits);
  Carrier.Edits.erase(unique(Carrier.Edits), Carrier.Edits.end());
}

} // namespace

void dropLowerLevels(Report &Content, std::vector<Assessment> Assessments,
                     const ReconcileOptions &Rules, LevelTest IsBelow) {
  std::vector<Finding> &Findings = Content.Findings;
  std::set<FindingKey> Wanted, Unmade;
  for (auto [Each, Carrier] : zip(Findings, carriersOf(Findings, Assessments, IsBelow)))
    if (Carrier)
      Wanted.insert(keyOf(Each));
    else if (Each.Safety != Verdict::Manual)
      Unmade.insert(keyOf(Each));
  Content.BelowLevel += Findings.size() - Wanted.size();

  // A doubt about an edit that is not made says nothing of the others. A fault that has no fix
  // still counts against them, as it does with no level.
  if (!Unmade.empty()) {
    for (Assessment &Reduction : Assessments)
      erase_if(Reduction.Findings,
               [&](const Finding &Each) { return Unmade.contains(keyOf(Each)); });
    Findings = reconcile(Assessments, Rules).Findings;
  }
  erase_if(Findings, [&](const Finding &Each) { return !Wanted.contains(keyOf(Each)); });

  // A lower finding is never fixed without its carrier.
  for (auto [Each, Carrier] : zip(Findings, carriersOf(Findings, Assessments, IsBelow)))
    if (Carrier && Carrier != &Each) {
      Each.Reduction = Carrier->Reduction;
      demote(Each, {Carrier->Reason, Carrier->DecidedBy});
    }
}

void foldLowerLevels(Report &Content, LevelTest IsBelow) {
  std::map<StringRef, std::vector<Finding *>> Shown;
  for (Finding &Each : Content.Findings)
    if (!IsBelow(Each))
      Shown[Each.Reduction].push_back(&Each);
  for (const Finding &Lower : make_filter_range(Content.Findings, IsBelow)) {
    ++Content.BelowLevel;
    const std::vector<Finding *> &Carriers = Shown[Lower.Reduction];
    const auto Alike = find_if(
        Carriers, [&](const Finding *Each) { return concernsSeed(*Each) == concernsSeed(Lower); });
    if (!Carriers.empty())
      fold(Lower, Alike == Carriers.end() ? *Carriers.front() : **Alike);
  }
  erase_if(Content.Findings, IsBelow);
}

} // namespace infimum
