// float-atomic: a float atomic that fails on negatives, -0 or NaN, or whose loop can hang.
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

static void checkBitsAtomic(Case &This, const Step &Atomic) {
  const Node *Value = Atomic.Result->input(1);
  bool DropsNan = This.In.Policy == NanPolicy::Propagate && This.meetsNan(Atomic);
  const Step *Twin = signTwin(This.Whole, Atomic);
  if (Twin && Twin->Result->Id < Atomic.Result->Id)
    return;
  if (Twin && isFloatOrdering(Atomic.SignTest->Condition)) {
    This.reportStep(Check::FloatAtomic, Atomic,
                    "atomic " + This.word() +
                        " tests the sign by comparing, which misplaces a zero")
        .Example = bitsExample(This, Atomic);
    return;
  }
  // A magnitude's bits sort as it does, with NaN on top. A negative seed loses too, unless
  // unsigned.
  bool IsMax = This.Whole.Way == Direction::Max;
  bool SeedLoses = IsMax && llvm::cast<clang::Expr>(Atomic.Site)->getType()->isSignedIntegerType();
  if (!Atomic.SignTest && Value->MayBeNegative && (This.Whole.mayBeNegative() || !SeedLoses))
    This.reportStep(Check::FloatAtomic, Atomic,
                    "atomic " + This.word() + " on a float's bits sorts negative values backwards")
        .Example = bitsExample(This, Atomic);
  else if (DropsNan && (Twin || !IsMax))
    This.reportStep(Check::FloatAtomic, Atomic, "atomic " + This.word() + " drops NaN").Example =
        nanExample(This, Atomic);
}

static void checkRetryLoop(Case &This, const Step &Combine) {
  const RetryLoop &Retry = *Combine.Retry;
  for (const Node *Test : floatExitTests(Retry)) {
    Finding &Found =
        This.report(Check::FloatAtomic, This.Code.place(*Test), Test->In,
                    "retry loop compares floats, so it never ends on NaN", fixStep(This, Combine));
    This.relate(Found, This.Code.place(Retry.Swap->getSourceRange()), "swapped here");
    Found.Example = "a slot that holds nan is retried for ever instead of once";
  }
  NanBehaviour Now = This.behaviour(Combine);
  if (Now == NanBehaviour::Tested)
    return;
  bool Compares = Combine.Rule == NanRule::Compares || Retry.Bailout;
  bool WrongOnNan = This.meetsNan(Combine) && (Now == NanBehaviour::ByOrder ||
                                               (This.Propagates && Now == NanBehaviour::Skips));
  Finding *Found = nullptr;
  if (WrongOnNan && Retry.Bailout) {
    Found = &This.reportStep(Check::FloatAtomic, Combine, "atomic " + This.word() + " loses NaN");
    Found->Example = nanExample(This, Combine);
  } else if (!WrongOnNan && Compares && This.Whole.mayBeNegative()) {
    Found = &This.reportStep(Check::FloatAtomic, Combine,
                             "atomic " + This.word() + " gives -0 or +0 depending on order");
    Found->Example = zeroExample(This, Combine);
  }
  if (Found)
    This.relate(*Found, This.Code.place(Retry.Swap->getSourceRange()), "swapped here");
}

void checkFloatAtomic(Case &This) {
  for (const Step *Combine : This.Whole.Steps)
    if (Combine->Retry)
      checkRetryLoop(This, *Combine);
    else if (Combine->Shape == Step::Form::BitsAtomic)
      checkBitsAtomic(This, *Combine);
}

} // namespace infimum
