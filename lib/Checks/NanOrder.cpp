// nan-order: a result that depends on where a NaN sits.
#include "Checks/Examples.h"

namespace infimum {

static bool hasNanInSight(const Reduction &TheReduction) {
  return llvm::any_of(upstream(TheReduction.Elements, isCopy), [](const Node *Each) {
    return Each->Value && std::isnan(Each->Value->Value);
  });
}

// `float best = radius * radius;` and then `if (d < best)`: every NaN among the data is skipped.
static bool keepsOnlyNanOfBound(const Step &TheStep, const Reduction &TheReduction) {
  if (TheReduction.Kind != ReductionKind::Fold || TheReduction.Steps.size() != 1 ||
      TheStep.Form != StepForm::Choice || TheStep.TakesFirst)
    return false;
  const NodeSet Kept = upstream(TheStep.Result->input(0), isCopy);
  return TheStep.Result->input(1)->FromMemory && Kept.contains(TheStep.Result) &&
         llvm::none_of(Kept, [&](const Node *Each) {
           return Each != TheStep.Result && (!isCopy(Each) || Each->Kind == Op::Load) &&
                  (Each->FromMemory || Each->Opaque || Each->Kind == Op::Step);
         });
}

void checkNanOrder(CheckContext &Context) {
  if (Context.TheReduction.Kind == ReductionKind::Clamp || Context.TheReduction.isErrorCheck())
    return;
  for (const Step *TheStep : Context.TheReduction.Steps) {
    if (Context.behaviour(*TheStep) != NanBehaviour::ByOrder ||
        !Context.TheReduction.meetsNan(*TheStep) || belongsToOtherCheck(*TheStep))
      continue;
    Finding &Found = Context
                         .reportStep(Check::NanOrder, *TheStep,
                                     Context.TheReduction.noun() + " depends on where a NaN sits")
                         .Found;
    Found.Example = nanExample(Context, *TheStep);
    if (Context.TheReduction.mustShowNan()) {
      Found.Severity = Level::Error;
      relate(Found, Context.Code.place(*Context.TheReduction.Used.NanTest), "tested for NaN here");
    } else if (hasNanInSight(Context.TheReduction)) {
      Found.Severity = Level::Warning;
    } else if (keepsOnlyNanOfBound(*TheStep, Context.TheReduction)) {
      Found.Severity = Level::Note;
      Found.Example = "a NaN as the starting value would stay, and one among the data be skipped";
    } else if (Context.TheReduction.isTakenAsInteger()) {
      Found.Severity = Level::Note;
    }
  }
}

} // namespace infimum
