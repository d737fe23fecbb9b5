#include "Support/Definitions.h"
#include "Support/Tokens.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {

bool Word::isName() const { return isAlpha(Text.front()) || Text.front() == '_'; }

std::vector<StringRef> textsOf(ArrayRef<Word> Words) {
  std::vector<StringRef> Texts;
  for (const Word &Each : Words)
    Texts.push_back(Each.Text);
  return Texts;
}

// The last name of each parameter in the parentheses that List starts with. Moves List past them.
static std::vector<StringRef> takeParameters(ArrayRef<Word> &List) {
  std::vector<StringRef> Names;
  StringRef Last;
  for (int Open = 0; !List.empty();) {
    const Word &Next = List.consume_front();
    Open += (Next.Text == "(") - (Next.Text == ")");
    if (Next.isName())
      Last = Next.Text;
    else if (!Last.empty() && (Open == 0 || (Open == 1 && Next.Text == ",")))
      Names.push_back(std::exchange(Last, ""));
    if (Open == 0)
      break;
  }
  return Names;
}

namespace {

class DefinitionReader {
public:
  explicit DefinitionReader(RawText &Into) : Found(Into.Definitions), Functions(Into.Functions) {}

  void readDirective(ArrayRef<Word> Line) {
    if (Line.size() > 2 && Line[1].Text == "define")
      return readMacro(Line[2], Line.drop_front(3));
    const ConditionalKind Kind = conditionalKind(Line.size() > 1 ? Line[1].Text : "");
    if (Kind == ConditionalKind::If) {
      AtGroupStart.push_back(Now);
    } else if (Kind == ConditionalKind::Else && !AtGroupStart.empty()) {
      finishValue();
      Now = AtGroupStart.back();
    } else if (Kind == ConditionalKind::Endif && !AtGroupStart.empty()) {
      AtGroupStart.pop_back();
    }
  }

  void readCode(const Word &Next) {
    if (Now.Pending && Next.Text != ";") {
      if (Now.Pending->Value.empty())
        Now.Pending->ValueOffset = Next.Offset;
      Now.Pending->Value.push_back(Next.Text);
    }
    if (Next.Text == "{")
      openBrace(Next);
    else if (Next.Text == "}" && Now.Depth > 0)
      closeBrace(Next);
    else if (Next.Text == ";")
      finishStatement();
    else if (Next.Text == "return" && Now.Body && !Now.Pending)
      Now.Pending = Now.Function;
    else if (Next.Text == "=" && !Now.Pending && !Now.Head.empty() && !isInBrackets())
      Now.Pending = named(Now.Head.back());
    if (is_contained({"{", "}", ";"}, Next.Text))
      Now.Head.clear();
    else
      Now.Head.push_back(Next);
  }

private:
  /// What each arm of a group starts from.
  struct State {
    std::vector<Word> Head; ///< The statement so far.
    std::optional<Definition> Pending;
    Definition Function;
    unsigned Depth = 0;
    unsigned Body = 0;
  };

  Definition named(const Word &Name) const {
    return {Name.Text, {}, {}, Name.Offset, Name.Offset, Now.Depth, Now.Body};
  }

  size_t inHead(StringRef Text) const {
    return count_if(Now.Head, [&](const Word &Each) { return Each.Text == Text; });
  }

  // A default argument defines nothing.
  bool isInBrackets() const {
    return inHead("(") > inHead(")") || inHead("<") > inHead(">") + 2 * inHead(">>") ||
           inHead("operator");
  }

  void readMacro(const Word &Name, ArrayRef<Word> Rest) {
    Definition &Macro = Found.emplace_back(named(Name));
    Macro.Depth = Macro.Body = 0;
    Macro.IsMacro = true;
    if (!Rest.empty() && Rest.front().Text == "(" && Rest.front().Text.begin() == Name.Text.end())
      Macro.Parameters = takeParameters(Rest);
    Macro.Value = textsOf(Rest);
  }

  void openBrace(const Word &Brace) {
    const bool OpensScope = any_of(std::array{"struct", "class", "union", "enum", "namespace"},
                                   [&](StringRef Keyword) { return inHead(Keyword); });
    for (ArrayRef<Word> Rest = Now.Body || Now.Pending ? ArrayRef<Word>() : ArrayRef(Now.Head);
         Rest.size() > 1 && Rest.front().Text != ":";) {
      const Word &Name = Rest.consume_front();
      if (Rest.front().Text != "(" || is_contained({"noexcept", "decltype"}, Name.Text))
        continue;
      Now.Function = named(Name);
      Now.Function.Body = 0;
      Now.Function.IsFunction = true;
      Now.Function.Parameters = takeParameters(Rest);
      Now.Body = Brace.Offset;
    }
    if (Now.Body != Brace.Offset && !Now.Pending && !OpensScope && Now.Head.size() > 1 &&
        Now.Head.back().isName() && (inHead("const") || inHead("constexpr")))
      Now.Pending = named(Now.Head.back());
    ++Now.Depth;
  }

  void closeBrace(const Word &Brace) {
    if (--Now.Depth != Now.Function.Depth || !Now.Body)
      return;
    Functions.push_back({Now.Function.Name, Now.Function.Parameters, Now.Function.NameOffset,
                         std::exchange(Now.Body, 0), Brace.Offset});
  }

  void finishValue() {
    if (Now.Pending && !Now.Pending->Value.empty())
      Found.push_back(*Now.Pending);
    Now.Pending.reset();
  }

  void finishStatement() {
    if (Now.Head.size() > 2 && Now.Head.front().Text == "typedef") {
      Now.Pending = named(Now.Head.back());
      Now.Pending->Value = textsOf(ArrayRef(Now.Head).drop_front().drop_back());
    }
    finishValue();
  }

  std::vector<Definition> &Found;
  std::vector<FunctionText> &Functions;
  State Now;
  std::vector<State> AtGroupStart;
};

} // namespace

RawText::RawText(StringRef Text) : Groups(Text) {
  bool InDirective = false;
  forEachToken(Text, 0, [&](const clang::Token &Token, StringRef Spelling) {
    if (Token.isAtStartOfLine())
      InDirective = Token.is(clang::tok::hash);
    // A token that follows a continued line starts with the backslash.
    const StringRef Clean = Spelling.size() > 1 ? Spelling.ltrim("\\\r\n") : Spelling;
    if (!Clean.empty())
      Words.push_back({Clean, unsigned(Spelling.begin() - Text.begin()), InDirective,
                       InDirective && Token.isAtStartOfLine()});
    return true;
  });
  DefinitionReader Reader(*this);
  for (ArrayRef<Word> Rest = Words; !Rest.empty();) {
    if (!Rest.front().OpensDirective) {
      Reader.readCode(Rest.consume_front());
      continue;
    }
    const auto Continues = [](const Word &Each) {
      return Each.InDirective && !Each.OpensDirective;
    };
    const size_t Length = 1 + Rest.drop_front().take_while(Continues).size();
    Reader.readDirective(Rest.take_front(Length));
    Rest = Rest.drop_front(Length);
  }
}

ArrayRef<Word> RawText::between(unsigned Begin, unsigned End) const {
  const auto Before = [&](unsigned Offset) {
    return partition_point(Words, [&](const Word &Each) { return Each.Offset < Offset; }) -
           Words.begin();
  };
  return ArrayRef(Words).take_front(Before(std::max(Begin, End))).drop_front(Before(Begin));
}

} // namespace infimum
