// Makes sure that a file means the same after a layer that holds its first directives.
//
//   The file runs those directives again, so each include must then do nothing. A header that
//   declares a function each time that it is included cannot be in a layer.
#ifndef INFIMUM_PARSE_REPLAY_H
#define INFIMUM_PARSE_REPLAY_H

#include "Project/Command.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <memory>

namespace clang {
class PPCallbacks;
class Preprocessor;
} // namespace clang

namespace infimum {

/// The source of a layer. It runs the directives, and then rehearses running them again. After each
/// time it undoes their macros, since the real file will define those anew.
class Replay {
public:
  explicit Replay(llvm::ArrayRef<PrefixDirective> Prefix);

  /// The text to precompile.
  const std::string &text() const { return Text; }
  /// What \p PP must report to while it reads the text.
  std::unique_ptr<clang::PPCallbacks> watch(clang::Preprocessor &PP);

  /// Whether the preprocessor has come to an include of the rehearsal.
  bool isRehearsing() const { return Offset >= Text.size() / 2; }
  /// Whether nothing so far would come out differently in the real file.
  bool isFaithful() const { return Faithful; }

private:
  class Watcher;

  std::string Text;
  llvm::StringMap<size_t> FirstMention; ///< The offset of each macro that a directive names.
  size_t Offset = 0;                    ///< Of the include that is being read.
  bool Faithful = true;
};

} // namespace infimum

#endif
