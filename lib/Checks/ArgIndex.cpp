// arg-index: an argmax or argmin that can return its sentinel index.
#include "Flow/KnownCalls.h"
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

// Before 2.2, DeviceReduce::ArgMin started from a finite value and index 1, as the segmented one
// does.
constexpr unsigned FirstCcclWithoutArgSeed = 2'002'000;

static void checkLibrarySearch(Case &This, const Step &Call) {
  unsigned Version = This.In.Found.CcclVersion;
  bool IsSeeded = isSegmented(Call) || (Call.Known->Arguments.contains('o') && Version != 0 &&
                                        Version < FirstCcclWithoutArgSeed);
  if (!IsSeeded)
    return;
  Finding &Found =
      This.reportStep(Check::ArgIndex, Call, This.noun() + " can return its seed, with index 1");
  double Limit = largest(Call.Result->Type);
  Found.Example =
      seedExample(This, Call.Result->Type, This.Whole.Way == Direction::Max ? -Limit : Limit);
}

static bool ordersIndices(const Step &Combine) {
  return Combine.Known && Combine.Known->isRuntime() && Combine.Known->Does != Role::Order;
}

void checkArgIndex(Case &This) {
  const Reduction &Whole = This.Whole;
  for (const Step *Combine : Whole.Steps)
    if (Combine->Shape == Step::Form::Search)
      checkLibrarySearch(This, *Combine);
  if (Whole.Is != Reduction::Kind::Fold || Whole.IndexSentinels.empty() || !Whole.mayBeSpecial())
    return;
  // Under a seed that is a threshold, the sentinel says that nothing passed it.
  bool MeansNone = Whole.Seeds.empty() || llvm::any_of(Whole.Seeds, [&](const Seed &Start) {
                     return Start.Is == Seed::Kind::Bound ||
                            (Start.Is == Seed::Kind::Zero && !faultOf(Start, Whole));
                   });
  const Step &First = *Whole.Indices.front().On;
  if (MeansNone || This.behaviour(First) == NanBehaviour::Tested || ordersIndices(First))
    return;

  // A row of NaN now yields one, so a later stage that only compares values has to change too.
  Patch Remedy;
  for (const Step *Combine : Whole.Steps) {
    bool HasIndex =
        llvm::any_of(Whole.Indices, [&](const Index &Each) { return Each.On == Combine; });
    if (HasIndex ? !ordersIndices(*Combine)
                 : Combine->Rule == NanRule::Compares && !belongsToOtherCheck(*Combine) &&
                       This.behaviour(*Combine) != NanBehaviour::Tested)
      Remedy.add(fixStep(This, *Combine));
  }
  if (!Remedy.OrdersIndices)
    Remedy = Patch::manual(
        "the index is not one plain value here; start it at the first element, or call " +
        This.runtimeName("is_new_max", "is_new_min", "_number"));
  for (const Node *Sentinel : Whole.IndexSentinels) {
    Finding &Found = This.report(Check::ArgIndex, This.Code.place(*Sentinel), Sentinel->In,
                                 This.noun() + " can return its sentinel index", Remedy);
    This.relate(Found, This.Code.place(First), "the index is only replaced here");
    Found.Example = indexExample(This, *Sentinel);
  }
}

} // namespace infimum
