// The one entry for both front ends: plan, run, select and fix. It prints nothing, and writes none
// of the user's files.
//
//   `infimum fix .` is    Work = plan(); Result = run(Work); Content = select(Result); fix(...)
//   clang-tidy's check is Result = run(its own parse); Content = select(Result)
#ifndef INFIMUM_PIPELINE_PIPELINE_H
#define INFIMUM_PIPELINE_PIPELINE_H

#include "Pipeline/Fix.h"
#include "Pipeline/ParsedUnit.h"
#include "Pipeline/Select.h"
#include <memory>

namespace infimum {

/// One run over a project.
class Pipeline {
public:
  /// Reads the baseline and asks Git, so that a mistake shows before anything is parsed.
  static llvm::Expected<Pipeline> open(PipelineOptions Given);

  /// Decides what to parse, and how. The plan must not outlive this.
  llvm::Expected<Plan> plan();
  /// Parses and analyses \p Work. This forks, so call it while the program has one thread.
  RunResult run(const Plan &Work);
  /// Analyses a unit that the caller has parsed.
  llvm::Expected<RunResult> run(const ParsedUnit &Parsed);
  /// Joins the findings of \p Result, and keeps those that the user wants to see. Only
  /// --changed-since needs \p Work, and then this forks.
  llvm::Expected<Report> select(const RunResult &Result, const Plan &Work = {});
  /// Runs the code of the findings in \p Content before and after their fixes. This forks too.
  void tryFixes(const Plan &Work, Report &Content);
  /// Makes the fixes of \p Content in memory, as fixFindings() says. This forks too.
  llvm::Expected<FixOutcome> fix(const Plan &Work, const RunResult &Before,
                                 const FixOptions &Options, Report &Content);
  /// select() keeps the findings below the level that a fix needs, so that they are tried and
  /// fixed. This makes those that are left a part of the findings that need them, for reporting.
  void foldLowerLevels(Report &Content);

  /// The user's files, as the stages saw them.
  Sources &files() { return Space->files(); }
  /// The files that look like a configuration, but were not read for their name.
  const std::set<std::string> &misnamedConfigs() const { return Space->misnamedConfigs(); }
  /// A rewriter for the edits of a report from select(), to find the includes that they need.
  Rewriter rewriter() { return Space->rewriter(); }

private:
  Pipeline(std::unique_ptr<Workspace> Space, Selector Chooser)
      : Space(std::move(Space)), Chooser(std::move(Chooser)) {}

  std::unique_ptr<Workspace> Space; ///< On the heap, since the selector and plans point to it.
  Selector Chooser;
};

} // namespace infimum

#endif
