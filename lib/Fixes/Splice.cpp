#include "Fixes/Splice.h"
#include "Support/Tokens.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

Edit replace(const SourceMap &Code, const Span &Bytes, const llvm::Twine &Text,
             llvm::StringRef Header) {
  return {Code.place(Bytes), Text.str(), Header.str()};
}

static std::optional<std::string> commentsIn(const SourceMap &Code, const Span &Gap,
                                             const Span &Outer) {
  llvm::StringRef Buffer = Code.Sources.getBufferData(Gap.File);
  llvm::StringRef Line = Buffer.substr(Buffer.take_front(Outer.Begin).rfind('\n') + 1);
  llvm::StringRef Indent = Line.take_while([](char Each) { return Each == ' ' || Each == '\t'; });
  llvm::StringRef LineEnd = Line.split('\n').first.ends_with("\r") ? "\r\n" : "\n";
  std::optional<std::string> Comments = "";
  auto Collect = [&](const Token &Next, llvm::StringRef Text) {
    if (Text.begin() >= Buffer.begin() + Gap.End)
      return false;
    if (Next.is(tok::hash))
      Comments.reset();
    else if (llvm::StringRef Comment = Text.rtrim('\r'); Next.is(tok::comment))
      *Comments +=
          Comment.starts_with("//") ? (Comment + LineEnd + Indent).str() : (Comment + " ").str();
    return Comments.has_value();
  };
  forEachToken(Buffer, Gap.Begin, Collect, CommentTokens::Keep);
  return Comments;
}

std::optional<std::vector<Edit>> splice(const SourceMap &Code, const Span &Outer,
                                        llvm::ArrayRef<Piece> Pieces, llvm::StringRef After,
                                        llvm::StringRef Header) {
  std::vector<Edit> Edits;
  Span Open{Outer.File, Outer.Begin, Outer.Begin};
  std::string Text;
  for (const Piece &Each : Pieces) {
    std::optional<std::string> Comments =
        commentsIn(Code, {Outer.File, Open.End, Each.Kept.Begin}, Outer);
    if (!Comments || Each.Kept.Begin < Open.End || !Outer.contains(Each.Kept))
      return std::nullopt;
    Text += &Each == Pieces.begin() ? *Comments + Each.Before : Each.Before + *Comments;
    // One edit reads best, but an operand that could hold a step or seed must stay editable.
    if (Code.text(Each.Kept).find_first_of("(?") == llvm::StringRef::npos) {
      Text += Code.text(Each.Kept);
      Open.End = Each.Kept.End;
      continue;
    }
    Open.End = Each.Kept.Begin;
    if (Code.text(Open) != Text)
      Edits.push_back(replace(Code, Open, Text, Header));
    Open = {Outer.File, Each.Kept.End, Each.Kept.End};
    Text.clear();
  }
  std::optional<std::string> Comments = commentsIn(Code, {Outer.File, Open.End, Outer.End}, Outer);
  if (!Comments)
    return std::nullopt;
  Text += After;
  // A line comment needs its own line end only if code follows on the line.
  llvm::StringRef Following =
      Code.Sources.getBufferData(Outer.File).substr(Outer.End).split('\n').first;
  if (!Comments->empty())
    Text += " " + (Following.trim().empty() || llvm::StringRef(*Comments).ends_with("*/ ")
                       ? llvm::StringRef(*Comments).rtrim().str()
                       : *Comments);
  Open.End = Outer.End;
  if (Code.text(Open) != Text)
    Edits.push_back(replace(Code, Open, Text, Header));
  return Edits;
}

Span throughSemicolon(Span Bytes, const SourceMap &Code) {
  llvm::StringRef Rest = Code.Sources.getBufferData(Bytes.File).substr(Bytes.End);
  size_t Next = Rest.find_first_not_of(" \t\r\n");
  if (!Code.text(Bytes).ends_with("}") && Rest.substr(Next).starts_with(";"))
    Bytes.End += Next + 1;
  return Bytes;
}

} // namespace infimum
