// Turns edits into the new text of files.
#ifndef INFIMUM_REWRITE_REWRITER_H
#define INFIMUM_REWRITE_REWRITER_H

#include "Rewrite/Include.h"
#include "clang/Tooling/Core/Replacement.h"
#include <functional>

namespace infimum {

struct FileChange {
  std::string OldText; ///< Empty for a new file.
  std::string NewText;
  clang::tooling::Replacements Edits; ///< What leads from one to the other.
  bool AddsInclude = false;

  /// The change that creates the file at \p Path.
  static FileChange creating(llvm::StringRef Path, llvm::StringRef Text);
  /// Where the byte at \p NewOffset came from. New text maps to the start of what it replaced.
  unsigned oldOffset(unsigned NewOffset) const;
};

/// By real path.
using Changes = std::map<std::string, FileChange>;

class Rewriter {
public:
  /// Says how the file at a real path reaches the runtime.
  using RuntimeLocator = std::function<RuntimeLocation(const std::string &)>;

  Rewriter(Sources &Files, RuntimeLocator RuntimeFor)
      : Files(Files), RuntimeFor(std::move(RuntimeFor)) {}

  /// The insertions of the includes that \p Edits need.
  std::vector<Edit> includesFor(llvm::ArrayRef<Edit> Edits);

  /// Applies \p Edits, which must not overlap, and adds their includes. Edited ranges are formatted
  /// if a .clang-format covers the file.
  Changes apply(llvm::ArrayRef<Edit> Edits);

private:
  Sources &Files;
  RuntimeLocator RuntimeFor;
  std::map<std::string, IncludeSpots> Spots;
};

} // namespace infimum

#endif
