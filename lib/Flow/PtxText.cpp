#include "Flow/PtxText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace infimum {

NumberType PtxInstruction::type() const {
  for (llvm::StringRef Part : Name) {
    NumberType Named = llvm::StringSwitch<NumberType>(Part)
                           .Cases({"f16", "f16x2"}, NumberType::Half)
                           .Cases({"bf16", "bf16x2"}, NumberType::BFloat)
                           .Case("f32", NumberType::Float)
                           .Case("f64", NumberType::Double)
                           .Default(NumberType::None);
    if (Named != NumberType::None)
      return Named;
  }
  return NumberType::Integer;
}

// A word, with the dots and double colons of an instruction's name, or one other character.
static llvm::StringRef takeToken(llvm::StringRef &Text) {
  for (Text = Text.ltrim(); Text.starts_with("//") || Text.starts_with("/*"); Text = Text.ltrim())
    Text = Text.split(Text.starts_with("//") ? "\n" : "*/").second;
  size_t Length = 0;
  while (Length < Text.size()) {
    if (Text.substr(Length).starts_with("::"))
      Length += 2;
    else if (llvm::isAlnum(Text[Length]) || llvm::StringRef("%_$.").contains(Text[Length]))
      ++Length;
    else
      break;
  }
  llvm::StringRef Token = Text.take_front(std::max<size_t>(Length, 1));
  Text = Text.substr(Token.size());
  return Token;
}

static bool isWord(llvm::StringRef Token) {
  return Token.size() > 1 || llvm::isAlnum(Token.front());
}

static void readOperands(llvm::StringRef &Text, PtxInstruction &Into) {
  int Depth = 0;
  Into.Operands.emplace_back();
  for (llvm::StringRef Token = takeToken(Text); !Token.empty() && Token != ";";
       Token = takeToken(Text)) {
    Depth += (Token == "{" || Token == "[") - (Token == "}" || Token == "]");
    Into.Operands.back().IsAddress |= Token == "[";
    if (Token == "," && Depth == 0)
      Into.Operands.emplace_back();
    else if (isWord(Token))
      Into.Operands.back().Words.push_back(Token);
  }
}

std::vector<PtxInstruction> readPtx(llvm::StringRef Text) {
  std::vector<PtxInstruction> Instructions;
  PtxInstruction Next;
  bool InPredicate = false;
  for (llvm::StringRef Token = takeToken(Text); !Token.empty(); Token = takeToken(Text)) {
    if (Token == "@")
      Next.IsPredicated = InPredicate = true;
    if (!isWord(Token) || std::exchange(InPredicate, false) || Text.ltrim().starts_with(":"))
      continue;
    Token.split(Next.Name, '.');
    readOperands(Text, Next);
    if (!Token.starts_with("."))
      Instructions.push_back(std::move(Next));
    Next = {};
  }
  return Instructions;
}

} // namespace infimum
