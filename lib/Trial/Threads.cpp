// Runs grids of threads, and lets the threads of a block meet.
#include "Trial/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace infimum::trial {

static std::uint64_t volume(const Extent &Size) {
  return SaturatingMultiply(std::uint64_t{Size[0]} * Size[1], std::uint64_t{Size[2]});
}

static Extent indexOf(std::uint64_t Rank, const Extent &Size) {
  return {static_cast<unsigned>(Rank % Size[0]), static_cast<unsigned>(Rank / Size[0] % Size[1]),
          static_cast<unsigned>(Rank / Size[0] / Size[1])};
}

void Machine::loadArgument(const Passing &How, Word Address, SmallVectorImpl<Word> &Words) {
  if (How.ByAddress) {
    Words.push_back({Store.allocate(How.Of->Size, /*OnHeap=*/false)});
    Store.copy(Words.back(), Address, How.Of->Size);
  }
  for (const Leaf &Each : How.Leaves)
    Words.push_back(Store.load({advance(Address.Bits, Each.Offset)}, Each.Type));
}

void Machine::launch(unsigned Kernel, ArrayRef<Word> Arguments) {
  Grid Shape = std::exchange(thread().NextLaunch, std::nullopt).value_or(Grid());
  if (volume(Shape.Threads) > MostThreads)
    return State.stop(Ending::Aborted, "it starts a kernel with too many threads");
  Seen.UsesDevice = true;
  // What the kernel's threads do is no sign that the launcher is itself one of many.
  const SaveAndRestore Cooperates(Seen.Cooperates), UsesRows(Seen.UsesRows);
  const SaveAndRestore NeededBlock(Seen.NeededBlock);
  runGrid(
      Kernel, Shape,
      [&](unsigned, SmallVectorImpl<Word> &Words) { append_range(Words, Arguments); },
      [](unsigned, ArrayRef<Word>) {});
}

void Machine::runGrid(unsigned Function, const Grid &Shape, ArgumentMaker Arguments,
                      ResultTaker Take) {
  constexpr unsigned DeepestLaunch = 16, CostOfThread = 8;
  if (Now.Depth == DeepestLaunch)
    return State.stop(Ending::OverBudget, "its launches nest too deeply");
  const Routine *Code = routineFor(Function);
  if (!Code || volume(Shape.Threads) == 0)
    return;
  const Position Outer = std::exchange(Now, {Shape, {}, nullptr, Now.Depth + 1});
  for (std::uint64_t Block = 0; Block < volume(Shape.Blocks); ++Block) {
    if (!State.spend(CostOfThread * volume(Shape.Threads)))
      break;
    Now.Block = indexOf(Block, Shape.Blocks);
    if (Whole.symbol(Function)->IsKernel)
      Store.clearShared();
    std::vector<Thread> Threads(volume(Shape.Threads));
    for (auto [Rank, Each] : enumerate(Threads)) {
      Each.Rank = Rank;
      Each.Index = indexOf(Rank, Shape.Threads);
      Each.Line = Outer.Current ? Outer.Current->Line : 0;
      SmallVector<Word, 8> Words;
      Arguments(Rank, Words);
      enter(Each, *Code, Words);
    }
    runBlock(Threads);
    for (const Thread &Each : Threads)
      if (State.isRunning())
        Take(Each.Rank, Each.Returned);
  }
  Now = Outer;
  if (Now.Current)
    switchTo(*Now.Current);
}

void Machine::switchTo(Thread &Next) {
  Now.Current = &Next;
  if (!Whole.isHip())
    return;
  for (auto [Symbol, Values] :
       zip(Coordinates, std::array{Next.Index, Now.Block, Now.Shape.Threads, Now.Shape.Blocks}))
    Store.setCoordinates(Symbol, Values);
}

const Gathering *Machine::gather(Waiting With, std::uint64_t Mask, Word Value) {
  Thread &Runner = thread();
  Seen.Cooperates = true;
  if (Runner.Replayed < Runner.Meetings.size())
    return Runner.Meetings[Runner.Replayed++].get();
  Runner.State = With;
  Runner.Mask = Mask;
  Runner.Brought = Value;
  return nullptr;
}

// Clang lays out code in the order of the source, so the thread that is behind has the lower
// numbers. Running it first brings a warp together again after a branch.
static std::strong_ordering progress(const Thread &A, const Thread &B) {
  return std::lexicographical_compare_three_way(
      A.Calls.begin(), A.Calls.end(), B.Calls.begin(), B.Calls.end(),
      [](const Activation &X, const Activation &Y) { return X.Next <=> Y.Next; });
}

static void meet(MutableArrayRef<Thread> Threads, function_ref<bool(const Thread &)> TakesPart) {
  auto Values = std::make_shared<Gathering>(Threads.size());
  for (auto [Each, Value] : zip(Threads, *Values))
    if (TakesPart(Each))
      Value = Each.Brought;
  for (auto [Each, Value] : zip(Threads, *Values))
    if (Value) {
      Each.HasTurn = Each.State == Waiting::ForTurn;
      if (!Each.HasTurn)
        Each.Meetings.push_back(Values);
      Each.State = Waiting::No;
    }
}

bool Machine::releaseWarp(MutableArrayRef<Thread> Warp) {
  const Thread *Last = nullptr;
  for (const Thread &Each : Warp)
    if ((Each.State == Waiting::ForTurn || Each.State == Waiting::ForWarp) &&
        (!Last || progress(Each, *Last) < 0))
      Last = &Each;
  if (!Last)
    return false;
  bool IsMasked = Last->State == Waiting::ForWarp && Last->Mask;
  meet(Warp, [&](const Thread &Each) {
    return Each.State == Last->State &&
           (IsMasked ? Each.Mask == Last->Mask : progress(Each, *Last) == 0);
  });
  return true;
}

void Machine::runBlock(std::vector<Thread> &Threads) {
  const unsigned Width = Whole.warpSize();
  auto IsAtBarrier = [](const Thread &Each) { return Each.State == Waiting::ForBlock; };
  Store.startRound();
  while (State.spend(Threads.size() / 8)) {
    for (Thread &Each : Threads)
      if (Each.State == Waiting::No && State.isRunning()) {
        Store.startTurn();
        switchTo(Each);
        runThread(Each);
      }
    Store.startRound();
    bool Released = false;
    for (size_t First = 0; First < Threads.size(); First += Width)
      Released |= releaseWarp(MutableArrayRef(Threads).drop_front(First).take_front(Width));
    if (Released)
      continue;
    if (none_of(Threads, IsAtBarrier))
      return;
    meet(Threads, IsAtBarrier);
  }
}

} // namespace infimum::trial
