#include "Checks/Judge.h"
#include "Checks/Pins.h"
#include "Checks/Safety.h"
#include "Fixes/Fixer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace infimum {

// The same for each instance and unit, and for the same code on other lines.
static std::string identify(llvm::ArrayRef<Finding> Findings, const SourceMap &Code) {
  const Finding &Anchor = *std::ranges::min_element(Findings, {}, &Finding::At);
  llvm::StringRef Buffer = Code.contentOf(Anchor.At.File);
  llvm::StringRef Text =
      Buffer.substr(Anchor.At.Offset, Anchor.At.Length).split('\n').first.rtrim();
  size_t Earlier = Buffer.take_front(Anchor.At.Offset).count(Text);
  std::string Key =
      (Anchor.At.File + "\n" + Anchor.Function + "\n" + Text + llvm::Twine(Earlier)).str();
  return llvm::utohexstr(llvm::xxh3_64bits(Key), /*LowerCase=*/true, 16);
}

static Patch remedyFor(const Fault &TheFault, const CheckContext &Context, Fixer &Fixes) {
  if (TheFault.FaultySeed)
    return Fixes.seed(*TheFault.FaultySeed);
  bool MovesIndex =
      TheFault.Found.Kind == Check::ArgIndex && !Context.TheReduction.IndexSentinels.empty();
  assert((MovesIndex || TheFault.FaultySteps.size() == 1) &&
         "only an index needs several steps to change");
  Patch Remedy = MovesIndex ? Fixes.indexSteps(TheFault.FaultySteps)
                            : Fixes.step(*TheFault.FaultySteps.front());
  if (llvm::any_of(TheFault.FaultySteps,
                   [&](const Step *Each) { return Context.letsNanWinAnew(*Each); }))
    Remedy.add(Fixes.limitTests());
  return Remedy;
}

static std::vector<Finding> attachFixes(CheckContext &Context) {
  Fixer Fixes({Context.TheReduction, Context.Code, Context.Propagates, Context.Land});
  std::vector<Finding> Findings;
  for (Fault &Each : Context.Faults) {
    Patch Remedy = remedyFor(Each, Context, Fixes);
    // The sign of a zero is not worth a person's time where no plain fix settles it.
    bool IsTrifle =
        Each.Found.Kind == Check::ZeroOrder && (Remedy.isManual() || !Remedy.OrdersZeros);
    if (IsTrifle || Each.Found.At.File.empty())
      continue;
    Finding &Found = Findings.emplace_back(std::move(Each.Found));
    Found.MacroUses = Each.FaultySeed ? Context.Code.macroUses(Each.FaultySeed->site())
                                      : Context.Code.macroUses(*Each.FaultySteps.front());
    Found.Edits = std::move(Remedy.Edits);
    Found.EditsSharedCode = Remedy.Shared;
    if (!Each.FaultySeed)
      Found.NewNanRule = Context.Propagates ? NanPolicy::Propagate : NanPolicy::Ignore;
    demote(Found, Remedy.Objection);
    demote(Found, Each.Doubt);
  }
  return Findings;
}

// Takes back the findings of a reduction that is kept, except for seeds that are faults even so.
static void withhold(const CheckContext &Context, const KeptVerdict &Harm, Assessment &Judged) {
  auto List = [&](Place At) {
    Judged.Withheld.push_back({std::move(At), Harm.Why.Text, Harm.Why.Rule});
  };
  llvm::SmallVector<Place, 2> Faults;
  for (const Seed &Start : Context.TheReduction.Seeds) {
    if (isFaultEvenIfKept(Context.TheReduction, Start))
      Faults.push_back(Context.Code.place(Start.site()));
    if (Harm.SeedsOnly &&
        (Start.Kind != SeedKind::Zero || Harm.Why.Rule == RuleId::ScaledMagnitude))
      List(Context.Code.place(*Start.Value));
  }
  if (Harm.SeedsOnly)
    return;
  // One line for the reduction: at its seed if it has one that looks faulty.
  llvm::erase_if(Judged.Findings, [&](Finding &Found) {
    if (Found.Kind == Check::WrongSeed && llvm::is_contained(Faults, Found.At)) {
      // This replaces any earlier advice, which would be to start from infinity.
      Found.Safety = Verdict::Safe;
      demote(Found, because(RuleId::FiniteSeedNeeded, Harm.Why.Text));
      return false;
    }
    if (Judged.Withheld.empty())
      List(Found.At);
    return true;
  });
  if (Judged.Withheld.empty() && Judged.Findings.empty())
    for (const Seed &Start : Context.TheReduction.Seeds)
      if (Start.Kind == SeedKind::Nan)
        List(Context.Code.place(*Start.Value));
}

Assessment judge(const Reduction &TheReduction, const UnitFacts &Unit, const Terrain &Land,
                 NanPolicy Policy, bool Objects) {
  Assessment Judged;
  Judged.Guessed = TheReduction.Entry;
  // A lone comparison in a template that nothing instantiates is as likely to be of integers.
  if (TheReduction.Type == NumberType::Generic && TheReduction.Kind != ReductionKind::Fold &&
      Policy != NanPolicy::Propagate)
    return Judged;
  CheckContext Context(TheReduction, Unit, Land, Policy);
  for (auto *Run : {checkFiniteSeed, checkWrongSeed, checkLibrarySeed, checkArgIndex,
                    checkFloatAtomic, checkNanOrder, checkZeroOrder, checkNanDrop})
    Run(Context);
  Judged.Findings = attachFixes(Context);
  std::optional<KeptVerdict> Harm = Objects ? reasonToKeep(Context) : std::nullopt;
  if (Harm) {
    pinKept(Context, *Harm, Judged);
    withhold(Context, *Harm, Judged);
  }
  if (Objects && (!Harm || Harm->SeedsOnly))
    pinBystanders(Context, Judged);
  std::string Id = Judged.Findings.empty() ? "" : identify(Judged.Findings, Land.Code);
  for (Finding &Found : Judged.Findings) {
    Found.Reduction = Id;
    demote(Found, reasonForCare(Context, Found));
  }
  return Judged;
}

} // namespace infimum
