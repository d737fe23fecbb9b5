// What a run produces. Plain data, so that it can be cached and sent between machines.
#ifndef INFIMUM_RESULTS_RESULT_H
#define INFIMUM_RESULTS_RESULT_H

#include "Results/Finding.h"
#include "Results/Gaps.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace infimum {

/// Every place of \p Each: its own, its related ones and those of its edits.
std::vector<Place> placesOf(const Finding &Each);

/// How much of a file was analysed.
enum class FileStatus : std::uint8_t { Complete, Partial, Skipped, Failed };

/// The public name of \p Status, such as "partial".
llvm::StringRef statusName(FileStatus Status);

/// What came of one file.
struct UnitResult {
  std::string File; ///< The real path.
  FileStatus Status = FileStatus::Complete;
  std::string Reason; ///< Unless complete: one line with the cause and the flag that would help.
  Gaps Unread;        ///< If partial: the root causes, and the code that they hid.
  /// Of both the host and the device side, so there may be repeats.
  std::vector<Assessment> Assessments;
  /// The contentHash() of each of the user's files that was read, by real path.
  std::map<std::string, std::string> Inputs;
  /// Each compile error, at its outermost place in the user's code. Sorted, without repeats.
  std::vector<Note> Errors;
  bool Cached = false; ///< It came from the cache.
};

/// What came of all the files of a run, or of one shard of it.
struct RunResult {
  /// In order of path. A requested header that was read through another file has an entry too,
  /// with only a status.
  std::vector<UnitResult> Units;
  /// For each header that a finding edits, the project's source files that may include it.
  std::map<std::string, std::vector<std::string>> Includers;

  /// Files that nobody asked about, but that may use a value which a fix changes. They have no
  /// findings.
  std::vector<UnitResult> Neighbours;
  /// Where files that were not asked about mention a name that such a value leaves through. The key
  /// is from mentionKey().
  std::map<std::string, std::vector<Place>> Mentioners;

  /// Whether the file at the real path \p File was analysed, on request or as a neighbour.
  bool hasRead(llvm::StringRef File) const;
  /// Whether a file that was not analysed may include the file at the real path \p Header.
  bool hasUnseenIncluders(llvm::StringRef Header) const;
  /// Adds the result of another shard.
  void merge(RunResult Other);
};

/// The compiler flags that the causes in \p Result ask for, such as "-DPRECISION=1", sorted. Of two
/// values for one macro, it has the one that more files want.
std::vector<std::string> wantedFlags(const RunResult &Result);

/// Names \p Edge as the file \p Unit means it.
std::string mentionKey(llvm::StringRef Unit, const Port &Edge);

/// Sorts \p Results by path, and joins those of one file, which has several if it has several
/// compile commands. The least complete status stands.
void joinByFile(std::vector<UnitResult> &Results);

/// A versioned form of \p Result. Paths under \p Root are stored relative to it, so that shards
/// can run in different checkouts.
llvm::json::Value serialize(const RunResult &Result, llvm::StringRef Root);
/// The inverse of serialize().
llvm::Expected<RunResult> deserialize(const llvm::json::Value &Stored, llvm::StringRef Root);

} // namespace infimum

#endif
