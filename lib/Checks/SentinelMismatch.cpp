// sentinel-mismatch: a test for an empty result that names another value than the seed.
#include "Checks/CheckContext.h"

namespace infimum {

void checkSentinelMismatch(CheckContext &Context) {
  const Reduction &TheReduction = Context.TheReduction;
  const Node *Test = TheReduction.Used.StrayTest;
  if (!Test)
    return;
  const Node *Named = root(Test->input(constantOf(Test->input(1)) ? 1 : 0));
  const Seed &Start = TheReduction.Seeds.front();
  std::string Tested = formatNumber(Named->Type, Named->Value->Value),
              First = formatNumber(Start.Value->Type, Start.constant().Value);
  Fault &Added = Context.report(
      Check::SentinelMismatch, Context.Code.place(*Test), Test->In,
      TheReduction.noun() + " is tested for " + Tested + ", but starts from " + First, {});
  Added.Found.Severity = Level::Error;
  Added.Doubt = because(RuleId::StrayTest);
  Added.Found.Example = "empty input would give " + First + ", which the test does not catch";
  relate(Added.Found, Context.Code.place(Start.site()), "the seed is here");
}

} // namespace infimum
