// Parses and analyses the units of a plan, each in a process of its own.
// These functions fork, so call them while the program has one thread.
//
//   If b.cu crashes Clang, it is reported as failed, and a.cu and c.cu still give their findings.
#ifndef INFIMUM_PIPELINE_RUN_H
#define INFIMUM_PIPELINE_RUN_H

#include "Project/Plan.h"
#include "Results/Result.h"

namespace infimum {

/// What one file may take. Past a limit, it is reported as failed.
struct Limits {
  unsigned FileMegabytes = 32;
  unsigned Seconds = 600;
  unsigned MemoryMegabytes = 8192;
};

/// How the work is done. None of it changes what is found, unless a limit is passed.
struct RunOptions {
  unsigned Jobs = 0; ///< 0 means one for each core.
  /// The cache is in INFIMUM_CACHE_DIR, or else in the user's cache folder.
  bool UseCache = true;
  /// Whether a file is first parsed with its Shortcuts.
  bool TakeShortcuts = true;
  Limits PerFile;
  ModelDump Dump = ModelDump::None;
  /// Only the tests of trials turn this off. Every fix that can be written then counts as safe.
  bool ModelObjects = true;
  /// The most doubtful fix that neighbours are read for. They can only make an unsafe one manual.
  Verdict NeighboursUpTo = Verdict::Unsafe;
  /// Called as each unit finishes.
  std::function<void(unsigned Done, unsigned Total, llvm::StringRef File)> Progress =
      [](unsigned, unsigned, llvm::StringRef) {};
};

/// For keys in the cache: what stands for this build of Infimum, or empty if that cannot be told.
std::string toolKey();
/// For keys in the cache: what stands for the way that \p Compile is parsed.
std::string commandKey(const Command &Compile);

/// Analyses each unit of \p Work. The result is the same for any number of jobs, with or without
/// the cache.
RunResult runUnits(const Plan &Work, const RunOptions &Options);

/// Gives \p Result the neighbours that its fixes need, in place of any that it has.
void readNeighbours(const Plan &Work, const RunOptions &Options, RunResult &Result);

/// New contents for files, by real path. A file need not exist on disk.
using Overlay = std::map<std::string, std::string>;

/// Parses again each unit of \p Work that, according to \p Before, read a file of \p Files. The
/// runtime's headers are on the include path. Only File, Status, Reason and Errors are filled in,
/// and places are those of the new contents. This parse takes no shortcuts, so where it has other
/// errors, those in \p Before are replaced by what such a parse gives for the old contents.
std::vector<UnitResult> reparse(const Plan &Work, RunResult &Before, const Overlay &Files,
                                const RunOptions &Options);

/// Analyses the units of \p Sources in \p Work as if \p Files held those contents.
std::vector<UnitResult> analyseWith(const Plan &Work, const std::set<std::string> &Sources,
                                    const Overlay &Files, const RunOptions &Options);

} // namespace infimum

#endif
