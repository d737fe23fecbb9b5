// The command line.
#ifndef INFIMUM_TOOL_OPTIONS_H
#define INFIMUM_TOOL_OPTIONS_H

#include "Config/Config.h"
#include "Pipeline/Run.h"

namespace infimum {

enum class Action : std::uint8_t { Check, Fix, Merge, Compdb, Explain, IncludeDir, Version, Help };
enum class Format : std::uint8_t { Text, Json, Sarif, GitHub };

/// What is unset here comes from each file's configuration.
struct Options {
  Action What = Action::Help;
  std::string Subcommand;            ///< As typed, or empty.
  std::vector<std::string> Operands; ///< Paths, the results of shards, or a check's name.
  /// The arguments that decide what is parsed and how, to be repeated when shards are merged.
  std::vector<std::string> InputArguments;

  PlanOptions Input;
  RunOptions Running;
  std::optional<NanPolicy> Policy;
  bool Sharded = false;

  std::optional<CheckSet> Select;
  CheckSet Ignore;
  std::string Baseline;
  std::string WriteBaseline;
  std::string ChangedSince;
  Format Form = Format::Text;
  bool ShowKept = false;
  bool Strict = false;

  bool Fixing = false;
  bool Unsafe = false;
  bool Diff = false;
  bool RequireRuntime = false;
  std::string Vendor;
  std::string ExportFixes;
  std::string Summary;
  std::string Output;
};

/// Reads the arguments after the program's name. An error is one line.
llvm::Expected<Options> parseOptions(llvm::ArrayRef<std::string> Arguments);

/// The help of \p Subcommand, or the overview if it is empty.
std::string helpText(llvm::StringRef Subcommand);

} // namespace infimum

#endif
