// Reads the spellings that nvcc accepts as the tokens that Clang wants. No file is changed.
//
//   `peak << <1, 32 >> > (x)` is a launch, and in `asm("mov.u32 %0, %laneid;" : "=r"(lane))` the
//   second percent sign stands for itself.
#ifndef INFIMUM_PARSE_SPELLINGS_H
#define INFIMUM_PARSE_SPELLINGS_H

#include "clang/Lex/Token.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace infimum {

/// Follows the tokens of one parse.
class Respeller {
public:
  /// \p PP must report the tokens of directives too.
  explicit Respeller(clang::Preprocessor &PP) : PP(PP) {}

  /// Is called with each token before anything else sees it, and may change it.
  void respell(clang::Token &Next);

private:
  enum class AsmPart : std::uint8_t { None, Text, Operands };

  void readBrackets(clang::Token &Next);
  void joinBrackets(clang::Token &Next, char Bracket);
  void readAsm(clang::Token &Next);
  void readMember(clang::Token &Next);
  void insertBefore(clang::Token &Next, clang::tok::TokenKind Kind);
  void escapeRegisters(clang::Token &Literal);

  clang::Preprocessor &PP;
  clang::Token Previous = {};
  unsigned ParserTokens = 0;
  bool InLaunch = false;
  AsmPart InAsm = AsmPart::None;
  bool AfterBracket = false;
  bool AfterDot = false;
};

} // namespace infimum

#endif
