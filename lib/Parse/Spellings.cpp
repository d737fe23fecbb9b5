#include "Parse/Spellings.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace infimum {

/// Makes one token of three brackets with spaces between them. Those that close must come before
/// the call's arguments, or end the line.
void Respeller::joinBrackets(Token &Next, char Bracket) {
  auto *Reader = static_cast<Lexer *>(PP.getCurrentLexer());
  if (!Reader || !Next.getLocation().isFileID())
    return;
  const char *Begin = PP.getSourceManager().getCharacterData(Next.getLocation());
  // Otherwise it comes out of a macro or a cache, and was seen before.
  if (Reader->getBufferLocation() != Begin + Next.getLength())
    return;
  StringRef Rest(Begin, Reader->getBuffer().end() - Begin);
  for (int Count = 0; Count < 3; ++Count)
    if (Rest = Rest.ltrim(" \t"); !Rest.consume_front(StringRef(&Bracket, 1)))
      return;
  if (Bracket == '>' && Rest.ltrim(" \t").find_first_of("(\\\r\n") != 0)
    return;
  Reader->seek(Rest.begin() - Reader->getBuffer().begin(), /*IsAtStartOfLine=*/false);
  Next.setKind(Bracket == '<' ? tok::lesslessless : tok::greatergreatergreater);
  Next.setLength(Rest.begin() - Begin);
}

/// Doubles each percent sign before a name. One letter and a number are an operand's modifier.
void Respeller::escapeRegisters(Token &Literal) {
  const std::string Text = PP.getSpelling(Literal);
  std::string Escaped;
  for (StringRef Rest = Text; !Rest.empty();) {
    if (Rest.consume_front("%%")) {
      Escaped += "%%";
      continue;
    }
    if (Rest.size() > 2 && Rest[0] == '%' && llvm::isAlpha(Rest[1]) && llvm::isAlpha(Rest[2]))
      Escaped += '%';
    Escaped += Rest.front();
    Rest = Rest.drop_front();
  }
  if (Escaped.size() != Text.size()) {
    const SourceLocation At = Literal.getLocation();
    PP.CreateString(Escaped, Literal, At, At);
    Literal.clearFlag(Token::NeedsCleaning);
  }
}

void Respeller::readBrackets(Token &Next) {
  // `operator<< <T>` names a template.
  if (Next.isOneOf(tok::less, tok::lessless) && Previous.isNot(tok::kw_operator))
    joinBrackets(Next, '<');
  else if (InLaunch && Next.isOneOf(tok::greater, tok::greatergreater))
    joinBrackets(Next, '>');
  if (Next.isOneOf(tok::lesslessless, tok::greatergreatergreater, tok::semi))
    InLaunch = Next.is(tok::lesslessless);
}

void Respeller::insertBefore(Token &Next, tok::TokenKind Kind) {
  // The parser would come back to a copy of the token that is already stored.
  if (PP.isBacktrackEnabled())
    return;
  PP.EnterToken(Next, /*IsReinject=*/true);
  const SourceLocation At = Next.getLocation();
  Next.startToken();
  Next.setKind(Kind);
  Next.setLocation(At);
  if (const char *Keyword = tok::getKeywordSpelling(Kind))
    Next.setIdentifierInfo(PP.getIdentifierInfo(Keyword));
}

/// nvcc needs no `template` in `block.Sum<4>(x)`. Written so tightly, it is never two comparisons.
void Respeller::readMember(Token &Next) {
  if (!std::exchange(AfterDot, Next.isOneOf(tok::period, tok::arrow)) ||
      Next.isNot(tok::identifier))
    return;
  const SourceManager &SM = PP.getSourceManager();
  const char *After = SM.getCharacterData(SM.getSpellingLoc(Next.getLocation())) + Next.getLength();
  if (*After != '<' || SM.isInSystemHeader(Next.getLocation()))
    return;
  do
    ++After;
  while (llvm::isAlnum(*After) || llvm::is_contained({'_', ',', ':'}, *After) ||
         (*After == ' ' && After[-1] == ','));
  if (After[0] == '>' && After[1] == '(')
    insertBefore(Next, tok::kw_template);
}

void Respeller::readAsm(Token &Next) {
  const bool FollowsBracket = std::exchange(AfterBracket, Next.is(tok::r_paren));
  if (Next.isOneOf(tok::kw_asm, tok::semi)) {
    InAsm = Next.is(tok::semi) ? AsmPart::None : AsmPart::Text;
  } else if (InAsm == AsmPart::Text && Next.isOneOf(tok::colon, tok::coloncolon)) {
    InAsm = AsmPart::Operands;
  } else if (InAsm == AsmPart::Text && Next.is(tok::string_literal)) {
    escapeRegisters(Next);
  } else if (InAsm == AsmPart::Operands && Next.is(tok::string_literal) && FollowsBracket) {
    // nvcc needs no comma between two operands.
    insertBefore(Next, tok::comma);
  }
}

void Respeller::respell(Token &Next) {
  // A token is reported once for each layer of the preprocessor that it passes.
  if (Next.getLocation() != Previous.getLocation())
    readBrackets(Next);
  Previous = Next;
  // The count goes up only for those that reach the parser.
  if (std::exchange(ParserTokens, PP.getTokenCount()) == PP.getTokenCount())
    return;
  readAsm(Next);
  readMember(Next);
}

} // namespace infimum
