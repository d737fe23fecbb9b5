// Runs inline PTX one instruction after another. Steps, shuffles, loads and moves are followed, and
// any other instruction gives data that depend on its operands.
#include "Flow/Evaluator.h"
#include "Flow/PtxText.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace infimum {

class Evaluator::AssemblyRun {
public:
  AssemblyRun(Evaluator &Outer, const GCCAsmStmt *Assembly)
      : Outer(Outer), Build(Outer.Build), Assembly(Assembly), Site(Assembly->getAsmStringExpr()) {}

  void run() {
    llvm::SmallVector<Node *, 4> Inputs;
    for (auto [Index, Output] : llvm::enumerate(Assembly->outputs())) {
      Register &Bound = operand(Index) = {Outer.eval(Output), nullptr, Output};
      if (Assembly->isOutputPlusConstraint(Index))
        Bound.Value = Outer.load(Bound.Object, Output);
    }
    for (auto [Index, Input] : llvm::enumerate(Assembly->inputs())) {
      Ref Object = Outer.eval(Input);
      Inputs.push_back(Outer.load(Object, Input));
      operand(Assembly->getNumOutputs() + Index) = {Object, Inputs.back(), Input};
    }
    std::string Text = Assembly->getAsmString();
    for (const PtxInstruction &Each : readPtx(Text))
      execute(Each);
    for (auto [Index, Output] : llvm::enumerate(Assembly->outputs())) {
      const Register &Bound = operand(Index);
      NumberType Type = classify(Output->getType());
      Outer.Mem.write(Bound.Object, Bound.Value ? as(Type, Bound.Value)
                                                : compute(Op::Other, Type, Output, Inputs));
    }
  }

private:
  struct Register {
    Ref Object = {};
    Node *Value = nullptr;
    const Expr *Written = nullptr; ///< Null if the text declares it.
  };

  Register &operand(size_t Index) { return Registers["%" + std::to_string(Index)]; }

  Node *as(NumberType Type, Node *Value) {
    bool Puns = Type != NumberType::None && Value->Type != NumberType::None &&
                isFloating(Type) != isFloating(Value->Type);
    return Puns ? Build.reinterpret(Value, Type, nullptr) : Value;
  }

  Node *compute(Op Kind, NumberType Type, const Expr *Source, llvm::ArrayRef<Node *> Inputs) {
    Node *Result = Build.make(Kind, Type, Source, Inputs);
    connect(Result, {Build.make(Op::Data, Type, Source)});
    return Result;
  }

  /// Null unless \p Operand is one register that has a value, or one floating literal.
  Node *valueOf(const PtxOperand &Operand) {
    if (Operand.Words.size() != 1 || Operand.IsAddress)
      return nullptr;
    llvm::StringRef Word = Operand.Words.front();
    bool IsFloat = Word.starts_with_insensitive("0f");
    std::uint64_t Bits = 0;
    if (!(IsFloat || Word.starts_with_insensitive("0d")) ||
        Word.drop_front(2).getAsInteger(16, Bits))
      return Registers.lookup(Word).Value;
    return Build.reinterpret(Build.integer(Site, llvm::APSInt::getUnsigned(Bits)),
                             IsFloat ? NumberType::Float : NumberType::Double, nullptr);
  }

  /// Empty unless \p Operand is an address that is given as a pointer.
  Ref pointerIn(const PtxOperand &Operand) {
    const Register Given = Operand.IsAddress && !Operand.Words.empty()
                               ? Registers.lookup(Operand.Words.front())
                               : Register();
    return Given.Written && Given.Written->getType()->isPointerType() ? Given.Object : Ref();
  }

  Node *load(const PtxOperand &Address, NumberType Type) {
    const Ref Pointer = pointerIn(Address);
    if (!Pointer.Object)
      return nullptr;
    const Ref Element = Outer.Mem.element(Pointer, Build.make(Op::Data, NumberType::Integer, Site));
    if (classify(Element.Object->Type) != NumberType::None)
      return Outer.Mem.read(Element);
    Outer.Mem.pun(Element.Object);
    return Outer.Mem.read(Element, Type);
  }

  /// An instruction that we do not follow may read the memory at \p Operand.
  void giveUpOn(const PtxOperand &Operand) {
    if (Ref Pointer = pointerIn(Operand); Pointer.Object) {
      Outer.Mem.pointee(Pointer.Object);
      Outer.sink(Pointer, Op::Escape, Site);
    } else if (Node *Address = Operand.Words.empty()
                                   ? nullptr
                                   : Registers.lookup(Operand.Words.front()).Value) {
      Build.make(Op::Escape, NumberType::None, Site, Address);
    }
  }

  Node *pick(const PtxInstruction &Instruction, Direction Dir) {
    NumberType Type = Instruction.type();
    llvm::SmallVector<Node *, 3> Values;
    for (const PtxOperand &Each : llvm::drop_begin(Instruction.Operands))
      Values.push_back(valueOf(Each));
    if (!isFloating(Type) || Values.size() < 2 || llvm::is_contained(Values, nullptr))
      return nullptr;
    Node *Result = as(Type, Values.front());
    for (Node *Each : llvm::drop_begin(Values)) {
      Step &Made =
          Build.step(StepForm::Call, Dir, ruleOf(Instruction), Site, Result, as(Type, Each));
      Made.Replaceable = false;
      Result = Made.Result;
    }
    return Result;
  }

  static NanRule ruleOf(const PtxInstruction &Instruction) {
    return Instruction.has("NaN") ? NanRule::Propagates : NanRule::Skips;
  }

  /// atom, red and redux.
  Node *combine(const PtxInstruction &Instruction, Direction Dir) {
    llvm::ArrayRef<PtxOperand> Operands = Instruction.Operands;
    const auto *Address = llvm::find_if(Operands, std::mem_fn(&PtxOperand::IsAddress));
    bool HasSlot = Address != Operands.end();
    const PtxOperand *Given = (HasSlot ? Address : Operands.begin()) + 1;
    Node *Value = Given != Operands.end() ? valueOf(*Given) : nullptr;
    if (!Value)
      return nullptr;
    Ref Slot;
    if (HasSlot) {
      Ref Pointer =
          Address->Words.empty() ? Ref() : Registers.lookup(Address->Words.front()).Object;
      Slot = Outer.Mem.element(Pointer.Object ? Pointer : Outer.number(nullptr));
    }
    Step *Made = Outer.combineAcrossThreads(
        Site, *findKnownCall(Dir == Direction::Max ? "atomicMax" : "atomicMin"), Slot,
        as(Instruction.type(), Value));
    if (!Made)
      return nullptr;
    Made->Replaceable = false;
    Made->SignedBits = Instruction.has("s32") || Instruction.has("s64");
    if (Made->Form != StepForm::BitsAtomic)
      Made->Rule = ruleOf(Instruction);
    return HasSlot ? Made->Result->input(0) : Made->Result;
  }

  /// What the first register of \p Instruction gets, or null if we do not follow it.
  Node *follow(const PtxInstruction &Instruction) {
    llvm::StringRef Name = Instruction.Name.front();
    if ((Instruction.has("max") || Instruction.has("min")) && !Instruction.has("abs")) {
      Direction Dir = Instruction.has("max") ? Direction::Max : Direction::Min;
      if (Name == "max" || Name == "min")
        return pick(Instruction, Dir);
      return Name == "atom" || Name == "red" || Name == "redux" ? combine(Instruction, Dir)
                                                                : nullptr;
    }
    if (Name == "ld")
      return Instruction.Operands.size() > 1 ? load(Instruction.Operands[1], Instruction.type())
                                             : nullptr;
    Node *First = Instruction.Operands.size() > 1 ? valueOf(Instruction.Operands[1]) : nullptr;
    if (First && Name == "shfl")
      return Build.make(Op::Lane, First->Type, Site, First);
    return Name == "mov" && Instruction.Operands.front().Words.size() == 1 ? First : nullptr;
  }

  void execute(const PtxInstruction &Instruction) {
    Node *Followed = follow(Instruction);
    const PtxOperand &Target = Instruction.Operands.front();
    llvm::SmallVector<Node *, 4> Sources;
    bool Stores = false;
    for (const PtxOperand &Each : Instruction.Operands) {
      Stores |= Each.IsAddress && (&Each == &Target || Instruction.has("atom"));
      if (Each.IsAddress && &Each != &Target && !Followed)
        giveUpOn(Each);
      for (llvm::StringRef Word : Each.Words)
        if (Node *Value = Registers.lookup(Word).Value; Value && (&Each != &Target || Stores))
          Sources.push_back(Value);
    }
    if (Stores && !Followed)
      for (Node *Each : Sources)
        Build.make(Op::Escape, NumberType::None, Site, Each);
    if (Target.IsAddress)
      return;
    for (llvm::StringRef Word : Target.Words) {
      Register &Written = Registers[Word];
      NumberType Type = Written.Written ? classify(Written.Written->getType()) : Instruction.type();
      // Each register of a vector load gets some element.
      Node *Result = Instruction.has("ld") ? Followed : std::exchange(Followed, nullptr);
      // The second result of a shuffle only says whether the other lane exists.
      if (!Result)
        Result = compute(Instruction.has("ex2") ? Op::Exp : Op::Other, Type,
                         Written.Written ? Written.Written : Site,
                         Instruction.has("shfl") && Word != Target.Words.front()
                             ? llvm::ArrayRef<Node *>()
                             : Sources);
      Written.Value = Instruction.IsPredicated ? Build.merge({Result}, {Written.Value}) : Result;
    }
  }

  Evaluator &Outer;
  Builder &Build;
  const GCCAsmStmt *Assembly;
  const Expr *Site;
  llvm::StringMap<Register> Registers;
};

void Evaluator::execAssembly(const GCCAsmStmt *Assembly) { AssemblyRun(*this, Assembly).run(); }

} // namespace infimum
