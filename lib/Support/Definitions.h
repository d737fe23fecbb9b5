// Finds what a file's text says that each name stands for, in every arm of every #if.
//
//   #ifdef WIDE
//   typedef double Real;                     Real is `double`,
//   #else
//   typedef float Real;                      or `float`,
//   #endif
//   Real lowest() { return -REAL_MAX; }      and lowest is `- REAL_MAX`.
#ifndef INFIMUM_SUPPORT_DEFINITIONS_H
#define INFIMUM_SUPPORT_DEFINITIONS_H

#include "Support/Conditionals.h"

namespace infimum {

/// A token as it is written.
struct Word {
  llvm::StringRef Text;
  unsigned Offset = 0;
  bool InDirective = false;
  bool OpensDirective = false;

  /// Whether it is an identifier or a keyword.
  bool isName() const;
};

/// A macro's body, a typedef's type, a variable's value, or one value that a function returns.
struct Definition {
  llvm::StringRef Name;
  std::vector<llvm::StringRef> Parameters;
  std::vector<llvm::StringRef> Value;
  unsigned NameOffset = 0;
  unsigned ValueOffset = 0;
  unsigned Depth = 0; ///< How many braces are around the name.
  unsigned Body = 0;  ///< Where the function that the name is local to opens, or 0.
  bool IsMacro = false;
  bool IsFunction = false;
};

/// A function's definition.
struct FunctionText {
  llvm::StringRef Name;
  std::vector<llvm::StringRef> Parameters;
  unsigned NameOffset = 0;
  unsigned Begin = 0; ///< The offset of its opening brace.
  unsigned End = 0;
};

/// One file, read without preprocessing it.
struct RawText {
  /// \p Text must be followed by a null byte, and outlive this.
  explicit RawText(llvm::StringRef Text);

  /// The words that start in [\p Begin, \p End).
  llvm::ArrayRef<Word> between(unsigned Begin, unsigned End) const;

  std::vector<Word> Words;
  std::vector<Definition> Definitions;
  std::vector<FunctionText> Functions;
  Conditionals Groups;
};

/// The text of each of \p Words.
std::vector<llvm::StringRef> textsOf(llvm::ArrayRef<Word> Words);

} // namespace infimum

#endif
