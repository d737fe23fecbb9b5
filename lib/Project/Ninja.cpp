#include "Project/Ninja.h"
#include "Project/FileKind.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using clang::tooling::CompileCommand;

namespace infimum {

using Scope = StringMap<std::string>;

/// The lines of \p Text, with those that end in a `$` joined to the next.
static std::vector<std::string> logicalLines(StringRef Text) {
  std::vector<std::string> Lines;
  bool Continues = false;
  for (StringRef Line : split(Text, '\n')) {
    Line.consume_back("\r");
    std::string &Into = Continues ? Lines.back() : Lines.emplace_back();
    Line = Continues ? Line.ltrim(' ') : Line;
    Continues = (Line.size() - Line.rtrim('$').size()) % 2 == 1;
    Into += Line.drop_back(Continues);
  }
  return Lines;
}

/// Takes \p Text up to a plain character of \p Stops, with variables and escapes replaced.
static std::string expand(StringRef &Text, const Scope &Inner, const Scope &Outer,
                          StringRef Stops = "") {
  // Each line could double the length of a variable.
  constexpr size_t MaxLength = 1 << 20;
  std::string Out;
  while (!Text.empty() && !Stops.contains(Text.front())) {
    const bool IsEscape = Text.consume_front("$");
    const bool IsBraced = IsEscape && Text.consume_front("{");
    const StringRef Name = Text.take_while([&](char Each) {
      return IsEscape && (IsBraced ? Each != '}' : isAlnum(Each) || Each == '_' || Each == '-');
    });
    if (Out.size() < MaxLength)
      Out += Name.empty() ? Text.take_front().str()
                          : (Inner.contains(Name) ? Inner : Outer).lookup(Name);
    Text = Text.substr(Name.size() + (Name.empty() || IsBraced));
  }
  return Out;
}

namespace {
struct Statement {
  std::string Rule;
  std::string Input;
  Scope Variables;
};
} // namespace

/// \p Line is what follows "build".
static Statement readStatement(StringRef Line, const Scope &Globals) {
  expand(Line, {}, Globals, ":");
  auto [Rule, Inputs] = Line.substr(1).ltrim(' ').split(' ');
  Inputs = Inputs.ltrim(' ');
  // Only the flags are kept of a command, so its files need no real names.
  return {Rule.str(), expand(Inputs, {}, Globals, " "), {{"in", "in"}, {"out", "out"}}};
}

std::vector<CompileCommand> readNinja(StringRef Text) {
  Scope Globals;
  StringMap<Scope> Rules;
  std::vector<Statement> Statements;
  Scope *Block = nullptr;
  bool InRule = false;
  for (const std::string &Whole : logicalLines(Text)) {
    StringRef Line = Whole;
    const StringRef Name = Line.split('=').first.trim();
    StringRef Value = Line.split('=').second.ltrim(' ');
    if (Name.empty() || Name.starts_with("#"))
      continue;
    if (Line.starts_with(" ")) {
      // A rule's variables are expanded where the rule is used.
      if (Block)
        (*Block)[Name] = InRule ? Value.str() : expand(Value, {}, Globals);
      continue;
    }
    InRule = Line.consume_front("rule ");
    Block = nullptr;
    if (InRule) {
      Block = &Rules[Line.trim()];
    } else if (Line.consume_front("build ")) {
      Block = &Statements.emplace_back(readStatement(Line, Globals)).Variables;
    } else {
      std::string Expanded = expand(Value, {}, Globals);
      Globals[Name] = std::move(Expanded);
    }
  }

  std::vector<CompileCommand> Commands;
  for (const Statement &Each : Statements) {
    StringRef Pattern = Rules[Each.Rule]["command"];
    if (Pattern.empty() || !isSource(kindOf(Each.Input)))
      continue;
    BumpPtrAllocator Storage;
    StringSaver Saver(Storage);
    SmallVector<const char *> Words;
    cl::TokenizeGNUCommandLine(expand(Pattern, Each.Variables, Globals), Saver, Words);
    Commands.emplace_back("", Each.Input, std::vector<std::string>(Words.begin(), Words.end()), "");
  }
  return Commands;
}

} // namespace infimum
