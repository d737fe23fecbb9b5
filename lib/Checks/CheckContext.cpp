#include "Checks/CheckContext.h"
#include "Checks/Examples.h"
#include "Checks/NanPolicy.h"
#include "Flow/KnownCalls.h"

namespace infimum {

CheckContext::CheckContext(const Reduction &TheReduction, const UnitFacts &Unit,
                           const Terrain &Land, NanPolicy Policy)
    : TheReduction(TheReduction), Unit(Unit), Land(Land), Code(Land.Code), Policy(Policy),
      Propagates(shouldPropagate(TheReduction, Policy)) {}

void relate(Finding &Found, Place At, const llvm::Twine &Message) {
  if (!At.File.empty() && At != Found.At &&
      llvm::none_of(Found.Related, [&](const Note &Known) { return Known.At == At; }))
    Found.Related.push_back({std::move(At), Message.str()});
}

Fault &CheckContext::report(Check Kind, Place At, const Frame *Where, const llvm::Twine &Message,
                            std::vector<const Step *> Steps) {
  Fault &Added = Faults.emplace_back();
  Added.Found.Kind = Kind;
  Added.Found.Severity = TheReduction.Kind == ReductionKind::Fold && !TheReduction.isOverFewValues()
                             ? Level::Warning
                             : Level::Note;
  Added.Found.At = std::move(At);
  Added.Found.Function = Where ? functionName(*Where) : "";
  Added.Found.Message = Message.str();
  Added.FaultySteps = std::move(Steps);
  return Added;
}

Fault &CheckContext::reportStep(Check Kind, const Step &TheStep, const llvm::Twine &Message) {
  return report(Kind, Code.place(TheStep), TheStep.In, Message, {&TheStep});
}

Fault &CheckContext::reportSeed(Check Kind, const Seed &Start, const llvm::Twine &Complaint) {
  const Node *Site = &Start.site();
  Place At = Code.place(*Site);
  llvm::StringRef Written = Code.text(*Site);
  constexpr size_t LongestQuote = 60;
  bool Quotable = !Written.empty() && Written.size() <= LongestQuote && !Written.contains('\n') &&
                  !isByteFill(Start.constant().Origin) && !Written.starts_with("{");
  std::string Name =
      Quotable ? Written.str() : formatNumber(Start.Value->Type, Start.constant().Value);
  Fault &Added = report(Kind, At.File.empty() ? Code.place(*TheReduction.Steps.front()) : At,
                        Site->In, TheReduction.noun() + " starts from " + Name + Complaint, {});
  Added.FaultySeed = &Start;
  Finding &Found = Added.Found;
  bool Outside = true;
  for (const Node *Link = Start.Value; Link; Link = Link->Value->Inner) {
    Outside &= Link != Site;
    if (Link->Value->Named)
      relate(Found, Code.place(Outside ? *Link : *Link->Value->Inner),
             Outside ? "used here" : "defined here");
  }
  relate(Found, Code.place(*TheReduction.Steps.front()), "combined here");
  Found.Example = seedExample(*this, Start);
  if (Start.constant().Origin != ConstantOrigin::TruncatingInteger)
    Found.EmptyInput = emptyInputChange(*this, Start.Value->Type, Start.constant().Value);
  return Added;
}

bool belongsToOtherCheck(const Step &TheStep) {
  return (TheStep.isLibraryCall() && !TheStep.Known->isRuntime()) ||
         (TheStep.Seeded && TheStep.Known->has(Segmented)) ||
         TheStep.Form == StepForm::BitsAtomic || (TheStep.Retry && TheStep.Retry->Bailout);
}

} // namespace infimum
