// skipped-step: an else that keeps an element from one end of a range.
#include "Checks/CheckContext.h"

namespace infimum {

void checkSkippedStep(CheckContext &Context) {
  const Reduction &TheReduction = Context.TheReduction;
  if (!TheReduction.Preempted)
    return;
  auto [Skipped, Earlier] = *TheReduction.Preempted;
  Fault &Added = Context.report(Check::SkippedStep, Context.Code.place(*Skipped), Skipped->In,
                                TheReduction.noun() + " never sees an element that is a new " +
                                    directionName(Earlier->Dir),
                                {});
  Added.Found.Severity = Level::Error;
  Added.Doubt = because(RuleId::NeedlessElse);
  relate(Added.Found, Context.Code.place(*Earlier), "this test takes the element first");
  bool IsMax = TheReduction.Dir == Direction::Max;
  double Seed = TheReduction.Seeds.front().constant().Value;
  if (standsForIdentity(TheReduction.Seeds.front().Kind))
    Added.Found.Example = std::string(IsMax ? "[3, 2, 1]" : "[1, 2, 3]") + " would give " +
                          formatNumber(TheReduction.Type, Seed) + " instead of " +
                          (IsMax ? "3" : "1");
}

} // namespace infimum
