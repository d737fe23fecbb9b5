// The user's files, read once so that every stage sees the same bytes.
#ifndef INFIMUM_RESULTS_SOURCES_H
#define INFIMUM_RESULTS_SOURCES_H

#include "Results/Finding.h"
#include "Support/Paths.h"
#include <map>

namespace infimum {

/// The bytes of one file, with its lines. Offsets and lines past the end stand for the end.
class SourceFile {
public:
  /// \p Path is only a label: nothing is read.
  SourceFile(std::string Path, std::string Text);

  /// The real path.
  const std::string &path() const { return Path; }
  /// Every byte, a byte-order mark included.
  const std::string &text() const { return Text; }
  /// "\r\n" or "\n", as at the first line feed. It is "\r" if all lines end in that alone.
  llvm::StringRef lineEnd() const;
  /// The line, counted from 1, that holds \p Offset.
  unsigned lineOf(size_t Offset) const;
  /// The offset at which \p Line starts. That of line 1 is after any byte-order mark.
  unsigned lineStart(unsigned Line) const;
  /// The text of \p Line, without its line end.
  llvm::StringRef line(unsigned Line) const;
  /// The place of \p Length bytes at \p Offset.
  Place place(unsigned Offset, unsigned Length) const;

private:
  std::string Path;
  std::string Text;
  std::vector<unsigned> LineStarts;
};

/// The files that have been asked for so far.
class Sources {
public:
  /// Files are named relative to the real path \p WorkingDirectory.
  explicit Sources(std::string WorkingDirectory) : Root(std::move(WorkingDirectory)) {}

  /// The file at the real path \p Path. It is empty if it cannot be read.
  const SourceFile &get(const std::string &Path);
  /// Records that the file at \p Path now holds \p Text.
  void replace(const std::string &Path, std::string Text);
  /// What reports call the file at \p Path.
  std::string name(llvm::StringRef Path) const { return relativePath(Path, Root); }
  /// The folder that name() starts from.
  const std::string &workingDirectory() const { return Root; }

private:
  std::string Root;
  std::map<std::string, SourceFile> Files;
};

} // namespace infimum

#endif
