#include "Flow/Node.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ErrorHandling.h"

namespace infimum {

namespace {

enum class OpClass : std::uint8_t { Source, Flow, Step, Arithmetic, Test, Logic, Sink };

struct OpInfo {
  llvm::StringLiteral Name;
  OpClass Class;
};

OpInfo infoOf(Op Kind) {
  switch (Kind) {
  case Op::Data:
    return {"data", OpClass::Source};
  case Op::Constant:
    return {"constant", OpClass::Source};
  case Op::Convert:
    return {"convert", OpClass::Flow};
  case Op::Bits:
    return {"bits", OpClass::Flow};
  case Op::FromBits:
    return {"from-bits", OpClass::Flow};
  case Op::Lane:
    return {"lane", OpClass::Flow};
  case Op::Load:
    return {"load", OpClass::Flow};
  case Op::Store:
    return {"store", OpClass::Flow};
  case Op::Merge:
    return {"merge", OpClass::Flow};
  case Op::Step:
    return {"step", OpClass::Step};
  case Op::Add:
    return {"add", OpClass::Arithmetic};
  case Op::Subtract:
    return {"subtract", OpClass::Arithmetic};
  case Op::Multiply:
    return {"multiply", OpClass::Arithmetic};
  case Op::Divide:
    return {"divide", OpClass::Arithmetic};
  case Op::Negate:
    return {"negate", OpClass::Arithmetic};
  case Op::Abs:
    return {"abs", OpClass::Arithmetic};
  case Op::Root:
    return {"root", OpClass::Arithmetic};
  case Op::Exp:
    return {"exp", OpClass::Arithmetic};
  case Op::Log:
    return {"log", OpClass::Arithmetic};
  case Op::Saturate:
    return {"saturate", OpClass::Arithmetic};
  case Op::Periodic:
    return {"periodic", OpClass::Arithmetic};
  case Op::Round:
    return {"round", OpClass::Arithmetic};
  case Op::Magnitude:
    return {"magnitude", OpClass::Arithmetic};
  case Op::Widen:
    return {"widen", OpClass::Arithmetic};
  case Op::Truncate:
    return {"truncate", OpClass::Arithmetic};
  case Op::Other:
    return {"other", OpClass::Arithmetic};
  case Op::Compare:
    return {"compare", OpClass::Test};
  case Op::IsNan:
    return {"is-nan", OpClass::Test};
  case Op::IsFinite:
    return {"is-finite", OpClass::Test};
  case Op::IsInfinite:
    return {"is-infinite", OpClass::Test};
  case Op::SignBit:
    return {"sign-bit", OpClass::Test};
  case Op::And:
    return {"and", OpClass::Logic};
  case Op::Or:
    return {"or", OpClass::Logic};
  case Op::Not:
    return {"not", OpClass::Logic};
  case Op::Print:
    return {"print", OpClass::Sink};
  case Op::Escape:
    return {"escape", OpClass::Sink};
  case Op::Hidden:
    return {"hidden", OpClass::Sink};
  }
  llvm_unreachable("no such operation");
}

} // namespace

bool isFlow(Op Kind) { return infoOf(Kind).Class == OpClass::Flow; }
bool isArithmetic(Op Kind) { return infoOf(Kind).Class == OpClass::Arithmetic; }
bool isLogical(Op Kind) { return infoOf(Kind).Class == OpClass::Logic; }
bool isCondition(Op Kind) { return isLogical(Kind) || infoOf(Kind).Class == OpClass::Test; }
llvm::StringRef opName(Op Kind) { return infoOf(Kind).Name; }

Predicate negation(Predicate Asked) {
  switch (Asked) {
  case Predicate::Less:
    return Predicate::GreaterEqual;
  case Predicate::LessEqual:
    return Predicate::Greater;
  case Predicate::Greater:
    return Predicate::LessEqual;
  case Predicate::GreaterEqual:
    return Predicate::Less;
  case Predicate::Equal:
    return Predicate::NotEqual;
  case Predicate::NotEqual:
    return Predicate::Equal;
  }
  llvm_unreachable("no such predicate");
}

llvm::StringRef operatorText(Predicate Asked) {
  switch (Asked) {
  case Predicate::Less:
    return "<";
  case Predicate::LessEqual:
    return "<=";
  case Predicate::Greater:
    return ">";
  case Predicate::GreaterEqual:
    return ">=";
  case Predicate::Equal:
    return "==";
  case Predicate::NotEqual:
    return "!=";
  }
  llvm_unreachable("no such predicate");
}

void connect(Node *To, Edge From) {
  if (!From.From)
    return;
  To->Inputs.push_back(From);
  To->FromMemory |= From.From->FromMemory;
  From.From->Users.push_back(To);
}

void replaceInput(Node *Store, Node *Value) {
  llvm::erase(Store->input(0)->Users, Store);
  Store->Inputs.clear();
  connect(Store, {Value});
  Store->Identity = Value->Identity;
  Value->Holders.push_back(Store->Home);
}

} // namespace infimum
