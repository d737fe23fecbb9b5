#include "Rewrite/Reformat.h"
#include "Support/Conditionals.h"
#include "Support/Tokens.h"

using namespace llvm;
namespace tok = clang::tok;
namespace tooling = clang::tooling;

namespace infimum {
namespace {

/// A place between two statements or declarations, at which the text can be parted.
struct Cut {
  unsigned Offset = 0;
  std::string Opening; ///< The head of each block that is open there, such as "namespace a {".
  std::string Closing;
};

/// Follows a file's tokens, and knows after each whether a cut can follow.
class Nesting {
public:
  explicit Nesting(StringRef Text) : Text(Text) {}

  /// Whether \p Token starts a statement that does not continue the last.
  bool allowsCutBefore(const clang::Token &Token, StringRef Word) const {
    return (Token.isAtStartOfLine() || !InDirective) && Token.is(tok::raw_identifier) &&
           Parentheses == 0 && !HeadStart && !is_contained({"else", "while", "catch"}, Word);
  }

  /// The cut right after the last token.
  Cut cut() const {
    Cut Here{End, "", ""};
    for (const StringRef Head : Heads) {
      Here.Opening += Head.str() + "\n";
      Here.Closing += "\n};";
    }
    return Here;
  }

  void advance(const clang::Token &Token, StringRef Word) {
    End = Word.end() - Text.begin();
    if (Token.isAtStartOfLine())
      InDirective = Token.is(tok::hash);
    if (InDirective)
      return followArms(Word);
    if (Token.is(tok::comment))
      return;
    HeadStart = HeadStart ? HeadStart : Word.begin();
    Parentheses += Token.is(tok::l_paren) - Token.is(tok::r_paren);
    if (Parentheses != 0 || !Token.isOneOf(tok::l_brace, tok::r_brace, tok::semi))
      return;
    if (Token.is(tok::l_brace))
      Heads.emplace_back(HeadStart, Word.end() - HeadStart);
    else if (Token.is(tok::r_brace) && !Heads.empty())
      Heads.pop_back();
    HeadStart = nullptr;
  }

private:
  /// Each arm of an #if may open the same block.
  void followArms(StringRef Word) {
    const ConditionalKind Kind = AfterHash ? conditionalKind(Word) : ConditionalKind::None;
    AfterHash = Word == "#";
    if (Kind == ConditionalKind::If)
      AtIf.emplace_back(Heads, Parentheses);
    else if (Kind == ConditionalKind::Else && !AtIf.empty())
      std::tie(Heads, Parentheses) = AtIf.back();
    else if (Kind == ConditionalKind::Endif && !AtIf.empty())
      AtIf.pop_back();
  }

  StringRef Text;
  std::vector<StringRef> Heads;
  std::vector<std::pair<std::vector<StringRef>, int>> AtIf;
  const char *HeadStart = nullptr; ///< Of the statement that is under way, if one is.
  int Parentheses = 0;
  unsigned End = 0;
  bool InDirective = false;
  bool AfterHash = false;
};

/// Cuts with some dozens of \p Ranges between them, from the start of \p Text to its end.
std::vector<Cut> chooseCuts(const std::string &Text, ArrayRef<tooling::Range> Ranges) {
  constexpr size_t RangesPerPiece = 50;
  std::vector<Cut> Cuts(1);
  Nesting Blocks(Text);
  size_t Passed = 0;
  bool IsFormatted = true;
  const auto Visit = [&](const clang::Token &Token, StringRef Word) {
    const unsigned Offset = Word.begin() - Text.data();
    for (; !Ranges.empty() && Ranges.front().getOffset() + Ranges.front().getLength() < Offset;
         ++Passed)
      Ranges.consume_front();
    // A cut within a line leaves that line unbroken there, so it is the last resort.
    if (Passed >= RangesPerPiece * (Token.isAtStartOfLine() ? 1 : 4) && IsFormatted &&
        !Ranges.empty() && Ranges.front().getOffset() > Offset &&
        Blocks.allowsCutBefore(Token, Word)) {
      Cuts.push_back(Blocks.cut());
      Passed = 0;
    }
    if (Token.is(tok::comment) && Word.contains("clang-format o"))
      IsFormatted = Word.contains("clang-format on");
    Blocks.advance(Token, Word);
    return !Ranges.empty();
  };
  forEachToken(Text, 0, Visit, CommentTokens::Keep);
  Cuts.push_back({static_cast<unsigned>(Text.size()), "", ""});
  return Cuts;
}

} // namespace

tooling::Replacements reformatRanges(const clang::format::FormatStyle &Style,
                                     const std::string &Text, ArrayRef<tooling::Range> Ranges,
                                     StringRef Path) {
  const std::vector<Cut> Cuts = chooseCuts(Text, Ranges);
  tooling::Replacements All;
  for (const auto &[From, To] : zip(Cuts, drop_begin(Cuts))) {
    const unsigned Size = To.Offset - From.Offset;
    const unsigned Lead = From.Opening.size();
    std::vector<tooling::Range> Inside;
    for (; !Ranges.empty() && Ranges.front().getOffset() <= To.Offset; Ranges.consume_front())
      Inside.emplace_back(Ranges.front().getOffset() - From.Offset + Lead,
                          Ranges.front().getLength());
    const std::string Piece = From.Opening + Text.substr(From.Offset, Size) + To.Closing;
    for (const tooling::Replacement &Each : clang::format::reformat(Style, Piece, Inside, Path))
      // The white space at a cut belongs to neither piece.
      if ((From.Offset == 0 || Each.getOffset() > Lead) &&
          (To.Offset == Text.size() || Each.getOffset() + Each.getLength() < Lead + Size))
        consumeError(All.add({Path, Each.getOffset() - Lead + From.Offset, Each.getLength(),
                              Each.getReplacementText()}));
  }
  return All;
}

} // namespace infimum
