// library-seed: a call whose seed is finite and cannot be set.
#include "Checks/Examples.h"
#include "Flow/KnownCalls.h"

namespace infimum {

void checkLibrarySeed(CheckContext &Context) {
  for (const Step *Call : Context.TheReduction.Steps) {
    if (!Call->isLibraryCall() || Call->Known->isRuntime())
      continue;
    NumberType Type = Call->Result->Type;
    double Limit = Context.TheReduction.Dir == Direction::Max ? -largest(Type) : largest(Type);
    bool IsDescribed = Call->Known->Kind == CallKind::DescribedReduction;
    std::string Name = IsDescribed
                           ? Call->Known->Names.str()
                           : std::string(Call->Known->has(Segmented) ? "DeviceSegmentedReduce::"
                                                                     : "DeviceReduce::") +
                                 (Context.TheReduction.Dir == Direction::Max ? "Max" : "Min");
    Fault &Added = Context.reportStep(Check::LibrarySeed, *Call,
                                      Name + " starts from the type's finite limit");
    Finding &Found = Added.Found;
    Found.Severity = Level::Warning;
    Found.Example = seedExample(Context, Type, Limit);
    Found.EmptyInput = emptyInputChange(Context, Type, Limit);
    if (!IsDescribed) {
      Found.Related.push_back(
          {Found.At,
           std::string("what this call does with NaN depends on the library's version; the fix ") +
               (Context.Propagates ? "propagates NaN" : "skips NaN")});
    } else if (Call->Uncertain) {
      Added.Doubt = because(RuleId::UnknownDescriptor);
    } else if (!Context.Unit.IsGpuCode) {
      Added.Doubt = because(RuleId::HostCompiler);
    }
  }
}

} // namespace infimum
