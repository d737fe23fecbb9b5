// float-atomic: a float atomic that fails on negatives, -0 or NaN, or whose loop can hang.
#include "Checks/Examples.h"
#include "Flow/Transfer.h"

namespace infimum {

static void checkBitsAtomic(CheckContext &Context, const Step &Atomic) {
  const Node *Value = Atomic.Result->input(1);
  bool DropsNan = Context.Policy == NanPolicy::Propagate && Context.TheReduction.meetsNan(Atomic);
  const Step *Twin = signTwin(Context.TheReduction, Atomic);
  if (Twin && Twin->Result->Id < Atomic.Result->Id)
    return;
  if (Twin && isFloatOrdering(Atomic.SignTest->Condition)) {
    Context
        .reportStep(Check::FloatAtomic, Atomic,
                    "atomic " + Context.word() +
                        " tests the sign by comparing, which misplaces a zero")
        .Found.Example = bitsExample(Context, Atomic);
    return;
  }
  // A magnitude's bits sort as it does, with NaN on top. A negative seed loses too, unless
  // unsigned.
  bool IsMax = Context.TheReduction.Dir == Direction::Max;
  bool SeedLoses = IsMax && Atomic.SignedBits;
  if (!Atomic.SignTest && factsUnder(Value, Atomic.Result->Under).Assumed.mayBeNegative() &&
      (Context.TheReduction.isLikelyNegative() || !SeedLoses))
    Context
        .reportStep(Check::FloatAtomic, Atomic,
                    "atomic " + Context.word() +
                        " on a float's bits sorts negative values backwards")
        .Found.Example = bitsExample(Context, Atomic);
  else if (DropsNan && (Twin || !IsMax))
    Context.reportStep(Check::FloatAtomic, Atomic, "atomic " + Context.word() + " drops NaN")
        .Found.Example = nanExample(Context, Atomic);
}

static void checkRetryLoop(CheckContext &Context, const Step &TheStep) {
  const RetryLoop &Retry = *TheStep.Retry;
  for (const Node *Test : floatExitTests(Retry)) {
    Finding &Found = Context
                         .report(Check::FloatAtomic, Context.Code.place(*Test), Test->In,
                                 "retry loop compares floats, so it never ends on NaN", {&TheStep})
                         .Found;
    relate(Found, Context.Code.place(*Retry.Found), "swapped here");
    Found.Example = "a slot that holds nan would be retried for ever instead of once";
  }
  NanBehaviour Now = Context.behaviour(TheStep);
  if (Now == NanBehaviour::Tested)
    return;
  bool Compares = TheStep.Rule == NanRule::Compares || Retry.Bailout;
  bool WrongOnNan =
      Context.TheReduction.meetsNan(TheStep) &&
      (Now == NanBehaviour::ByOrder || (Context.Propagates && Now == NanBehaviour::Skips));
  Finding *Found = nullptr;
  if (WrongOnNan && Retry.Bailout) {
    Found =
        &Context.reportStep(Check::FloatAtomic, TheStep, "atomic " + Context.word() + " loses NaN")
             .Found;
    Found->Example = nanExample(Context, TheStep);
  } else if (!WrongOnNan && Compares && Context.TheReduction.isLikelyNegative()) {
    Found = &Context
                 .reportStep(Check::FloatAtomic, TheStep,
                             "atomic " + Context.word() + " gives -0 or +0 depending on order")
                 .Found;
    Found->Example = zeroExample(Context, TheStep);
  }
  if (Found)
    relate(*Found, Context.Code.place(*Retry.Found), "swapped here");
}

void checkFloatAtomic(CheckContext &Context) {
  for (const Step *TheStep : Context.TheReduction.Steps)
    if (TheStep->Retry)
      checkRetryLoop(Context, *TheStep);
    else if (TheStep->Form == StepForm::BitsAtomic)
      checkBitsAtomic(Context, *TheStep);
}

} // namespace infimum
