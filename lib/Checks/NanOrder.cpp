// nan-order: a result that depends on where a NaN sits.
#include "Checks/Examples.h"

namespace infimum {

static bool hasNanInSight(const Reduction &TheReduction) {
  return llvm::any_of(upstream(TheReduction.Elements, isCopy), [](const Node *Each) {
    return Each->Value && std::isnan(Each->Value->Value);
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
    if (Context.TheReduction.mustShowNan()) {
      Found.Severity = Level::Error;
      relate(Found, Context.Code.place(*Context.TheReduction.Used.NanTest), "tested for NaN here");
    } else if (hasNanInSight(Context.TheReduction)) {
      Found.Severity = Level::Warning;
    }
    Found.Example = nanExample(Context, *TheStep);
  }
}

} // namespace infimum
