#include "Trial/Ptx.h"
#include "Trial/Arithmetic.h"
#include "Trial/Builtins.h"
#include "Trial/Machine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace infimum::trial {
namespace {

/// A suffix such as "s32" or "f16x2".
struct PtxType {
  Scalar Of;
  bool IsSigned = false;
  unsigned Lanes = 1;
};

std::optional<PtxType> typeNamed(StringRef Name) {
  unsigned Lanes = Name.consume_back("x2") ? 2 : 1, Bits = 0;
  if (Scalar Float = StringSwitch<Scalar>(Name)
                         .Case("f16", HalfType)
                         .Case("bf16", BFloatType)
                         .Case("f32", FloatType)
                         .Case("f64", DoubleType)
                         .Default({});
      Float.Bits)
    return PtxType{Float, true, Lanes};
  if (Name == "pred")
    return PtxType{Scalar::integer(1)};
  if (Name.empty() || !StringRef("bsu").contains(Name.front()) ||
      !to_integer(Name.drop_front(), Bits) || !is_contained({8U, 16U, 32U, 64U}, Bits))
    return std::nullopt;
  return PtxType{Scalar::integer(Bits), Name.front() == 's'};
}

/// Splits at the commas that are outside braces.
SmallVector<StringRef, 5> splitOperands(StringRef Text) {
  SmallVector<StringRef, 5> Operands;
  while (!(Text = Text.trim()).empty()) {
    size_t End = Text.find(',', Text.starts_with("{") ? Text.find('}') : 0);
    Operands.push_back(Text.take_front(End).trim());
    Text = Text.substr(End).substr(1);
  }
  return Operands;
}

class Assembly {
public:
  explicit Assembly(const BuiltinCall &Call) : Call(Call), On(Call.On) {}

  void run() {
    const auto *Code = cast<InlineAsm>(cast<CallInst>(Call.Step.Source)->getCalledOperand());
    size_t Input = 0, Number = 0;
    for (const InlineAsm::ConstraintInfo &Each : Code->ParseConstraints()) {
      if (Each.Type == InlineAsm::isInput)
        Registers[isDigit(Each.Codes.front().front()) ? "$" + Each.Codes.front()
                                                      : "$" + utostr(Number)] = Call[Input++];
      Number += Each.Type != InlineAsm::isClobber;
    }
    SmallVector<StringRef> Statements;
    Code->getAsmString().split(Statements, ';');
    for (size_t Next = 0;
         Next < Statements.size() && On.thread().State == Waiting::No && On.State.spend(10);) {
      StringRef Label = execute(Statements[Next++]);
      if (!Label.empty())
        Next =
            find_if(Statements, [&](StringRef Each) { return Each.contains(Label.str() + ":"); }) -
            Statements.begin();
    }
    for (auto [Index, Result] : enumerate(Call.Result))
      Result = within(Call.Step.Makes[Index].Type, read("$" + utostr(Index)));
  }

private:
  static Word within(Scalar Type, Word Value) {
    return {Value.Bits & Type.mask(), Value.Undefined & Type.mask()};
  }

  Word read(StringRef Operand) {
    std::int64_t Number = 0;
    if (Operand.starts_with("{")) {
      SmallVector<StringRef, 5> Parts = splitOperands(Operand.trim("{}"));
      Word Packed;
      for (auto [Index, Each] : enumerate(Parts)) {
        unsigned Width = Type.Of.Bits / Parts.size();
        Word Part = within(Scalar::integer(Width), read(Each));
        Packed = {Packed.Bits | Part.Bits << Index * Width,
                  Packed.Undefined | Part.Undefined << Index * Width};
      }
      return Packed;
    }
    if (Operand.starts_with("[")) {
      auto [Base, Offset] = Operand.trim("[]").split('+');
      Word Address = read(Base.trim());
      return {advance(Address.Bits, Offset.empty() ? 0 : read(Offset.trim()).Bits),
              Address.Undefined};
    }
    if (Operand.consume_front("!"))
      return {read(Operand).Bits ^ 1, read(Operand).Undefined};
    if (auto Known = Registers.find(Operand); Known != Registers.end())
      return Known->second;
    if (std::optional<Word> Special = specialRegister(On, Operand.ltrim('%')))
      return *Special;
    // 0f3f800000 is the float with those bits.
    bool IsBits =
        Operand.consume_front_insensitive("0f") || Operand.consume_front_insensitive("0d");
    std::uint64_t Bits = 0;
    if (to_integer(Operand, Bits, IsBits ? 16 : 0))
      return {Bits};
    return to_integer(Operand, Number) ? Word{static_cast<std::uint64_t>(Number)} : Word{0, ~0ULL};
  }

  void write(StringRef Operand, Word Value) {
    SmallVector<StringRef, 5> Parts = splitOperands(Operand.trim("{}"));
    for (auto [Index, Each] : enumerate(Parts)) {
      unsigned Shift = Index * (Type.Of.Bits / Parts.size());
      Registers[Each] = {Value.Bits >> Shift, Value.Undefined >> Shift};
    }
  }

  bool has(StringRef Modifier) const { return is_contained(Modifiers, Modifier); }
  Word operand(size_t Index) {
    return Index < Operands.size() ? read(Operands[Index]) : Word{0, ~0ULL};
  }
  Word typed(size_t Index) { return within(Type.Of, operand(Index)); }

  /// Returns the label to go on at, or nothing.
  StringRef execute(StringRef Statement) {
    constexpr StringLiteral Blank = " \t\r\n{}";
    Statement = Statement.ltrim(Blank);
    while (Statement.take_until(isSpace).contains(':') &&
           !Statement.take_until(isSpace).contains("::"))
      Statement = Statement.split(':').second.ltrim(Blank);
    if (Statement.consume_front("@")) {
      Word Guard = read(Statement.take_until(isSpace));
      if (Guard.Undefined & 1)
        On.State.stop(Ending::Undefined, "a branch depends on memory that was never set");
      if (!(Guard.Bits & 1))
        return "";
      Statement = Statement.drop_until(isSpace).ltrim();
    }
    if (Statement.empty() || Statement.starts_with("."))
      return "";
    StringRef Mnemonic = Statement.take_until(isSpace);
    Operands = splitOperands(Statement.drop_until(isSpace));
    Modifiers.clear();
    Mnemonic.split(Modifiers, '.');
    Type = typeNamed(Modifiers.back()).value_or(PtxType{Scalar::integer(32)});
    StringRef Name = Modifiers.front();
    if (Name == "bra" && !Operands.empty())
      return Operands.front();
    if (Operands.empty() ? !control(Name) : !(control(Name) || access(Name) || calculate(Name)))
      On.State.stop(Ending::Unsupported,
                    "the interpreter lacks the instruction '" + Mnemonic + "'");
    return "";
  }

  bool control(StringRef Name) {
    if (Name == "trap")
      On.State.stop(Ending::Aborted, "it aborts or throws");
    else if ((Name == "bar" || Name == "barrier") && has("sync") && Operands.size() == 1)
      On.gather(has("warp") ? Waiting::ForWarp : Waiting::ForBlock, operand(0).Bits, {});
    else
      return is_contained({"membar", "fence", "nanosleep", "prefetch", "griddepcontrol"}, Name);
    return true;
  }

  bool access(StringRef Name) {
    if (Name == "ld" || Name == "st") {
      bool Loads = Name == "ld";
      Word Address = operand(Loads);
      for (StringRef Each :
           splitOperands((Loads ? Operands.front() : Operands.back()).trim("{}"))) {
        if (Loads)
          Registers[Each] = On.Store.load(Address, Type.Of);
        else
          On.Store.store(Address, Type.Of, read(Each));
        Address.Bits = advance(Address.Bits, Type.Of.bytes());
      }
      return Type.Lanes == 1;
    }
    if (Name != "atom" && Name != "red")
      return false;
    size_t First = Name == "atom";
    Word Old = On.Store.load(operand(First), Type.Of), Value = typed(First + 1);
    std::optional<Word> Next = has("exch")  ? Value
                               : has("cas") ? (Old.Bits == Value.Bits ? typed(First + 2) : Old)
                                            : std::optional<Word>();
    for (StringRef Kind : {"add", "max", "min", "and", "or", "xor"})
      if (has(Kind))
        Next = onScalars(Kind, {Old, Value});
    if (Next)
      On.Store.store(operand(First), Type.Of, *Next);
    if (First)
      write(Operands.front(), Old);
    return Next && Type.Lanes == 1;
  }

  std::optional<Word> onScalars(StringRef Name, ArrayRef<Word> Values) {
    Scalar Of = Type.Of;
    Word A = Values.front(), B = Values.back();
    if (Name == "max" || Name == "min") {
      On.sight(Of, A);
      On.sight(Of, B);
      return Of.isFloat() ? extremum(Of, A, B, Name == "max", has("NaN"))
                          : integerExtremum(Of, A, B, Name == "max", Type.IsSigned);
    }
    if (Name == "not")
      return Word{~A.Bits & Of.mask(), A.Undefined};
    unsigned Opcode = StringSwitch<unsigned>(Name)
                          .Case("add", Of.isFloat() ? Instruction::FAdd : Instruction::Add)
                          .Case("sub", Of.isFloat() ? Instruction::FSub : Instruction::Sub)
                          .Case("mul", Of.isFloat() ? Instruction::FMul
                                       : has("lo")  ? Instruction::Mul
                                                    : 0)
                          .Case("div", Of.isFloat() ? Instruction::FDiv : 0)
                          .Case("neg", Of.isFloat() ? Instruction::FNeg : 0)
                          .Case("and", Instruction::And)
                          .Case("or", Instruction::Or)
                          .Case("xor", Instruction::Xor)
                          .Case("shl", Instruction::Shl)
                          .Case("shr", Type.IsSigned ? Instruction::AShr : Instruction::LShr)
                          .Default(0);
    if (Opcode)
      return computeBinary(Opcode, Of, A, B, On.State);
    return computeMath(Name == "abs"   ? "fabs"
                       : Name == "ex2" ? "exp2"
                       : Name == "lg2" ? "log2"
                                       : Name,
                       Of, Values);
  }

  std::optional<Word> comparison() {
    using Is = CmpInst;
    static constexpr std::tuple<StringLiteral, Is::Predicate, Is::Predicate> Relations[] = {
        {"eq", Is::FCMP_OEQ, Is::ICMP_EQ},  {"ne", Is::FCMP_ONE, Is::ICMP_NE},
        {"lt", Is::FCMP_OLT, Is::ICMP_ULT}, {"le", Is::FCMP_OLE, Is::ICMP_ULE},
        {"gt", Is::FCMP_OGT, Is::ICMP_UGT}, {"ge", Is::FCMP_OGE, Is::ICMP_UGE},
        {"num", Is::FCMP_ORD, Is::ICMP_EQ}, {"nan", Is::FCMP_UNO, Is::ICMP_NE}};
    for (auto [Name, OfFloats, OfIntegers] : Relations) {
      bool IsUnordered = has(Name.str() + "u");
      if (!has(Name) && !IsUnordered)
        continue;
      Is::Predicate Asked =
          !Type.Of.isFloat()
              ? (Type.IsSigned ? ICmpInst::getSignedPredicate(OfIntegers) : OfIntegers)
          : IsUnordered ? Is::getUnorderedPredicate(OfFloats)
                        : OfFloats;
      Word Holds = compare(Asked, Type.Of, typed(1), typed(2));
      On.sight(Type.Of, typed(1));
      On.sight(Type.Of, typed(2));
      Type = {Scalar::integer(1)};
      return Operands.size() < 4 ? Holds
                                 : onScalars(has("and")  ? "and"
                                             : has("or") ? "or"
                                                         : "xor",
                                             {Holds, typed(3)});
    }
    return std::nullopt;
  }

  std::optional<Word> conversion() {
    std::optional<PtxType> To =
        Modifiers.size() > 2 ? typeNamed(Modifiers.end()[-2]) : std::nullopt;
    if (!To || To->Lanes > 1 || any_of(Modifiers, [](StringRef Each) {
          return is_contained({"rz", "rm", "rp", "rni", "rmi", "rpi", "sat", "relu"}, Each);
        }))
      return std::nullopt;
    bool IsSigned = Type.Of.isFloat() ? To->IsSigned : Type.IsSigned;
    unsigned Opcode = Type.Of.isFloat() && To->Of.isFloat() ? Instruction::FPExt
                      : Type.Of.isFloat() ? (IsSigned ? Instruction::FPToSI : Instruction::FPToUI)
                      : To->Of.isFloat()  ? (IsSigned ? Instruction::SIToFP : Instruction::UIToFP)
                                          : (IsSigned ? Instruction::SExt : Instruction::ZExt);
    return convert(Opcode, Type.Of, To->Of, typed(1));
  }

  // Each bit of the table is the result for one combination of three bits.
  Word lookUpBits() {
    Word Result{0, typed(1).Undefined | typed(2).Undefined | typed(3).Undefined};
    for (unsigned Row = 0; Row < 8; ++Row)
      if (operand(4).Bits >> Row & 1)
        Result.Bits |= (Row & 4 ? typed(1).Bits : ~typed(1).Bits) &
                       (Row & 2 ? typed(2).Bits : ~typed(2).Bits) &
                       (Row & 1 ? typed(3).Bits : ~typed(3).Bits);
    return within(Type.Of, Result);
  }

  std::optional<Word> laneByLane(StringRef Name) {
    Word Result;
    for (unsigned Lane = 0; Lane < Type.Lanes && Operands.size() > 1; ++Lane) {
      unsigned Shift = Lane * Type.Of.Bits % 64;
      SmallVector<Word, 3> Values;
      for (size_t Index = 1; Index < Operands.size(); ++Index)
        Values.push_back(
            within(Type.Of, {operand(Index).Bits >> Shift, operand(Index).Undefined >> Shift}));
      std::optional<Word> Part = onScalars(Name, Values);
      if (!Part)
        return std::nullopt;
      Result = {Result.Bits | Part->Bits << Shift, Result.Undefined | Part->Undefined << Shift};
    }
    return Result;
  }

  bool calculate(StringRef Name) {
    auto [Target, InRange] = Operands.front().split('|');
    std::optional<Word> Result;
    if (Name == "shfl") {
      auto Got =
          shuffle(On, Modifiers[has("sync") && Modifiers.size() > 2 ? 2 : Modifiers.size() > 1],
                  has("sync") ? operand(4) : Word(), typed(1), operand(2), operand(3));
      Result = Got ? Got->first : Word();
      Registers[InRange.trim()] = {Got && Got->second};
    } else if (Name == "redux" && Modifiers.size() == 4 && !Type.Of.isFloat()) {
      bool IsExtremum = has("max") || has("min");
      Result = reduceWarp(On, (IsExtremum && !Type.IsSigned ? "u" : "") + Modifiers[2].str(),
                          operand(2), typed(1))
                   .value_or(Word());
    } else if (Name == "selp") {
      Result =
          operand(3).Undefined & 1 ? Word::undefined(Type.Of) : typed(operand(3).Bits & 1 ? 1 : 2);
    } else {
      Result = Name == "mov" || Name == "cvta" ? operand(1)
               : Name == "setp"                ? comparison()
               : Name == "cvt"                 ? conversion()
               : Name == "lop3"                ? lookUpBits()
                                               : laneByLane(Name);
    }
    if (Result)
      write(Target.trim(), *Result);
    return Result.has_value();
  }

  const BuiltinCall &Call;
  Machine &On;
  StringMap<Word> Registers;
  // Of the instruction under way.
  SmallVector<StringRef, 6> Modifiers;
  SmallVector<StringRef, 5> Operands;
  PtxType Type;
};

} // namespace

void runAssembly(const BuiltinCall &Call) { Assembly(Call).run(); }

} // namespace infimum::trial
