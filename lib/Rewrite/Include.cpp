#include "Rewrite/Include.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace tok = clang::tok;

namespace infimum {
namespace {

constexpr StringLiteral CoreHeader = "minmax.h";

/// A line of code or a whole directive.
struct LogicalLine {
  unsigned Begin = 0;
  unsigned End = 0;             ///< After the last token or comment.
  std::vector<StringRef> Words; ///< The tokens, without comments.

  bool isDirective() const { return !Words.empty() && Words.front() == "#"; }
  StringRef directive() const { return isDirective() && Words.size() > 1 ? Words[1] : ""; }
  std::string operands() const { return join(drop_begin(Words, 2), ""); }
  bool opensCondition() const { return directive().starts_with("if"); }
  bool startsBranch() const { return directive().starts_with("el"); }
};

std::vector<LogicalLine> lexLines(const std::string &Text) {
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = true;
  clang::Lexer Lexer({}, Language, Text.data(), Text.data(), Text.data() + Text.size());
  Lexer.SetCommentRetentionState(true);

  std::vector<LogicalLine> Lines;
  clang::Token Token;
  for (Lexer.LexFromRawLexer(Token); Token.isNot(tok::eof); Lexer.LexFromRawLexer(Token)) {
    unsigned End = Lexer.getCurrentBufferOffset();
    unsigned Begin = End - Token.getLength();
    if (Lines.empty() || Token.isAtStartOfLine())
      Lines.emplace_back().Begin = Begin;
    Lines.back().End = End;
    if (Token.isNot(tok::comment))
      Lines.back().Words.push_back(StringRef(Text).slice(Begin, End));
  }
  return Lines;
}

/// Where the file's opening comments end. A comment that belongs to the first code stays with it.
unsigned afterOpeningComments(const SourceFile &File, ArrayRef<LogicalLine> Lines) {
  std::optional<unsigned> AfterBlank;
  for (auto [Before, Each] : zip(Lines, drop_begin(Lines))) {
    if (!Before.Words.empty())
      break;
    unsigned Line = File.lineOf(Each.Begin);
    if (Line > File.lineOf(Before.End) + 1)
      AfterBlank = Line;
    bool Attached = StringRef(File.text()).take_front(Each.Begin).contains("NEXTLINE");
    if (!Each.Words.empty())
      return File.lineStart(AfterBlank.value_or(Attached ? 1 : Line));
  }
  return File.lineStart(1);
}

/// Whether \p Lines start with `#ifndef X` and `#define X`, and end with the matching `#endif`.
bool startsIncludeGuard(ArrayRef<LogicalLine> Lines) {
  if (Lines.size() < 3 || !Lines[0].opensCondition() || Lines[1].directive() != "define" ||
      Lines[1].Words.size() < 3 || !is_contained(Lines[0].Words, Lines[1].Words[2]))
    return false;
  int Depth = 0;
  for (const LogicalLine &Each : Lines.drop_back()) {
    Depth += int(Each.opensCondition()) - int(Each.directive() == "endif");
    if (Depth == 0 || (Depth == 1 && Each.startsBranch()))
      return false;
  }
  return true;
}

/// Follows the code far enough to tell whether it is between two declarations at file scope.
struct Scope {
  int Braces = 0;
  bool InDeclaration = false;

  void advance(const LogicalLine &Code) {
    Braces += int(count(Code.Words, "{") - count(Code.Words, "}"));
    InDeclaration = Code.Words.back() != ";" && Code.Words.back() != "}";
  }
  bool isFileScope() const { return Braces == 0 && !InDeclaration; }
};

bool allHoldIn(ArrayRef<std::string> Wanted, ArrayRef<std::string> Held) {
  return all_of(Wanted, [&](const std::string &Each) { return is_contained(Held, Each); });
}

/// Outside such a condition the file may be compiled as C.
bool selectsLanguage(StringRef Condition) {
  return Condition.contains("__cplusplus") || Condition.contains("__CUDACC__") ||
         Condition.contains("__HIPCC__");
}

/// Every runtime header includes the core one.
bool provides(StringRef Spelling, StringRef Header, StringRef WantedSpelling) {
  StringRef Path = Spelling.trim("<>\"");
  StringRef Folder = sys::path::parent_path(Path);
  return (sys::path::filename(Folder) == "infimum" ||
          Folder == sys::path::parent_path(WantedSpelling.trim("<>\""))) &&
         (Header == CoreHeader ? is_contained({"minmax.h", "arg.h", "atomic.h", "cub.h", "cudnn.h"},
                                              sys::path::filename(Path))
                               : sys::path::filename(Path) == Header);
}

} // namespace

RuntimeLocation RuntimeLocation::vendoredIn(StringRef Vendor) {
  SmallString<256> Folder(Vendor);
  sys::path::remove_dots(Folder, /*remove_dot_dot=*/true);
  if (sys::path::filename(Folder) != "infimum")
    sys::path::append(Folder, "infimum");
  return {.Copy = Folder.str().str()};
}

std::string RuntimeLocation::spell(StringRef Header, StringRef Includer) const {
  if (Copy.empty())
    return "<" + Prefix + "/" + Header.str() + ">";
  return '"' + relativePath(Copy + "/" + Header.str(), sys::path::parent_path(Includer)) + '"';
}

IncludeSpots::IncludeSpots(const SourceFile &File) : File(File) {
  std::vector<LogicalLine> Lines = lexLines(File.text());
  Spots.emplace_back().Offset = afterOpeningComments(File, Lines);
  ConditionsFrom[0] = {};
  erase_if(Lines, [](const LogicalLine &Each) { return Each.Words.empty(); });

  struct OpenCondition {
    Scope AtStart;
    size_t InclusionsBefore;
  };
  std::vector<OpenCondition> Open;
  Conditions Under;
  Scope Now;
  bool BeforeCode = true;
  auto AddSpot = [&](const LogicalLine &After, bool AfterInclude) {
    if (Now.isFileScope())
      Spots.push_back(
          {File.lineStart(File.lineOf(After.End) + 1), Under, BeforeCode, AfterInclude});
  };

  for (ArrayRef<LogicalLine> Rest = Lines; !Rest.empty(); Rest = Rest.drop_front()) {
    const LogicalLine &Each = Rest.front();
    if (!Each.isDirective()) {
      Now.advance(Each);
      BeforeCode = false;
      continue;
    }
    if (Each.directive() == "include") {
      Inclusions.push_back({Each.Begin, Under, Each.operands()});
      AddSpot(Each, true);
    } else if (Each.directive() == "pragma" && Each.operands() == "once") {
      AddSpot(Each, false);
    } else if (BeforeCode && Open.empty() && startsIncludeGuard(Rest)) {
      AddSpot(Rest[1], false);
    } else if (Each.opensCondition()) {
      Open.push_back({Now, Inclusions.size()});
      Under.push_back(join(Each.Words, " "));
      AddSpot(Each, false);
    } else if (Each.startsBranch() && !Open.empty()) {
      Now = Open.back().AtStart;
      Under.back() += join(Each.Words, " ");
      AddSpot(Each, false);
    } else if (Each.directive() == "endif" && !Open.empty()) {
      Under.pop_back();
      if (Inclusions.size() > Open.back().InclusionsBefore)
        AddSpot(Each, true);
      Open.pop_back();
    }
    ConditionsFrom[Each.End] = Under;
  }
}

const IncludeSpots::Conditions &IncludeSpots::conditionsAt(unsigned Offset) const {
  return std::prev(ConditionsFrom.upper_bound(Offset))->second;
}

const IncludeSpots::Spot &IncludeSpots::bestSpot(ArrayRef<unsigned> Uses, bool NeedsToolkit) const {
  auto Rank = [](const Spot &Each) { return std::pair(Each.Under.size(), Each.BeforeCode); };
  const Spot *Best = &Spots.front();
  for (const Spot &Each : Spots) {
    bool Justified = Each.Under.empty() || NeedsToolkit || Each.AfterInclude ||
                     selectsLanguage(Each.Under.back());
    if (Justified && Rank(Each) >= Rank(*Best) && all_of(Uses, [&](unsigned Use) {
          return Each.Offset <= Use && allHoldIn(Each.Under, conditionsAt(Use));
        }))
      Best = &Each;
  }
  return *Best;
}

Edit IncludeSpots::insertion(const Spot &Where, StringRef Lines) const {
  unsigned Line = File.lineOf(Where.Offset);
  auto BlankUnless = [&](bool Omit) { return Omit ? "" : File.lineEnd(); };
  return {File.place(Where.Offset, 0),
          (BlankUnless(Where.AfterInclude || Line == 1 || File.line(Line - 1).trim().empty()) +
           Lines + BlankUnless(Where.AfterInclude || File.line(Line).trim().empty()))
              .str(),
          ""};
}

std::vector<Edit> IncludeSpots::insertionsFor(ArrayRef<Edit> Uses,
                                              const RuntimeLocation &Runtime) const {
  // The core header comes last, since another header may bring it.
  std::map<std::pair<bool, StringRef>, std::vector<unsigned>> UsesByHeader;
  for (const Edit &Use : Uses)
    if (!Use.Header.empty())
      UsesByHeader[{Use.Header == CoreHeader, Use.Header}].push_back(Use.At.Offset);

  std::vector<Inclusion> Present = Inclusions;
  std::map<const Spot *, std::string> NewLines;
  for (auto &[Key, Offsets] : UsesByHeader) {
    StringRef Header = Key.second;
    std::string Spelling = Runtime.spell(Header, File.path());
    for (const Inclusion &Each : Present)
      if (provides(Each.Spelling, Header, Spelling))
        erase_if(Offsets, [&](unsigned Use) {
          return Each.Offset <= Use && allHoldIn(Each.Under, conditionsAt(Use));
        });
    if (Offsets.empty())
      continue;
    const Spot &Where = bestSpot(Offsets, Header != CoreHeader && Header != "arg.h");
    Present.push_back({Where.Offset, Where.Under, Spelling});
    NewLines[&Where] += "#include " + Spelling + File.lineEnd().str();
  }

  std::vector<Edit> Insertions;
  for (const auto &[Where, Lines] : NewLines)
    Insertions.push_back(insertion(*Where, Lines));
  return Insertions;
}

} // namespace infimum
