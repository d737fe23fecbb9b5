#include "Support/Tokens.h"
#include "clang/Lex/Lexer.h"
#include <cassert>

using namespace llvm;

namespace infimum {

void forEachToken(StringRef Text, size_t From,
                  function_ref<bool(const clang::Token &, StringRef)> Visit,
                  CommentTokens Comments) {
  assert(From <= Text.size() && "the offset is in another text");
  if (Text.empty())
    return;
  assert(*Text.end() == '\0' && "Clang's lexer stops only at a null byte");
  clang::LangOptions Options;
  Options.CPlusPlus = Options.CPlusPlus11 = Options.CPlusPlus14 = true;
  Options.LineComment = Options.RawStringLiterals = Options.CUDA = true;
  clang::Lexer Lexer({}, Options, Text.begin(), Text.begin() + From, Text.end());
  Lexer.SetCommentRetentionState(Comments == CommentTokens::Keep);
  clang::Token Token;
  do
    Lexer.LexFromRawLexer(Token);
  while (Token.isNot(clang::tok::eof) &&
         Visit(Token, {Lexer.getBufferLocation() - Token.getLength(), Token.getLength()}));
}

} // namespace infimum
