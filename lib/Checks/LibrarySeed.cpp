// library-seed: a call whose seed is finite and cannot be set.
#include "Flow/KnownCalls.h"
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"

namespace infimum {

void checkLibrarySeed(Case &This) {
  for (const Step *Call : This.Whole.Steps) {
    if (!isLibraryCall(*Call) || Call->Known->isRuntime())
      continue;
    NumberType Type = Call->Result->Type;
    double Limit = This.Whole.Way == Direction::Max ? -largest(Type) : largest(Type);
    bool IsCudnn = Call->Known->Does == Role::DescribedReduction;
    std::string Name =
        IsCudnn ? "cudnnReduceTensor"
                : std::string(isSegmented(*Call) ? "DeviceSegmentedReduce::" : "DeviceReduce::") +
                      (This.Whole.Way == Direction::Max ? "Max" : "Min");
    Finding &Found =
        This.reportStep(Check::LibrarySeed, *Call, Name + " starts from the type's finite limit");
    Found.Example = seedExample(This, Type, Limit);
    Found.EmptyInput = emptyInputChange(This, Type, Limit);
    if (!IsCudnn) {
      Found.Related.push_back(
          {Found.At,
           std::string("what this call does with NaN depends on the library's version; the fix ") +
               (This.Propagates ? "propagates NaN" : "skips NaN")});
    } else if (Call->Uncertain) {
      demote(Found, Verdict::Unsafe,
             "the descriptor is set out of sight, and may never be MIN or MAX");
    } else if (!This.Code.Context.getLangOpts().CUDA) {
      demote(Found, Verdict::Unsafe,
             "a file that a host compiler builds must be linked with the drop-in's kernels");
    }
  }
}

} // namespace infimum
