// A project's compile_commands.json.
//
//   {"file": "a.cu", "command": "nvcc -DN=4 a.cu"} gives a.cu the macro N. An unlisted b.cu beside
//   it borrows the same flags.
#ifndef INFIMUM_PROJECT_DATABASE_H
#define INFIMUM_PROJECT_DATABASE_H

#include "Project/Flags.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>

namespace infimum {

/// The commands of one database, by file. It is empty unless it was loaded.
class Database {
public:
  /// Reads \p Path, or the compile_commands.json or else the build.ninja in that folder.
  static llvm::Expected<Database> load(llvm::StringRef Path);
  /// Looks for a database in \p Start and above it as far as \p Root, and in their build folders.
  /// Returns its path, or nothing.
  static std::string find(llvm::StringRef Start, llvm::StringRef Root);

  /// The file that was read, or empty.
  const std::string &path() const { return Path; }
  /// Whether it has no command for any file that exists.
  bool empty() const { return Entries.empty(); }
  /// The real paths of the files that it lists and that exist.
  std::vector<std::string> files() const;
  /// The paths that it lists, but at which there is no file.
  const std::set<std::string> &missing() const { return Missing; }
  /// Whether it has a command for the real path \p File.
  bool lists(const std::string &File) const { return Entries.contains(File); }
  /// The flags of each command for \p File. A file that is not listed borrows those of the closest
  /// one, and gets no flags if there is none.
  std::vector<BuildFlags> flagsFor(const std::string &File) const;

private:
  struct Entry {
    std::string Directory;
    std::vector<std::string> Words;
  };
  using EntryMap = std::map<std::string, std::vector<Entry>>;

  std::string Path;
  std::set<std::string> Missing;
  EntryMap Entries;
  EntryMap GpuEntries; ///< Those for .cu and .hip files.
};

} // namespace infimum

#endif
