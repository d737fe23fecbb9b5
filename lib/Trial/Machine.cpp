// Runs the operations of one thread.
#include "Trial/Machine.h"
#include "Trial/Arithmetic.h"
#include "Trial/Builtins.h"
#include "Trial/Ptx.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace infimum::trial {

Machine::Machine(Program &Whole, const Recipe *Inputs, std::int64_t Budget)
    : Whole(Whole), Store(Whole, Inputs, State), Budget(Budget),
      Coordinates{Whole.symbolFor("threadIdx"), Whole.symbolFor("blockIdx"),
                  Whole.symbolFor("blockDim"), Whole.symbolFor("gridDim")} {
  State.Budget = Budget;
}

Observation Machine::finish() {
  State.stop(Ending::Finished, "");
  Seen.End = State.End;
  Seen.Why = State.Why;
  Seen.Cost = Budget - State.Budget;
  for (auto [Line, Kinds] : enumerate(Sightings))
    if (Kinds)
      Seen.Sightings[Line] = Kinds;
  Seen.Jumps.insert_range(Jumps.set_bits());
  Seen.Cooperates |= Store.bytesRead(Coordinates[0]) > 0;
  Seen.UsesRows |= Store.bytesRead(Coordinates[0]) > 4;
  Seen.UsesDynamicShared = Store.usedDynamicShared();
  Seen.HasRace = Store.sawRace();
  Store.report(Seen);
  return std::move(Seen);
}

void Machine::sightFloat(Scalar Type, Word Value) {
  constexpr double Huge = 1e30;
  double Number = toDouble(Type, Value.Bits);
  sightings() |= SawFloat;
  sightings() |= std::isnan(Number)          ? SawNan
                 : std::isinf(Number)        ? (Number > 0 ? SawPlusInfinity : SawMinusInfinity)
                 : std::fabs(Number) >= Huge ? SawHuge
                 : Number == 0 && std::signbit(Number) ? SawMinusZero
                                                       : Ran;
}

void Machine::sightResult(Scalar Type, ArrayRef<Word> Operands, Word Result) {
  double Made = toDouble(Type, Result.Bits);
  if (std::isfinite(Made) || Result.Undefined)
    return;
  auto Is = [&](auto Test) { return [=](Word Each) { return Test(toDouble(Type, Each.Bits)); }; };
  // An infinity from operands that are not zero is an overflow.
  Seen.LeftDomain |= all_of(Operands, Is([](double X) { return std::isfinite(X); })) &&
                     (std::isnan(Made) || any_of(Operands, Is([](double X) { return X == 0; })));
}

Word Machine::read(Slot From) const {
  return (From & ConstantSlot ? Now.Constants : Now.Registers)[From & ~ConstantSlot];
}

SmallVector<Word, 8> Machine::readAll(ArrayRef<Slot> From) const {
  SmallVector<Word, 8> Words;
  for (Slot Each : From)
    Words.push_back(read(Each));
  return Words;
}

const Routine *Machine::routineFor(unsigned Function) {
  const Symbol *Callee = Whole.symbol(Function);
  if (!Callee || !Callee->Code) {
    State.stop(Ending::Unsupported, Callee && !Callee->Problem.empty()
                                        ? Callee->Problem
                                        : "it calls a function through a pointer that is input");
    return nullptr;
  }
  const Routine *Code = Callee->Code.get();
  if (Entered.insert(Code).second) {
    Sightings.resize(Whole.lines().size());
    Jumps.resize(Whole.lastJump() + 1);
    Seen.UsesDevice |= Callee->NeedsGpu;
    Seen.Landmarks.insert(Code->Landmarks.begin(), Code->Landmarks.end());
    for (unsigned Each : Code->Initializers)
      if (Initialized.insert(Each).second)
        runGrid(Each, {}, [](unsigned, auto &) {}, [](unsigned, auto) {});
  }
  return State.isRunning() ? Code : nullptr;
}

void Machine::enter(Thread &Caller, const Routine &Code, ArrayRef<Word> Arguments) {
  if (constexpr size_t Deepest = 256; Caller.Calls.size() == Deepest)
    return State.stop(Ending::OverBudget, "its calls nest too deeply");
  if (Arguments.size() < Code.Arguments)
    return State.stop(Ending::Unsupported, "a call does not match the function that it reaches");
  unsigned Base = Caller.Registers.size();
  Caller.Calls.push_back({&Code, 0, Base, Caller.Locals.size(), Caller.Line});
  append_range(Caller.Registers, Arguments.take_front(Code.Arguments));
  Caller.Registers.resize(Base + Code.Registers);
  State.spend(Code.Registers / 16);
  for (auto [Register, Bytes] : Code.ByValue) {
    Word Own{Caller.Locals.emplace_back(Store.allocate(Bytes, /*OnHeap=*/false))};
    Store.copy(Own, std::exchange(Caller.Registers[Base + Register], Own), Bytes);
  }
}

void Machine::leave(Thread &Callee, const Operation &Return) {
  Callee.Returned = readAll(Return.Operands);
  Activation Ended = Callee.Calls.back();
  for (; Callee.Locals.size() > Ended.Locals; Callee.Locals.pop_back())
    Store.release(Callee.Locals.back());
  Callee.Registers.resize(Ended.Base);
  Callee.Calls.pop_back();
  if (Callee.Calls.empty()) {
    Callee.State = Waiting::Done;
    return;
  }
  // What a library does after it has called back belongs to the line that called the library.
  Callee.Line = Ended.CallersLine;
  Activation &Top = Callee.Calls.back();
  const Operation &Call = Top.Code->Operations[Top.Next++];
  Callee.Returned.resize(Call.Makes.size(), {0, ~0ULL});
  for (auto [Index, Value] : enumerate(Callee.Returned))
    Callee.Registers[Top.Base + Call.Result + Index] = {Value.Bits & Call.Makes[Index].Type.mask(),
                                                        Value.Undefined &
                                                            Call.Makes[Index].Type.mask()};
}

void Machine::compute(const Operation &Step, Word *Result) {
  Scalar Type = Step.Takes.front().Type;
  for (auto [Index, Made] : enumerate(Step.Makes)) {
    Word A = read(Step.Operands.front() + Index), B = read(Step.Operands.back() + Index);
    if (Instruction::isCast(Step.Opcode)) {
      Result[Index] = convert(Step.Opcode, Type, Made.Type, A);
      sight(Type, A);
      if (Step.Opcode == Instruction::IntToPtr)
        Store.giveType(A.Bits, Now.Current->Calls.back().Code->BehindHandles);
    } else if (Step.Opcode == Instruction::ICmp) {
      Result[Index] = compare(Step.Variant, Type, A, B);
    } else if (Step.Opcode == Instruction::FCmp) {
      Result[Index] = compare(Step.Variant, Type, A, B);
      sight(Type, A);
      sight(Type, B);
      if (Step.Operands.front() != Step.Operands.back() &&
          toDouble(Type, A.Bits) == toDouble(Type, B.Bits))
        sightings() |= SawTie;
    } else {
      Result[Index] = computeBinary(Step.Opcode, Type, A, B, State);
      if (Step.Opcode == Instruction::FDiv)
        sightResult(Type, {A, B}, Result[Index]);
    }
  }
}

void Machine::access(const Operation &Step, Word *Result) {
  Word Address = read(Step.Operands[Step.Kind == OperationKind::Store ? 1 : 0]);
  auto At = [&](const Leaf &Each) {
    return Word{advance(Address.Bits, Each.Offset), Address.Undefined};
  };
  if (Step.Kind == OperationKind::Store) {
    for (auto [Index, Each] : enumerate(Step.Takes))
      Store.store(At(Each), Each.Type, read(Step.Operands[0] + Index));
    return;
  }
  if (Step.Kind == OperationKind::Exchange) {
    Scalar Type = Step.Makes.front().Type;
    Result[0] = Store.load(Address, Type);
    Result[1] = compare(CmpInst::ICMP_EQ, Type, Result[0], read(Step.Operands[1]));
    if (Result[1].Bits)
      Store.store(Address, Type, read(Step.Operands[2]));
    return;
  }
  for (auto [Index, Each] : enumerate(Step.Makes)) {
    Result[Index] = Store.load(At(Each), Each.Type);
    sight(Each.Type, Result[Index]);
    if (Step.Kind != OperationKind::Update)
      continue;
    if (std::optional<Word> Next = computeUpdate(Step.Variant, Each.Type, Result[Index],
                                                 read(Step.Operands[1] + Index), State))
      Store.store(At(Each), Each.Type, *Next);
    else
      State.stop(Ending::Unsupported, "the interpreter lacks one of its atomics");
  }
}

void Machine::branch(Thread &Runner, const Operation &Step) {
  const Jump *Taken = &Step.Jumps.back();
  if (!Step.Operands.empty()) {
    Word Condition = read(Step.Operands.front());
    if (Condition.Undefined)
      return State.stop(Ending::Undefined, "a branch depends on memory that was never set");
    Taken = std::find_if(Step.Jumps.data(), Taken,
                         [&](const Jump &Each) { return Each.When == Condition.Bits; });
  }
  if (Taken->Id)
    Jumps.set(Taken->Id);
  SmallVector<Word, 8> Moved;
  for (Slot From : make_second_range(Taken->Moves))
    Moved.push_back(read(From));
  for (auto [To, Value] : zip(make_first_range(Taken->Moves), Moved))
    Now.Registers[To] = Value;
  Runner.Calls.back().Next = Taken->Target;
}

bool Machine::call(Thread &Runner, const Operation &Step) {
  SmallVector<Word, 8> Arguments = readAll(Step.Operands);
  for (auto [Argument, Each] : zip(Arguments, Step.Takes))
    sight(Each.Type, Argument);
  bool IsAssembly = Step.Kind == OperationKind::Assembly;
  unsigned Function = IsAssembly ? 0 : symbolAt(Arguments.pop_back_val().Bits);
  const Symbol *Callee = Whole.symbol(Function);
  if (IsAssembly || (Callee && Callee->Native)) {
    Runner.Replayed = 0;
    BuiltinCall Call{
        *this, Step, Callee->Name, Arguments, {Now.Registers + Step.Result, Step.Makes.size()}};
    if (IsAssembly)
      runAssembly(Call);
    else
      runBuiltin(*Callee->Native, Call);
    if (Runner.State != Waiting::No)
      return false;
    Runner.Meetings.clear();
    return true;
  }
  if (Callee && Callee->IsKernel) {
    launch(Function, Arguments);
    return true;
  }
  if (const Routine *Code = routineFor(Function))
    enter(Runner, *Code, Arguments);
  return false;
}

static void reinterpret(const Operation &Step, ArrayRef<Word> From, Word *Result) {
  unsigned FromBits = Step.Takes.front().Type.Bits, ToBits = Step.Makes.front().Type.Bits;
  for (std::uint64_t Word::*Field : {&Word::Bits, &Word::Undefined}) {
    APInt All(FromBits * From.size(), 0);
    for (auto [Index, Each] : enumerate(From))
      All.insertBits(Each.*Field, Index * FromBits, FromBits);
    for (unsigned Index = 0; Index < Step.Makes.size(); ++Index)
      Result[Index].*Field = All.extractBitsAsZExtValue(ToBits, Index * ToBits);
  }
}

bool Machine::execute(Thread &Runner, const Operation &Step) {
  Word *Result = Now.Registers + Step.Result;
  switch (Step.Kind) {
  case OperationKind::Arithmetic:
    compute(Step, Result);
    return true;
  case OperationKind::Copy:
    for (Slot From : Step.Operands)
      *Result++ = read(From);
    return true;
  case OperationKind::Reinterpret: {
    SmallVector<Word, 4> From;
    for (unsigned Index = 0; Index < Step.Takes.size(); ++Index)
      From.push_back(read(Step.Operands.front() + Index));
    reinterpret(Step, From, Result);
    sight(Step.Takes.front().Type, From.front());
    return true;
  }
  case OperationKind::Select:
    for (auto [Index, Each] : enumerate(Step.Makes)) {
      Word Condition = read(Step.Operands[0] + (Step.Takes.size() > 1 ? Index : 0));
      Result[Index] = Condition.Undefined ? Word::undefined(Each.Type)
                                          : read(Step.Operands[Condition.Bits ? 1 : 2] + Index);
    }
    return true;
  case OperationKind::Address: {
    Word Base = read(Step.Operands.front());
    std::uint64_t Offset = Step.Numbers.front();
    for (size_t Index = 1; Index < Step.Operands.size(); ++Index) {
      Word Count = read(Step.Operands[Index]);
      Offset += static_cast<std::uint64_t>(toSigned(Step.Takes[Index].Type, Count.Bits)) *
                Step.Numbers[Index];
      Base.Undefined |= Count.Undefined;
    }
    *Result = {advance(Base.Bits, Offset), Base.Undefined};
    return true;
  }
  case OperationKind::Allocate:
    *Result = {Runner.Locals.emplace_back(
        Store.allocate(Step.Numbers.front() * read(Step.Operands.front()).Bits, /*OnHeap=*/false))};
    return State.spend(4);
  case OperationKind::Load:
  case OperationKind::Store:
  case OperationKind::Update:
  case OperationKind::Exchange:
    Store.setAtomic(Step.Synchronizes);
    access(Step, Result);
    Store.setAtomic(false);
    return true;
  case OperationKind::Branch:
    branch(Runner, Step);
    return false;
  case OperationKind::Call:
  case OperationKind::Assembly:
    return call(Runner, Step);
  case OperationKind::Return:
    leave(Runner, Step);
    return false;
  case OperationKind::Unreachable:
    State.stop(Ending::Aborted, "it reaches code that should be unreachable");
    return false;
  case OperationKind::Unsupported:
    State.stop(Ending::Unsupported,
               Twine("the interpreter lacks this form of '") + Step.Source->getOpcodeName() + "'");
    return false;
  }
  llvm_unreachable("every kind of operation returns");
}

void Machine::runThread(Thread &Runner) {
  while (Runner.State == Waiting::No && State.isRunning()) {
    Activation &Top = Runner.Calls.back();
    Now.Registers = Runner.Registers.data() + Top.Base;
    Now.Constants = Top.Code->Constants.data();
    // Up to a branch, a call or a return, all of that stays in its place.
    for (const Operation *Step = &Top.Code->Operations[Top.Next]; State.spend(1);
         ++Step, ++Top.Next) {
      if (Step->Line && Step->Line != Runner.Line) {
        Runner.Line = Step->Line;
        sightings() |= Ran;
      }
      if (Step->Synchronizes && !std::exchange(Runner.HasTurn, false))
        Runner.State = Waiting::ForTurn;
      if (Runner.State == Waiting::ForTurn || !execute(Runner, *Step))
        break;
    }
  }
}

} // namespace infimum::trial
