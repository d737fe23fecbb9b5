// Translates a function of LLVM IR into a Routine.
#include "Trial/Program.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace infimum::trial {

static void promoteVariables(Function &Code) {
  SmallVector<AllocaInst *> Variables;
  for (Instruction &Each : Code.getEntryBlock())
    if (auto *Variable = dyn_cast<AllocaInst>(&Each))
      Variables.push_back(Variable);
  // For AMD's GPUs, every variable is used through a cast to another address space.
  for (AllocaInst *Variable : Variables)
    for (User *Each : make_early_inc_range(Variable->users()))
      if (auto *Cast = dyn_cast<AddrSpaceCastInst>(Each)) {
        for (Use &Access : make_early_inc_range(Cast->uses()))
          if (isa<LoadInst>(Access.getUser()) ||
              (isa<StoreInst>(Access.getUser()) &&
               Access.getOperandNo() == StoreInst::getPointerOperandIndex()))
            Access.set(Variable);
        if (Cast->use_empty())
          Cast->eraseFromParent();
      }
  erase_if(Variables, [](const AllocaInst *Each) { return !isAllocaPromotable(Each); });
  DominatorTree Tree(Code);
  PromoteMemToReg(Variables, Tree);
}

namespace {

class Decoder : public InstVisitor<Decoder, OperationKind> {
public:
  Decoder(Program &Whole, bool IsUserCode) : Whole(Whole), IsUserCode(IsUserCode) {}

  Routine run(Function &Code) {
    for (const Argument &Each : Code.args()) {
      Slot First = slotOf(&Each);
      if (Each.hasByValAttr())
        Made.ByValue.emplace_back(First, Whole.data().getTypeAllocSize(Each.getParamByValType()));
    }
    Made.Arguments = Made.Registers;
    unsigned Count = 0;
    for (const BasicBlock &Block : Code) {
      Starts[&Block] = Count;
      Count += std::distance(Block.getFirstNonPHIIt(), Block.end());
    }
    for (Instruction &Each : instructions(Code))
      if (!isa<PHINode>(Each))
        add(Each);
    return std::move(Made);
  }

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how InstVisitor works.
  OperationKind visitInstruction(Instruction &) { return OperationKind::Unsupported; }
  OperationKind visitUnreachableInst(UnreachableInst &) { return OperationKind::Unreachable; }
  OperationKind visitFenceInst(FenceInst &) { return OperationKind::Copy; }
  OperationKind visitUnaryOperator(UnaryOperator &Each) { return plain(Each); }
  OperationKind visitBinaryOperator(BinaryOperator &Each) { return plain(Each); }
  OperationKind visitCastInst(CastInst &Each) { return plain(Each); }
  OperationKind visitSelectInst(SelectInst &Each) { return plain(Each, OperationKind::Select); }
  OperationKind visitFreezeInst(FreezeInst &Each) { return spread(Each.operands()); }
  OperationKind visitAddrSpaceCastInst(AddrSpaceCastInst &Each) { return spread(Each.operands()); }
  OperationKind visitBitCastInst(BitCastInst &Each) {
    return plain(Each, OperationKind::Reinterpret);
  }
  OperationKind visitReturnInst(ReturnInst &Each) {
    return spread(Each.operands(), OperationKind::Return);
  }

  OperationKind visitCmpInst(CmpInst &Each) {
    Next.Variant = Each.getPredicate();
    for (const Value *Operand : Each.operands())
      addLandmark(Operand);
    return plain(Each);
  }

  OperationKind visitAllocaInst(AllocaInst &Each) {
    Type *Held = Each.getAllocatedType();
    Next.Numbers = {static_cast<std::int64_t>(
        Held->isPointerTy() ? PointerType.bytes() : Whole.data().getTypeAllocSize(Held))};
    return plain(Each, OperationKind::Allocate);
  }
  OperationKind visitLoadInst(LoadInst &Each) {
    Next.Synchronizes = !Each.isSimple();
    return plain(Each, OperationKind::Load);
  }
  OperationKind visitStoreInst(StoreInst &Each) {
    Next.Synchronizes = !Each.isSimple();
    return plain(Each, OperationKind::Store);
  }
  OperationKind visitAtomicRMWInst(AtomicRMWInst &Each) {
    Next.Synchronizes = true;
    Next.Variant = Each.getOperation();
    return plain(Each, OperationKind::Update);
  }
  OperationKind visitAtomicCmpXchgInst(AtomicCmpXchgInst &Each) {
    Next.Synchronizes = true;
    return plain(Each, OperationKind::Exchange);
  }

  OperationKind visitGetElementPtrInst(GetElementPtrInst &Each) {
    unsigned Width = Whole.data().getIndexTypeSizeInBits(Each.getType());
    SmallMapVector<Value *, APInt, 4> Indices;
    APInt Offset(Width, 0);
    if (Each.getType()->isVectorTy() || !Each.collectOffset(Whole.data(), Width, Indices, Offset))
      return OperationKind::Unsupported;
    addScalars(Each.getPointerOperand());
    Next.Numbers = {Offset.getSExtValue()};
    for (const auto &[Index, Factor] : Indices) {
      addScalars(Index);
      Next.Numbers.push_back(Factor.getSExtValue());
    }
    return OperationKind::Address;
  }

  OperationKind visitExtractValueInst(ExtractValueInst &Each) {
    return extract(Each, leavesBefore(Each.getAggregateOperand()->getType(), Each.getIndices()));
  }
  OperationKind visitInsertValueInst(InsertValueInst &Each) {
    return insert(Each, leavesBefore(Each.getType(), Each.getIndices()));
  }
  OperationKind visitExtractElementInst(ExtractElementInst &Each) {
    const auto *Index = dyn_cast<ConstantInt>(Each.getIndexOperand());
    return Index ? extract(Each, Index->getZExtValue()) : OperationKind::Unsupported;
  }
  OperationKind visitInsertElementInst(InsertElementInst &Each) {
    const auto *Index = dyn_cast<ConstantInt>(Each.getOperand(2));
    return Index ? insert(Each, Index->getZExtValue()) : OperationKind::Unsupported;
  }
  OperationKind visitShuffleVectorInst(ShuffleVectorInst &Each) {
    spread(Each.operands());
    auto Lanes = std::exchange(Next.Operands, {});
    for (int Lane : Each.getShuffleMask())
      Next.Operands.push_back(Fits ? Lanes[std::max(Lane, 0)] : 0);
    return OperationKind::Copy;
  }

  OperationKind visitBranchInst(BranchInst &Each) {
    if (Each.isConditional())
      addScalars(Each.getCondition());
    for (unsigned Index = 0; Index < Each.getNumSuccessors(); ++Index)
      addJump(Each, Each.getSuccessor(Index), /*When=*/1);
    return OperationKind::Branch;
  }
  OperationKind visitSwitchInst(SwitchInst &Each) {
    addScalars(Each.getCondition());
    for (const auto &Case : Each.cases()) {
      addJump(Each, Case.getCaseSuccessor(), Case.getCaseValue()->getLimitedValue());
      addLandmark(Case.getCaseValue());
    }
    addJump(Each, Each.getDefaultDest(), 0);
    return OperationKind::Branch;
  }

  OperationKind visitCallInst(CallInst &Each) {
    spread(Each.args());
    if (Each.isInlineAsm())
      return OperationKind::Assembly;
    Next.Operands.push_back(slotOf(Each.getCalledOperand()));
    return OperationKind::Call;
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
  void add(Instruction &Source) {
    Next = {};
    Fits = true;
    Next.Source = &Source;
    Next.Opcode = Source.getOpcode();
    Next.Line = IsUserCode ? Whole.lineOf(Source) : 0;
    Next.Makes = leavesOf(Source.getType());
    Next.Result = slotOf(&Source);
    Next.Kind = visit(Source);
    if (!Fits)
      Next.Kind = OperationKind::Unsupported;
    Made.Operations.push_back(std::move(Next));
  }

  Layout leavesOf(Type *Of) {
    std::optional<Layout> Leaves = layoutOf(Of, Whole.data());
    Fits &= Leaves.has_value();
    return Leaves.value_or(Layout());
  }

  Slot slotOf(const Value *Operand) {
    size_t Count = leavesOf(Operand->getType()).size();
    if (auto Known = Slots.find(Operand); Known != Slots.end())
      return Known->second;
    const auto *Fixed = dyn_cast<Constant>(Operand);
    if (!Fixed)
      return Slots[Operand] = std::exchange(Made.Registers, Made.Registers + Count);
    Slot First = Made.Constants.size() | ConstantSlot;
    Fits = Fits && evaluateConstant(Fixed, Whole, Made.Constants);
    return Fits ? Slots[Operand] = First : First;
  }

  void addScalars(const Value *Operand) {
    Slot First = slotOf(Operand);
    for (const Leaf &Each : leavesOf(Operand->getType())) {
      Next.Operands.push_back(First++);
      Next.Takes.push_back(Each);
    }
  }

  OperationKind plain(Instruction &Each, OperationKind Kind = OperationKind::Arithmetic) {
    Next.Takes = leavesOf(Each.getOperand(0)->getType());
    for (const Value *Operand : Each.operands())
      Next.Operands.push_back(slotOf(Operand));
    return Kind;
  }

  OperationKind spread(User::op_range Operands, OperationKind Kind = OperationKind::Copy) {
    for (const Value *Operand : Operands)
      addScalars(Operand);
    return Kind;
  }

  size_t leavesBefore(Type *Outer, ArrayRef<unsigned> Indices) {
    size_t Count = 0;
    for (unsigned Index : Indices) {
      for (unsigned Earlier = 0; Earlier < Index; ++Earlier)
        Count += leavesOf(ExtractValueInst::getIndexedType(Outer, Earlier)).size();
      Outer = ExtractValueInst::getIndexedType(Outer, Index);
    }
    return Count;
  }

  OperationKind extract(Instruction &Each, size_t First) {
    addScalars(Each.getOperand(0));
    if (First + Next.Makes.size() > Next.Operands.size())
      return OperationKind::Unsupported;
    Next.Operands = to_vector<3>(ArrayRef(Next.Operands).slice(First, Next.Makes.size()));
    return OperationKind::Copy;
  }

  OperationKind insert(Instruction &Each, size_t First) {
    addScalars(Each.getOperand(0));
    size_t Count = leavesOf(Each.getOperand(1)->getType()).size();
    if (First + Count > Next.Operands.size())
      return OperationKind::Unsupported;
    for (size_t Index = 0; Index < Count; ++Index)
      Next.Operands[First + Index] = slotOf(Each.getOperand(1)) + Index;
    return OperationKind::Copy;
  }

  void addJump(const Instruction &From, const BasicBlock *To, std::uint64_t When) {
    Jump Way{Starts.lookup(To), IsUserCode ? Whole.newJump() : 0, When, {}};
    for (const PHINode &Phi : To->phis()) {
      Slot Target = slotOf(&Phi), Source = slotOf(Phi.getIncomingValueForBlock(From.getParent()));
      for (size_t Count = leavesOf(Phi.getType()).size(); Count > 0; --Count)
        Way.Moves.emplace_back(Target++, Source++);
    }
    Next.Jumps.push_back(std::move(Way));
  }

  void addLandmark(const Value *Operand) {
    if (const auto *Integer = dyn_cast<ConstantInt>(Operand);
        Integer && IsUserCode && Integer->getBitWidth() <= 64)
      Made.Landmarks.push_back(Integer->getSExtValue());
  }

  Program &Whole;
  bool IsUserCode;
  Routine Made;
  Operation Next;
  bool Fits = true; ///< Whether the interpreter can hold every value of Next.
  DenseMap<const Value *, Slot> Slots;
  DenseMap<const BasicBlock *, unsigned> Starts;
};

} // namespace

Routine decode(Function &Code, Program &Whole, bool IsUserCode) {
  promoteVariables(Code);
  return Decoder(Whole, IsUserCode).run(Code);
}

} // namespace infimum::trial
