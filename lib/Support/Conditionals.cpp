#include "Support/Conditionals.h"
#include "Support/Tokens.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include <cassert>

using namespace llvm;

namespace infimum {

ConditionalKind conditionalKind(StringRef Name) {
  return StringSwitch<ConditionalKind>(Name)
      .Cases({"if", "ifdef", "ifndef"}, ConditionalKind::If)
      .Cases({"else", "elif", "elifdef", "elifndef"}, ConditionalKind::Else)
      .Case("endif", ConditionalKind::Endif)
      .Default(ConditionalKind::None);
}

Conditionals::Conditionals(StringRef Text) {
  SmallVector<StringRef> Words;
  forEachToken(Text, 0, [&](const clang::Token &Token, StringRef Word) {
    if (Token.isAtStartOfLine())
      add(std::exchange(Words, {}), Text);
    if (!Words.empty() || (Token.isAtStartOfLine() && Token.is(clang::tok::hash)))
      Words.push_back(Word);
    return true;
  });
  add(Words, Text);
}

void Conditionals::add(ArrayRef<StringRef> Words, StringRef Text) {
  const ConditionalKind Kind = Words.size() < 2 ? ConditionalKind::None : conditionalKind(Words[1]);
  if (Kind == ConditionalKind::None || (Kind != ConditionalKind::If && Open.empty()))
    return;
  const unsigned Begin = Words.front().begin() - Text.begin();
  const unsigned End = Words.back().end() - Text.begin();
  assert((Groups.empty() || Groups.back().Begin < Begin) && "directives must come in order");
  if (Kind == ConditionalKind::Endif) {
    Groups[Open.back()].End = End;
    Open.pop_back();
    return;
  }
  if (Kind == ConditionalKind::If) {
    ConditionalGroup &Added = Groups.emplace_back();
    Added.Begin = Begin;
    if (!Open.empty())
      Added.Parent = Open.back();
    Open.push_back(Groups.size() - 1);
  }
  Groups[Open.back()].Arms.push_back({join(Words, " "), Begin, End});
}

const ConditionalGroup *Conditionals::innermost(unsigned Offset) const {
  const auto After =
      partition_point(Groups, [&](const ConditionalGroup &Each) { return Each.Begin <= Offset; });
  const ConditionalGroup *Group = After == Groups.begin() ? nullptr : &*std::prev(After);
  while (Group && Group->End <= Offset)
    Group = parent(*Group);
  return Group;
}

std::vector<std::pair<unsigned, unsigned>> Conditionals::otherArms(unsigned Offset) const {
  std::vector<std::pair<unsigned, unsigned>> Arms;
  for (const ConditionalGroup *Group = innermost(Offset); Group; Group = parent(*Group))
    for (const ConditionalArm &Arm : Group->Arms)
      if (Offset < Arm.Begin || Offset >= Group->endOf(Arm))
        Arms.emplace_back(Arm.Body, Group->endOf(Arm));
  return Arms;
}

bool Conditionals::isNeverCompiled(unsigned Offset) const {
  for (const ConditionalGroup *Group = innermost(Offset); Group; Group = parent(*Group))
    if (const ConditionalArm &First = Group->Arms.front();
        First.Directive == "# if 0" && Offset < Group->endOf(First))
      return true;
  return false;
}

} // namespace infimum
