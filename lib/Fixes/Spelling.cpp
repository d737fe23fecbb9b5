#include "Fixes/Spelling.h"
#include "Flow/Syntax.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;

namespace infimum {

std::optional<Span> Spelling::inFile(SourceLocation Begin, SourceLocation End) const {
  auto [File, From] = Sources.getDecomposedLoc(Begin);
  auto [EndFile, To] = Sources.getDecomposedLoc(End);
  if (File != EndFile || To < From || Sources.isInSystemHeader(Begin) ||
      !Sources.getFileEntryRefForID(File))
    return std::nullopt;
  auto [Known, IsNew] = Paths.try_emplace(File);
  llvm::SmallString<256> Real;
  if (IsNew) {
    llvm::SmallString<256> Named(Sources.getFileEntryRefForID(File)->getName());
    Sources.getFileManager().makeAbsolutePath(Named);
    if (!llvm::sys::fs::real_path(Named, Real))
      Known->second = Real.str();
  }
  return Known->second.empty() ? std::nullopt : std::optional(Span{File, From, To});
}

llvm::SmallVector<Span, 2> Spelling::spans(SourceRange Range) const {
  llvm::SmallVector<Span, 2> Found;
  if (Range.isInvalid())
    return Found;
  const LangOptions &Language = Context.getLangOpts();
  CharSourceRange Plain =
      Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Range), Sources, Language);
  if (auto Bytes = Plain.isValid() ? inFile(Plain.getBegin(), Plain.getEnd()) : std::nullopt)
    Found.push_back(*Bytes);

  // Climb out of each expansion that an end of the range is also an end of. Where both ends then
  // stand in one macro's body, that body spells the range.
  llvm::SmallVector<SourceLocation, 4> Begins, Ends;
  for (SourceLocation At = Range.getBegin(); At.isMacroID();) {
    Begins.push_back(At);
    if (!Sources.isAtStartOfImmediateMacroExpansion(Begins.back(), &At))
      break;
  }
  auto Length = [&](SourceLocation At) {
    return Lexer::MeasureTokenLength(Sources.getSpellingLoc(At), Sources, Language);
  };
  for (SourceLocation At = Range.getEnd(); At.isMacroID();) {
    Ends.push_back(At);
    if (!Sources.isAtEndOfImmediateMacroExpansion(At.getLocWithOffset(Length(At)), &At))
      break;
  }
  for (SourceLocation Begin : llvm::reverse(Begins))
    for (SourceLocation End : Ends)
      if (Sources.getFileID(Begin) == Sources.getFileID(End) && Sources.isMacroBodyExpansion(Begin))
        if (auto Bytes = inFile(Sources.getSpellingLoc(Begin),
                                Sources.getSpellingLoc(End).getLocWithOffset(Length(End)))) {
          Bytes->InMacroBody = true;
          Found.push_back(*Bytes);
        }
  // A macro's argument, handed on by the body of another macro.
  bool IsArgument = Sources.isMacroArgExpansion(Range.getBegin()) &&
                    Sources.isMacroArgExpansion(Range.getEnd()) &&
                    Sources.getImmediateExpansionRange(Range.getBegin()).getBegin() ==
                        Sources.getImmediateExpansionRange(Range.getEnd()).getBegin();
  if (IsArgument && (Found.empty() || Found.front().InMacroBody)) {
    llvm::SmallVector<Span, 2> Written = spans({Sources.getImmediateSpellingLoc(Range.getBegin()),
                                                Sources.getImmediateSpellingLoc(Range.getEnd())});
    Found.insert(Found.begin(), Written.begin(), Written.end());
  }
  return Found;
}

std::optional<Span> Spelling::span(SourceRange Range) const {
  llvm::SmallVector<Span, 2> Found = spans(Range);
  return Found.empty() ? std::nullopt : std::optional(Found.front());
}

std::optional<Span> Spelling::spanWithin(SourceRange Range, const Span &Outer) const {
  for (const Span &Each : spans(Range))
    if (Outer.contains(Each))
      return Each;
  return std::nullopt;
}

// Operand from the inside out. Parentheses from a macro's body belong to what spells the macro.
static llvm::SmallVector<SourceRange, 2> layersOf(const Expr *Operand) {
  llvm::SmallVector<SourceRange, 2> Layers;
  const Expr *Outermost = Operand;
  Operand = asWritten(Operand);
  contains(Outermost, [&](const Stmt *Each) {
    if (isa<ParenExpr>(Each))
      Layers.push_back(Each->getSourceRange());
    return Each == Operand;
  });
  const auto *Binary = dyn_cast<BinaryOperator>(Operand);
  if (!Binary || !Binary->isCommaOp())
    Layers.push_back(Operand->getSourceRange());
  std::ranges::reverse(Layers);
  return Layers;
}

std::optional<Span> Spelling::spanWithin(const Expr *Operand, const Span &Outer) const {
  for (SourceRange Layer : layersOf(Operand))
    if (std::optional<Span> Bytes = spanWithin(Layer, Outer))
      return Bytes;
  return std::nullopt;
}

llvm::StringRef Spelling::textFor(const Expr *Operand, const Span &Site) const {
  for (SourceRange Layer : layersOf(Operand))
    if (llvm::StringRef Text = textFor(Layer, Site); !Text.empty())
      return Text;
  return "";
}

std::optional<Span> Spelling::wholeSpan(const Expr *Code, const FunctionDecl *Function) {
  std::optional<Span> Own = span(Code);
  for (const Stmt *Outer = Code; (!Own || Own->InMacroBody) && (Outer = parent(Outer, Function));) {
    if (!isa<ParenExpr>(Outer))
      break;
    if (std::optional<Span> Wider = span(Outer); Wider && !Wider->InMacroBody)
      return Wider;
  }
  return Own;
}

llvm::StringRef Spelling::text(const Span &Bytes) const {
  return Sources.getBufferData(Bytes.File).slice(Bytes.Begin, Bytes.End);
}

llvm::StringRef Spelling::contentOf(llvm::StringRef Path) const {
  return Sources.getBufferData(
      llvm::find_if(Paths, [&](const auto &Each) { return Each.second == Path; })->first);
}

llvm::StringRef Spelling::text(SourceRange Range) const {
  std::optional<Span> Bytes = span(Range);
  return Bytes ? text(*Bytes) : "";
}

llvm::StringRef Spelling::textFor(SourceRange Range, const Span &Site) const {
  // A macro's parameter means something only inside that macro's definition.
  llvm::StringRef Buffer = Sources.getBufferData(Site.File);
  for (const Span &Each : spans(Range))
    if (Each.InMacroBody == Site.InMacroBody &&
        (!Site.InMacroBody ||
         (Each.File == Site.File &&
          !Buffer.slice(std::min(Each.Begin, Site.Begin), std::max(Each.Begin, Site.Begin))
               .contains("define"))))
      return text(Each);
  return "";
}

Place Spelling::place(const Span &Bytes) const {
  unsigned Line = Sources.getLineNumber(Bytes.File, Bytes.Begin);
  unsigned Column = Sources.getColumnNumber(Bytes.File, Bytes.Begin);
  llvm::StringRef Mark = "\xEF\xBB\xBF";
  if (Line == 1 && Sources.getBufferData(Bytes.File).starts_with(Mark))
    Column -= Mark.size();
  return {Paths.lookup(Bytes.File), Bytes.Begin, Bytes.End - Bytes.Begin, Line, Column};
}

Place Spelling::place(SourceRange Range) const {
  std::optional<Span> Bytes = span(Range);
  if (!Bytes && Range.isValid())
    Bytes = span(Sources.getExpansionRange(Range).getAsRange());
  return Bytes ? place(*Bytes) : Place();
}

Place Spelling::placeOfStep(const Stmt *Site, const FunctionDecl *Function) {
  if (const auto *If = dyn_cast<IfStmt>(Site))
    return place(If->getCond()->getSourceRange());
  std::optional<Span> Whole =
      isa<Expr>(Site) ? wholeSpan(cast<Expr>(Site), Function) : std::nullopt;
  return Whole ? place(*Whole) : place(Site->getSourceRange());
}

Place Spelling::place(const Node &Value) const {
  for (const Node *Each = &Value; Each;
       Each = Each->Inputs.empty() || Each->input(0)->Id > Each->Id ? nullptr : Each->input(0))
    if (Place At = Each->Source ? place(Each->Source->getSourceRange()) : Place(); !At.File.empty())
      return At;
  return {};
}

const Stmt *Spelling::parent(const Stmt *Code, const FunctionDecl *Function) {
  std::unique_ptr<ParentMap> &Map = Parents[Function];
  if (!Map)
    Map = std::make_unique<ParentMap>(Function->getBody());
  return Map->getParent(Code);
}

Edit Spelling::replace(const Span &Bytes, const llvm::Twine &Text, llvm::StringRef Header) const {
  return {place(Bytes), Text.str(), Header.str()};
}

std::optional<std::string> Spelling::commentsIn(const Span &Gap, const Span &Whole) const {
  llvm::StringRef Buffer = Sources.getBufferData(Gap.File);
  llvm::StringRef Line = Buffer.substr(Buffer.take_front(Whole.Begin).rfind('\n') + 1);
  llvm::StringRef Indent = Line.take_while([](char Each) { return Each == ' ' || Each == '\t'; });
  llvm::StringRef LineEnd = Line.split('\n').first.ends_with("\r") ? "\r\n" : "\n";
  Lexer Scanner(Sources.getLocForStartOfFile(Gap.File), Context.getLangOpts(), Buffer.begin(),
                Buffer.begin() + Gap.Begin, Buffer.end());
  Scanner.SetCommentRetentionState(true);
  std::string Comments;
  for (Token Next; Scanner.LexFromRawLexer(Next), Next.isNot(tok::eof);) {
    unsigned At = Sources.getFileOffset(Next.getLocation());
    if (At >= Gap.End)
      break;
    if (Next.is(tok::hash))
      return std::nullopt;
    if (Next.isNot(tok::comment))
      continue;
    llvm::StringRef Comment = Buffer.substr(At, Next.getLength()).rtrim('\r');
    Comments +=
        Comment.starts_with("//") ? (Comment + LineEnd + Indent).str() : (Comment + " ").str();
  }
  return Comments;
}

std::optional<std::vector<Edit>> Spelling::splice(const Span &Whole, llvm::ArrayRef<Piece> Pieces,
                                                  llvm::StringRef After,
                                                  llvm::StringRef Header) const {
  std::vector<Edit> Edits;
  Span Open{Whole.File, Whole.Begin, Whole.Begin};
  std::string Text;
  for (const Piece &Each : Pieces) {
    std::optional<std::string> Comments =
        commentsIn({Whole.File, Open.End, Each.Kept.Begin}, Whole);
    if (!Comments || Each.Kept.Begin < Open.End || !Whole.contains(Each.Kept))
      return std::nullopt;
    Text += &Each == Pieces.begin() ? *Comments + Each.Before : Each.Before + *Comments;
    // One edit reads best, but an operand that could hold a step or seed must stay editable.
    if (text(Each.Kept).find_first_of("(?") == llvm::StringRef::npos) {
      Text += text(Each.Kept);
      Open.End = Each.Kept.End;
      continue;
    }
    Open.End = Each.Kept.Begin;
    if (text(Open) != Text)
      Edits.push_back(replace(Open, Text, Header));
    Open = {Whole.File, Each.Kept.End, Each.Kept.End};
    Text.clear();
  }
  std::optional<std::string> Comments = commentsIn({Whole.File, Open.End, Whole.End}, Whole);
  if (!Comments)
    return std::nullopt;
  Text += After;
  // A line comment needs its own line end only if code follows on the line.
  llvm::StringRef Following = Sources.getBufferData(Whole.File).substr(Whole.End).split('\n').first;
  if (!Comments->empty())
    Text += " " + (Following.trim().empty() || llvm::StringRef(*Comments).ends_with("*/ ")
                       ? llvm::StringRef(*Comments).rtrim().str()
                       : *Comments);
  Open.End = Whole.End;
  if (text(Open) != Text)
    Edits.push_back(replace(Open, Text, Header));
  return Edits;
}

static bool isPolicy(const TemplateArgument &Argument) {
  switch (Argument.getKind()) {
  case TemplateArgument::Type:
    return Argument.getAsType()->isRecordType() &&
           classify(Argument.getAsType()) == NumberType::None;
  case TemplateArgument::Integral:
    return Argument.getIntegralType()->isEnumeralType() ||
           Argument.getIntegralType()->isBooleanType();
  case TemplateArgument::Pack:
    return llvm::any_of(Argument.pack_elements(), isPolicy);
  default:
    return true;
  }
}

bool takesPolicy(const FunctionDecl *Function) {
  for (const DeclContext *Scope = Function; Scope; Scope = Scope->getParent()) {
    const auto *Inner = dyn_cast<FunctionDecl>(Scope);
    const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
    if (Inner && Inner->isTemplateInstantiation() && Inner->getTemplateSpecializationArgs() &&
        llvm::any_of(Inner->getTemplateSpecializationArgs()->asArray(), isPolicy))
      return true;
    if (Class && !Class->isExplicitSpecialization() &&
        llvm::any_of(Class->getTemplateInstantiationArgs().asArray(), isPolicy))
      return true;
  }
  return false;
}

} // namespace infimum
