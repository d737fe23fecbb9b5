// Reports on a file with all the model's objections switched off, so that only trials stand between
// a harmful fix and the code: infimum-unguarded PATH [FLAGS]. The report is JSON.
// With INFIMUM_NO_TRIALS set, nothing does.
#include "Pipeline/Pipeline.h"
#include "llvm/Support/Process.h"

using namespace infimum;

int main(int Count, char **Words) {
  const llvm::ExitOnError OrExit("error: ", 2);
  PipelineOptions Given;
  Given.Input.Paths.assign(Words + 1, Words + std::min(Count, 2));
  Given.Input.Flags.emplace(Words + std::min(Count, 2), Words + Count);
  Given.Running.UseCache = false;
  Given.Running.ModelObjects = false;
  Pipeline Stages = OrExit(Pipeline::open(Given));
  const Plan Work = OrExit(Stages.plan());
  Report Content = OrExit(Stages.select(Stages.run(Work)));
  if (llvm::sys::Process::GetEnv("INFIMUM_NO_TRIALS").value_or("").empty())
    Stages.tryFixes(Work, Content);
  llvm::outs() << renderJson(Content, Stages.files(), [](auto) { return std::vector<Edit>(); });
}
