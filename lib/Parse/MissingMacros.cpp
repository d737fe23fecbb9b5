#include "Parse/MissingMacros.h"
#include "Project/SourceTree.h"
#include "Support/Tokens.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace infimum {

Switches switchesOf(const Command &Compile, const Observations &Seen, SourceTree &Tree) {
  Switches Macros(Compile.Lang, Compile.Flags);
  for (const std::string &File : make_first_range(Seen.Inputs))
    Macros.addCode(Tree.outlineOf(File));
  return Macros;
}

/// The name that the error \p Message says is not declared, or nothing.
static StringRef unknownName(StringRef Message) {
  for (const StringRef Start : {"unknown type name '", "use of undeclared identifier '",
                                "no member named '", "no template named '", "no type named '"})
    if (Message.consume_front(Start))
      return Message.split('\'').first;
  return {};
}

/// A name that follows a type, `struct` or `#define` is being declared.
static bool leadsToDeclaration(const clang::Token &Before, StringRef Spelling) {
  return Before.is(clang::tok::raw_identifier)
             ? !is_contained({"return", "else", "case", "new", "const", "ifdef", "ifndef", "if",
                              "elif", "defined", "undef", "extern", "static", "inline"},
                             Spelling)
             : Before.is(clang::tok::star) && Before.hasLeadingSpace();
}

std::vector<Cause> missingMacros(ArrayRef<const CompileError *> Errors, const Observations &Seen,
                                 const Switches &Macros, SourceTree &Tree) {
  using FlagList = std::vector<std::string>;
  MapVector<StringRef, FlagList> FlagsByName;
  for (const CompileError *Error : Errors)
    if (const StringRef Name = unknownName(Error->Outermost.Message); !Name.empty())
      FlagsByName[Name];
  if (FlagsByName.empty())
    return {};

  for (const std::string &File : make_first_range(Seen.Inputs)) {
    const Outline &Directives = Tree.outlineOf(File);
    const auto Buffer = MemoryBuffer::getFile(File);
    if (!Buffer)
      continue;
    const StringRef Text = (*Buffer)->getBuffer();
    bool IsDeclared = false;
    forEachToken(Text, 0, [&](const clang::Token &Token, StringRef Word) {
      auto *const Wanted = FlagsByName.find(Word);
      if (std::exchange(IsDeclared, leadsToDeclaration(Token, Word)) && Wanted != FlagsByName.end())
        if (FlagList Flags =
                Macros.flagsToReach(Directives, Word.begin() - Text.begin()).value_or(FlagList());
            !Flags.empty() && (Wanted->second.empty() || Flags.size() < Wanted->second.size()))
          Wanted->second = std::move(Flags);
      return true;
    });
  }

  std::vector<Cause> Causes;
  for (const auto &[Name, Flags] : FlagsByName)
    if (!Flags.empty() && none_of(Causes, [&](const Cause &Each) { return Each.Flags == Flags; }))
      Causes.push_back(
          {CauseKind::MissingMacro,
           ("'" + Name + "' is defined only under " + join(Flags, " ") + " (add it after --)")
               .str(),
           Flags});
  return Causes;
}

} // namespace infimum
