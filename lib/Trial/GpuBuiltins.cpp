// The built-in functions of a GPU: launches, thread numbers, barriers and what a warp does
// together.
#include "Trial/Arithmetic.h"
#include "Trial/Builtins.h"
#include "Trial/Machine.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;

namespace infimum::trial {

static constexpr Scalar Int32 = Scalar::integer(32);

std::optional<Word> specialRegister(Machine &On, StringRef Name) {
  auto [Kind, Axis] = Name.split('.');
  const Extent *Sizes = StringSwitch<const Extent *>(Kind)
                            .Case("tid", &On.thread().Index)
                            .Case("ntid", &On.grid().Threads)
                            .Case("ctaid", &On.blockIndex())
                            .Case("nctaid", &On.grid().Blocks)
                            .Default(nullptr);
  On.Seen.Cooperates |= Kind == "tid" || Kind.starts_with("lane");
  On.Seen.UsesRows |= Name == "tid.y";
  if (Sizes && is_contained({"x", "y", "z"}, Axis))
    return Word{(*Sizes)[Axis.front() - 'x']};
  std::uint64_t Own = 1ULL << On.lane();
  return StringSwitch<std::optional<Word>>(Name)
      .Case("laneid", Word{On.lane()})
      .Case("warpid", Word{On.thread().Rank / On.Whole.warpSize()})
      .Case("warpsize", Word{On.Whole.warpSize()})
      .Cases({"lanemask.lt", "lanemask_lt"}, Word{Own - 1})
      .Cases({"lanemask.le", "lanemask_le"}, Word{2 * Own - 1})
      .Cases({"clock", "clock64", "smid"}, Word())
      .Default(std::nullopt);
}

static Word valueOfLane(const Gathering &Values, std::uint64_t Lane) {
  return (Lane < Values.size() ? Values[Lane] : std::nullopt).value_or(Word{0, ~0ULL});
}

std::optional<std::pair<Word, bool>> shuffle(Machine &On, StringRef Mode, Word Mask, Word Value,
                                             Word Lane, Word Clamp) {
  const Gathering *Values = On.gather(Waiting::ForWarp, Mask.Bits, Value);
  if (!Values)
    return std::nullopt;
  // Bits 8 to 12 of the clamp pick the lane's segment, and bits 0 to 4 the limit inside it.
  int Own = On.lane(), Given = Lane.Bits & 31, Segment = Clamp.Bits >> 8 & 31;
  int First = Own & Segment, Limit = First | (Clamp.Bits & 31 & ~Segment);
  int Source = Mode == "up"     ? Own - Given
               : Mode == "down" ? Own + Given
               : Mode == "bfly" ? Own ^ Given
                                : First | (Given & ~Segment);
  bool InRange = Mode == "up" ? Source >= Limit : Source <= Limit;
  return std::pair(InRange ? valueOfLane(*Values, Source) : Value, InRange);
}

std::optional<Word> reduceWarp(Machine &On, StringRef Kind, Word Mask, Word Value) {
  const Gathering *Values = On.gather(Waiting::ForWarp, Mask.Bits, Value);
  if (!Values)
    return std::nullopt;
  unsigned Opcode = StringSwitch<unsigned>(Kind)
                        .Case("add", Instruction::Add)
                        .Case("and", Instruction::And)
                        .Case("or", Instruction::Or)
                        .Case("xor", Instruction::Xor)
                        .Default(0);
  std::optional<Word> Result;
  for (const std::optional<Word> &Each : *Values)
    if (Each)
      Result = !Result  ? *Each
               : Opcode ? computeBinary(Opcode, Int32, *Result, *Each, On.State)
                        : integerExtremum(Int32, *Result, *Each, Kind.ends_with("max"),
                                          !Kind.starts_with("u"));
  return Result;
}

// The lanes whose value satisfies Test.
static Word lanesWhere(const Gathering &Values, function_ref<bool(Word)> Test) {
  Word Lanes;
  for (auto [Lane, Each] : enumerate(Values))
    if (Each) {
      Lanes.Bits |= std::uint64_t{Test(*Each)} << Lane;
      Lanes.Undefined |= std::uint64_t{Each->Undefined != 0} << Lane;
    }
  return Lanes;
}

static void vote(const BuiltinCall &Call) {
  bool HasMask = Call.Arguments.size() > 1;
  Word Own = Call.Arguments.empty() ? Word{1} : Call.Arguments.back();
  const Gathering *Values = Call.On.gather(Waiting::ForWarp, HasMask ? Call[0].Bits : 0, Own);
  if (!Values)
    return;
  Word Yes = lanesWhere(*Values, [](Word Each) { return Each.Bits != 0; });
  Word Alike = lanesWhere(*Values, [&](Word Each) { return Each.Bits == Own.Bits; });
  bool AllAlike = Alike.Bits == lanesWhere(*Values, [](Word) { return true; }).Bits;
  std::uint64_t Doubt = Yes.Undefined != 0;
  Call.give(Call.Name.contains(".match.") ? Alike
            : Call.Name.contains(".all")  ? Word{AllAlike && Own.Bits, Doubt}
            : Call.Name.contains(".any")  ? Word{Yes.Bits != 0, Doubt}
            : Call.Name.contains(".uni")  ? Word{AllAlike, Doubt}
                                          : Yes);
}

static void barrier(const BuiltinCall &Call) {
  const Gathering *Votes =
      Call.On.gather(Waiting::ForBlock, 0, Call.Arguments.empty() ? Word() : Call.Arguments.back());
  if (!Votes || Call.Result.empty())
    return;
  std::uint64_t Yes = 0, No = 0;
  for (const std::optional<Word> &Each : *Votes)
    if (Each)
      ++(Each->Bits ? Yes : No);
  Call.give({Call.Name.contains(".and") ? No == 0 : Call.Name.contains(".or") ? Yes > 0 : Yes});
}

static void shuffleIntrinsic(const BuiltinCall &Call) {
  StringRef Mode = Call.Name.drop_front(StringRef("llvm.nvvm.shfl.").size());
  size_t First = Mode.consume_front("sync.");
  if (auto Got = shuffle(Call.On, Mode.split('.').first, First ? Call[0] : Word(), Call[First],
                         Call[First + 1], Call[First + 2])) {
    Call.Result.back() = {Got->second};
    Call.give(Got->first);
  }
}

static void pushConfiguration(const BuiltinCall &Call) {
  // One target passes a dim3 by its address, and the other as three integers.
  auto Size = [&](unsigned Which, unsigned Axis) -> unsigned {
    Word Value = Call.typeOf(0) == PointerType
                     ? Call.On.Store.load({advance(Call[Which].Bits, 4ULL * Axis)}, Int32)
                     : Call[3 * Which + Axis];
    if (Value.Undefined)
      Call.On.State.stop(Ending::Undefined, "a launch depends on memory that was never set");
    return Value.Bits;
  };
  Call.On.thread().NextLaunch =
      Grid{{Size(0, 0), Size(0, 1), Size(0, 2)}, {Size(1, 0), Size(1, 1), Size(1, 2)}};
  Call.give({});
}

static void launchWithAddresses(const BuiltinCall &Call) {
  Machine &On = Call.On;
  const Symbol *Kernel = On.Whole.symbol(symbolAt(Call[0].Bits));
  std::optional<Signature> How = Kernel && Kernel->Code && Kernel->Function
                                     ? On.Whole.signatureOf(Kernel->Function)
                                     : std::nullopt;
  SmallVector<Word, 8> Arguments;
  for (auto [Index, Each] : enumerate(How.value_or(Signature()).Parameters))
    On.loadArgument(Each, On.Store.load({advance(Call[1].Bits, 8 * Index)}, PointerType),
                    Arguments);
  On.launch(symbolAt(Call[0].Bits), Arguments);
}

static constexpr Builtin Table[] = {
    {"__cudaPushCallConfiguration __hipPushCallConfiguration", pushConfiguration},
    {"__infimum_launch", launchWithAddresses},
    {"llvm.nvvm.membar. llvm.nvvm.fence. llvm.nvvm.nanosleep llvm.nvvm.reflect __nvvm_reflect",
     [](const BuiltinCall &Call) { Call.give({}); }},
    {"llvm.nvvm.read.ptx.sreg. __infimum_lane",
     [](const BuiltinCall &Call) {
       StringRef Name = Call.Name.contains('.') ? Call.Name.split("sreg.").second : "laneid";
       if (std::optional<Word> Value = specialRegister(Call.On, Name))
         Call.give(*Value);
       else
         Call.On.State.stop(Ending::Unsupported, "the interpreter lacks the register " + Name);
     }},
    {"__infimum_needs_scratch",
     [](const BuiltinCall &Call) {
       if (std::string Name = Call.On.Store.nameOfUnchangedInput(Call[0].Bits); !Name.empty())
         Call.On.Seen.Scratch = std::move(Name);
     }},
    {"__infimum_needs_block",
     [](const BuiltinCall &Call) {
       if (Call[0].Bits * Call[1].Bits <= MostThreads)
         Call.On.Seen.NeededBlock = {Call[0].Bits, Call[1].Bits};
     }},
    {"llvm.nvvm.barrier. llvm.nvvm.barrier0. llvm.amdgcn.s.barrier __infimum_barrier", barrier},
    {"llvm.nvvm.bar.warp.sync llvm.amdgcn.wave.barrier",
     [](const BuiltinCall &Call) {
       Call.On.gather(Waiting::ForWarp, Call.Arguments.empty() ? 0 : Call[0].Bits, {});
     }},
    {"llvm.nvvm.vote. llvm.nvvm.activemask llvm.nvvm.match.any. llvm.amdgcn.ballot. "
     "__infimum_ballot",
     vote},
    {"llvm.nvvm.shfl.", shuffleIntrinsic},
    {"__infimum_shuffle",
     [](const BuiltinCall &Call) {
       if (const Gathering *Values = Call.On.gather(Waiting::ForWarp, Call[0].Bits, Call[1]))
         Call.give(valueOfLane(*Values, Call[2].Bits));
     }},
    {"llvm.nvvm.redux.sync.add llvm.nvvm.redux.sync.and llvm.nvvm.redux.sync.or "
     "llvm.nvvm.redux.sync.xor llvm.nvvm.redux.sync.min llvm.nvvm.redux.sync.max "
     "llvm.nvvm.redux.sync.umin llvm.nvvm.redux.sync.umax",
     [](const BuiltinCall &Call) {
       if (auto Result = reduceWarp(Call.On, Call.Name.rsplit('.').second, Call[1], Call[0]))
         Call.give(*Result);
     }}};

ArrayRef<Builtin> gpuBuiltins() { return Table; }

} // namespace infimum::trial
