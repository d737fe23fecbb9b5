#include "Model/SourceMap.h"
#include "Flow/Graph.h"
#include "Flow/Syntax.h"
#include "Parse/Mentions.h"
#include "Parse/OtherBuilds.h"
#include "Parse/Places.h"
#include "Support/Tokens.h"
#include "clang/AST/ParentMap.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace infimum {

SourceMap::SourceMap(ASTContext &Context, Preprocessor &PP)
    : Context(Context), Sources(Context.getSourceManager()),
      Builds(std::make_unique<OtherBuilds>(PP)) {}
SourceMap::~SourceMap() = default;

const Mentions &SourceMap::mentions() const {
  if (!Names)
    Names = std::make_unique<Mentions>(Context);
  return *Names;
}

Span SourceMap::span(const Place &At) const {
  return {llvm::find_if(Paths, [&](const auto &Each) { return Each.second == At.File; })->first,
          At.Offset, At.Offset + At.Length};
}

std::optional<Span> SourceMap::inFile(SourceLocation Begin, SourceLocation End) const {
  auto [File, From] = Sources.getDecomposedLoc(Begin);
  auto [EndFile, To] = Sources.getDecomposedLoc(End);
  if (File != EndFile || To < From || Sources.isInSystemHeader(Begin) ||
      !Sources.getFileEntryRefForID(File))
    return std::nullopt;
  auto [Known, IsNew] = Paths.try_emplace(File);
  if (IsNew)
    Known->second = realPathOf(Sources, File);
  return Known->second.empty() ? std::nullopt : std::optional(Span{File, From, To});
}

llvm::SmallVector<Span, 2> SourceMap::spans(SourceRange Range) const {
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

std::optional<Span> SourceMap::span(SourceRange Range) const {
  const auto [Known, IsNew] = FirstSpans.try_emplace({Range.getBegin(), Range.getEnd()});
  if (const auto Found = IsNew ? spans(Range) : llvm::SmallVector<Span, 2>(); !Found.empty())
    Known->second = Found.front();
  return Known->second;
}

std::optional<Span> SourceMap::span(const Stmt *Code) const { return span(Code->getSourceRange()); }

std::optional<Span> SourceMap::spanWithin(SourceRange Range, const Span &Outer) const {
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

std::optional<Span> SourceMap::spanWithin(const Expr *Operand, const Span &Outer) const {
  for (SourceRange Layer : layersOf(Operand))
    if (std::optional<Span> Bytes = spanWithin(Layer, Outer))
      return Bytes;
  return std::nullopt;
}

llvm::StringRef SourceMap::textFor(const Expr *Operand, const Span &Site) const {
  for (SourceRange Layer : layersOf(Operand))
    if (llvm::StringRef Text = textFor(Layer, Site); !Text.empty())
      return Text;
  return "";
}

std::optional<Span> SourceMap::wholeSpan(const Expr *Code, const FunctionDecl *Function) {
  std::optional<Span> Own = span(Code);
  for (const Stmt *Outer = Code; (!Own || Own->InMacroBody) && (Outer = parent(Outer, Function));) {
    if (!isa<ParenExpr>(Outer))
      break;
    if (std::optional<Span> Wider = span(Outer); Wider && !Wider->InMacroBody)
      return Wider;
  }
  return Own;
}

llvm::StringRef SourceMap::text(const Span &Bytes) const {
  return Sources.getBufferData(Bytes.File).slice(Bytes.Begin, Bytes.End);
}

llvm::StringRef SourceMap::text(const Node &Value) const {
  return Value.Source ? text(Value.Source->getSourceRange()) : "";
}

void SourceMap::forEachToken(const Span &Bytes,
                             llvm::function_ref<void(llvm::StringRef, const Span &)> Visit) const {
  llvm::StringRef Buffer = Sources.getBufferData(Bytes.File);
  infimum::forEachToken(Buffer, Bytes.Begin, [&](const Token &, llvm::StringRef Text) {
    unsigned Begin = Text.begin() - Buffer.begin(), End = Text.end() - Buffer.begin();
    if (Begin < Bytes.End)
      Visit(Text, {Bytes.File, Begin, End});
    return End < Bytes.End;
  });
}

llvm::StringRef SourceMap::contentOf(llvm::StringRef Path) const {
  return Sources.getBufferData(span(Place{Path.str()}).File);
}

llvm::StringRef SourceMap::text(SourceRange Range) const {
  std::optional<Span> Bytes = span(Range);
  return Bytes ? text(*Bytes) : "";
}

llvm::StringRef SourceMap::textFor(SourceRange Range, const Span &Site) const {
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

Place SourceMap::place(const Span &Bytes) const {
  return placeOf(Sources, Bytes.File, Bytes.Begin, Bytes.End - Bytes.Begin,
                 Paths.lookup(Bytes.File));
}

Place SourceMap::place(SourceRange Range) const {
  std::optional<Span> Bytes = span(Range);
  if (!Bytes && Range.isValid())
    Bytes = span(Sources.getExpansionRange(Range).getAsRange());
  return Bytes ? place(*Bytes) : Place();
}

Place SourceMap::place(const Stmt *Code) const { return place(Code->getSourceRange()); }

Place SourceMap::place(const Step &TheStep) {
  return placeOfStep(TheStep.Site, TheStep.In->Function);
}

Place SourceMap::placeOfStep(const Stmt *Site, const FunctionDecl *Function) {
  if (const auto *If = dyn_cast<IfStmt>(Site))
    return place(If->getCond()->getSourceRange());
  std::optional<Span> Bytes =
      isa<Expr>(Site) ? wholeSpan(cast<Expr>(Site), Function) : std::nullopt;
  return Bytes ? place(*Bytes) : place(Site->getSourceRange());
}

Place SourceMap::place(const Node &Value) const {
  for (const Node *Each = &Value; Each;
       Each = Each->Inputs.empty() || Each->input(0)->Id > Each->Id ? nullptr : Each->input(0))
    if (Place At = Each->Source ? place(Each->Source->getSourceRange()) : Place(); !At.File.empty())
      return At;
  return {};
}

std::vector<Place> SourceMap::macroUses(SourceLocation At) const {
  std::vector<Place> Uses;
  while (At.isMacroID()) {
    At = Sources.getImmediateExpansionRange(At).getBegin();
    const SourceLocation Written = Sources.getSpellingLoc(At);
    if (std::optional<Span> Bytes = inFile(Written, Written))
      Uses.push_back(place(*Bytes));
  }
  return Uses;
}

std::vector<Place> SourceMap::macroUses(const Node &Value) const {
  return macroUses(Value.Source ? Value.Source->getBeginLoc() : SourceLocation());
}

std::vector<Place> SourceMap::macroUses(const Step &TheStep) const {
  return macroUses(TheStep.Site->getBeginLoc());
}

const Stmt *SourceMap::parent(const Stmt *Code, const FunctionDecl *Function) {
  std::unique_ptr<ParentMap> &Map = Parents[Function];
  if (!Map)
    Map = std::make_unique<ParentMap>(Function->getBody());
  return Map->getParent(Code);
}

} // namespace infimum
