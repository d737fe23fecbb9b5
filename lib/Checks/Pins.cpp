#include "Checks/Pins.h"

namespace infimum {

static void pinSeed(const CheckContext &Context, const Seed &Start, const Reason &Why,
                    Assessment &Judged) {
  for (const Node *Link = Start.Value; Link; Link = Link->Value->Inner)
    if (Place At = Context.Code.place(*Link);
        !At.File.empty() && (Judged.Pinned.empty() || Judged.Pinned.back().At != At))
      Judged.Pinned.push_back({At, Why});
}

void pinKept(const CheckContext &Context, const KeptVerdict &Harm, Assessment &Judged) {
  const Reduction &TheReduction = Context.TheReduction;
  Reason Why = because(RuleId::ServesKept, TheReduction.Owner, Harm.Why.Text);
  for (const Seed &Start : TheReduction.Seeds)
    if (!isFaultEvenIfKept(TheReduction, Start))
      pinSeed(Context, Start, Why, Judged);
  if (!Harm.SeedsOnly)
    for (const Step *Each : TheReduction.Steps)
      Judged.Pinned.push_back({Context.Code.place(*Each), Why});
}

void pinBystanders(const CheckContext &Context, Assessment &Judged) {
  const Reduction &TheReduction = Context.TheReduction;
  for (const Step *Each : TheReduction.Steps) {
    Place At = Context.Code.place(*Each);
    if (!TheReduction.meetsNan(*Each) || Each->isAtomic() ||
        llvm::any_of(Judged.Findings, [&](const Finding &Found) { return Found.At == At; }))
      continue;
    Judged.Pinned.push_back({At,
                             because(RuleId::SharedStep, TheReduction.noun(), TheReduction.Owner),
                             ruleFollowedBy(*Each, TheReduction)});
  }
  for (const Seed &Start : TheReduction.Seeds)
    if (Start.Kind != SeedKind::Identity && !Start.isFaulty() &&
        (!standsForIdentity(Start.Kind) ||
         llvm::any_of(TheReduction.Steps, std::mem_fn(&Step::isAtomic))))
      pinSeed(Context, Start, because(RuleId::SharedSeed, TheReduction.noun(), TheReduction.Owner),
              Judged);
}

Assessment describeSharedCode(const UnitFacts &Unit) {
  Assessment Known;
  Known.Reached = Unit.Reached;
  for (const Place &At : Unit.ClassSteps)
    Known.Pinned.push_back({At, because(RuleId::ClassInstance)});
  for (const Note &Named : Unit.SharedConstants)
    Known.Pinned.push_back({Named.At, because(RuleId::SharedConstant, Named.Message)});
  return Known;
}

} // namespace infimum
