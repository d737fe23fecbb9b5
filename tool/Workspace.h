// One run's options, joined with each file's configuration.
#ifndef INFIMUM_TOOL_WORKSPACE_H
#define INFIMUM_TOOL_WORKSPACE_H

#include "Options.h"
#include "Report/Report.h"

namespace infimum {

class Workspace {
public:
  explicit Workspace(Options Given);

  const Options &options() const { return Given; }
  Sources &files() { return Files; }

  /// Decides what to parse.
  llvm::Expected<Plan> plan();
  /// Reads the configuration of every file that \p Result speaks of. The questions below may be
  /// asked only about those files.
  llvm::Error configure(const RunResult &Result);

  bool isExcluded(llvm::StringRef File);
  bool isSelected(const Finding &Each);
  /// Where the file at \p File gets the runtime, if the user has said.
  std::optional<RuntimeLocation> configuredRuntime(llvm::StringRef File);
  /// A rewriter that writes includes as the user has asked.
  Rewriter rewriter();

  /// Prints \p Content in the chosen format.
  void print(const Report &Content);

private:
  const Config &configFor(llvm::StringRef File) { return llvm::cantFail(Configs.configFor(File)); }

  Options Given;
  Sources Files;
  ConfigFinder Configs;
};

} // namespace infimum

#endif
