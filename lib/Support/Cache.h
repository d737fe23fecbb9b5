// A folder of files named by key, which any number of runs may use at once.
#ifndef INFIMUM_SUPPORT_CACHE_H
#define INFIMUM_SUPPORT_CACHE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <optional>
#include <set>

namespace infimum {

/// A key that changes with each of \p Parts.
std::string cacheKey(llvm::ArrayRef<std::string> Parts);

/// One run's view of the cache. It remembers what it has verified.
class Cache {
public:
  /// Opens the user's cache. If it is not \p Persistent, or cannot be written, a temporary folder
  /// stands in until this object is destroyed.
  explicit Cache(bool Persistent);
  /// Evicts what was used longest ago, down to the limit on size.
  ~Cache();
  Cache(const Cache &) = delete;
  Cache &operator=(const Cache &) = delete;

  /// Whether what is written outlives this run.
  bool isPersistent() const { return Persistent; }
  /// The file for \p Key.
  std::string path(llvm::StringRef Key) const;

  /// What was written under \p Key, unless it is gone or damaged.
  std::optional<std::string> read(llvm::StringRef Key) const;
  /// Failing to write is not an error: the work is done again next time.
  void write(llvm::StringRef Key, llvm::StringRef Bytes) const;
  /// Writes exactly \p Bytes to a file, for Clang to read. Returns its key, which is their hash.
  std::string writeBlob(llvm::StringRef Bytes) const;
  /// Whether the blob is there, undamaged.
  bool hasBlob(llvm::StringRef Key);
  /// Runs \p Work while no other process does so for \p Key.
  void exclusively(llvm::StringRef Key, llvm::function_ref<void()> Work) const;

  /// Records the state of each path that a parse looked at, absent ones too, and returns a key.
  /// The user's files, in \p Hashes by real path, are known by content, and others by date and
  /// size.
  std::string writeManifest(const std::set<std::string> &Paths,
                            const std::map<std::string, std::string> &Hashes) const;
  /// Whether everything in a manifest is as it was.
  bool isCurrent(llvm::StringRef Manifest);
  /// Treats the file at the real path \p File as changed.
  void assumeChanged(const std::string &File) {
    Changed.insert(File);
    Verified.clear();
  }

private:
  std::string Directory;
  bool Persistent = false;
  llvm::StringSet<> Verified; ///< Blobs, manifests and their lines.
  llvm::StringSet<> Changed;
};

} // namespace infimum

#endif
