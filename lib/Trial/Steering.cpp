#include "Trial/Steering.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace infimum::trial {

std::vector<const Datum *> seriesOf(const Observation &Seen, bool OfFloats) {
  std::vector<const Datum *> Firsts;
  StringSet<> Known;
  for (const Datum &Each : Seen.Inputs)
    if (Each.Type.isFloat() == OfFloats && Each.Text.empty() && Known.insert(Each.Series).second)
      Firsts.push_back(&Each);
  return Firsts;
}

std::vector<const Datum *> likelyData(const Observation &Seen) {
  std::vector<const Datum *> Floats = seriesOf(Seen, /*OfFloats=*/true);
  sort(Floats, [](const Datum *A, const Datum *B) {
    return std::pair(!A->isInArray(), A) < std::pair(!B->isInArray(), B);
  });
  Floats.resize(std::min(Floats.size(), MostSeries));
  return Floats;
}

std::vector<const Datum *> endsOf(const Observation &Seen, const Datum &First) {
  for (const Datum &Later : reverse(Seen.Inputs))
    if (Later.Series == First.Series && Later.Index != First.Index)
      return {&First, &Later};
  return {&First};
}

std::int64_t budgetBeside(const Run &Path) { return 12 * Path.Seen->Cost + 5000; }

std::string whyUnusable(const Run &Closest) {
  if (Closest.Seen->End != Ending::Finished)
    return Closest.Seen->Why;
  if (!Closest.AtSteps)
    return "no input was found that reaches it";
  return Closest.Seen->Outputs.empty() ? "the function gives out no result"
                                       : "its result depends on memory that was never set";
}

static auto meritOf(const Run &Made) {
  return std::tuple(Made.isUsable(), Made.AtSteps != 0, Made.Seen->End != Ending::OverBudget,
                    -static_cast<std::int64_t>(Made.MissedSteps), Made.Seen->Jumps.size());
}

// The smallest block that the code is right for. In one that is too small it reads lanes or shared
// memory that no thread has set.
static Run chooseBlock(Probe &Runs) {
  Run Best = Runs.run({});
  if (!Best.Seen->Cooperates)
    return Best;
  const unsigned Warp = Runs.On.Whole.warpSize();
  if (!Best.Seen->NeededBlock)
    Best = Runs.run({.Threads = Warp});
  if (const auto Needed = Best.Seen->NeededBlock)
    return Runs.run({.Threads = Needed->first, .Rows = Needed->second});
  static constexpr std::pair<unsigned, unsigned> Blocks[] = {
      {64, 1}, {16, 16}, {128, 1}, {32, 8}, {256, 1}, {512, 1}, {1024, 1}, {32, 32}};
  for (auto [Threads, Rows] : Blocks) {
    Ending End = Best.Seen->End;
    if (Best.isUsable() || End == Ending::OverBudget || End == Ending::Unsupported ||
        !Runs.hasBudget(0.4))
      break;
    if (Threads * Rows > Warp && (Rows == 1 || Best.Seen->UsesRows))
      if (Run Next = Runs.run({.Threads = Threads, .Rows = Rows}); meritOf(Next) > meritOf(Best))
        Best = std::move(Next);
  }
  return Best;
}

static std::vector<IntegerRule> rulesFor(const Datum &Input, const Run &From) {
  const Observation &Seen = *From.Seen;
  std::vector<IntegerRule> Rules;
  for (std::int64_t Each : Input.Choices)
    Rules.push_back({.Fixed = Each});
  if (!Rules.empty())
    return Rules;
  Rules = {{.Fixed = 1},
           {.Fixed = 0},
           Input.isInArray() ? IntegerRule{.Sizes = 1} : IntegerRule{.Sizes = 4}};
  // It may count the cells of a grid whose sides are the other integers.
  if (!Input.isInArray() && !From.isComplete())
    Rules.insert(Rules.begin() + 1, {.Sizes = 16});
  if (Seen.End == Ending::BadAccess && Input.Type.Bits == PointerType.Bits)
    Rules.insert(Rules.begin(), {.IsAddress = true});
  // In a table, -1 often marks a place as free.
  if (Input.IsSigned && (Input.isInArray() || Seen.Landmarks.contains(-1)))
    Rules.push_back({.Fixed = -1});
  for (std::int64_t Each : Seen.Landmarks)
    if (constexpr std::int64_t Largest = 256; Each > 1 && Each <= Largest)
      Rules.push_back({.Fixed = Each});
  append_values(Rules, IntegerRule{.Steps = 1}, IntegerRule{.Fixed = 32});
  return Rules;
}

// Changes of one thing each. Every series gets its first change before any gets its second.
static std::vector<Recipe> neighboursOf(const Run &From) {
  std::multimap<size_t, Recipe> Ranked;
  if (std::vector<const Datum *> Series = seriesOf(*From.Seen, /*OfFloats=*/false);
      !Series.empty()) {
    for (const Datum *Input : Series)
      for (auto [Rank, Rule] : enumerate(rulesFor(*Input, From)))
        Ranked.emplace(Rank + 1, From.Inputs)->second.Integers[Input->Series] = Rule;
    for (auto [Rank, Size] : enumerate(std::array{1, 4, 8, 32}))
      if (!From.isComplete())
        Ranked.emplace(Rank, From.Inputs)->second.Size = Size;
  }
  // A pointer that is never followed may be the end of what the one before it starts.
  for (auto [First, Last] : zip(From.Seen->Buffers, drop_begin(ArrayRef(From.Seen->Buffers),
                                                               !From.Seen->Buffers.empty())))
    if (!From.isUsable() && First.IsArray && Last.IsArray && Last.End == Last.Begin &&
        First.ElementSize && First.Element == Last.Element)
      Ranked.emplace(0, From.Inputs)->second.StartOf[Last.Name] = First.Name;
  // A float can be a threshold that stands in the way.
  for (const Datum *Input : seriesOf(*From.Seen, /*OfFloats=*/true))
    for (double Value : {0.25, 100.0})
      if (!From.isComplete())
        Ranked.emplace(3, From.Inputs)->second.Floats[Input->Series].All = Value;
  // Or it is a coordinate, and only a small one lies inside the array that holds the data.
  for (const Datum *Input : likelyData(*From.Seen))
    if (From.isComplete() && Input->isInArray())
      Ranked.emplace(0, From.Inputs)->second.Floats[Input->Series].All = 0.25;
  // Or several must lie in some order, as a point does between the sides of a box.
  for (unsigned Count = 1; Count <= 4 && !From.isComplete(); ++Count) {
    Recipe &Shuffled = Ranked.emplace(Count + 1, From.Inputs)->second;
    Shuffled.Data = Pattern::Mixed;
    Shuffled.Shuffle += Count;
  }
  std::vector<Recipe> Recipes;
  llvm::move(make_second_range(Ranked), std::back_inserter(Recipes));
  return Recipes;
}

std::vector<Run> steer(Probe &Runs) {
  constexpr unsigned RunsToReach = 80, RunsToExplore = 16;
  constexpr size_t MostPaths = 3;
  Run Best = chooseBlock(Runs);
  std::vector<Recipe> Next = neighboursOf(Best);
  std::optional<Run> Simplest;
  for (size_t Tried = 0, Index = 0;
       !Best.isComplete() && Index < Next.size() && Tried < RunsToReach && Runs.hasBudget(0.6);
       ++Tried) {
    if (Run Made = Runs.run(Next[Index++]); meritOf(Made) > meritOf(Best)) {
      if (Best.isUsable() && (!Simplest || Simplest->MissedSteps > Best.MissedSteps))
        Simplest = Best;
      Best = std::move(Made);
      Next = neighboursOf(Best);
      Index = 0;
    }
  }
  // A longer way that reaches no further step only makes a worse example.
  if (Simplest && Simplest->MissedSteps == Best.MissedSteps)
    Next = neighboursOf(Best = std::move(*Simplest));
  std::vector<Run> Paths = {Best};
  if (!Best.isUsable())
    return Paths;
  DenseSet<unsigned> Covered = Best.Seen->Jumps;
  for (const Recipe &Each : ArrayRef(Next).take_front(RunsToExplore)) {
    if (Paths.size() == MostPaths || !Runs.hasBudget(0.3))
      break;
    Run Made = Runs.run(Each);
    size_t Before = Covered.size();
    // Other data only count if they lead to further data, since the experiments vary them anyway.
    if (Made.isUsable() && (Each.Floats.size() == Best.Inputs.Floats.size() ||
                            seriesOf(*Made.Seen, /*OfFloats=*/true).size() >
                                seriesOf(*Best.Seen, /*OfFloats=*/true).size()))
      Covered.insert_range(Made.Seen->Jumps);
    if (Covered.size() > Before)
      Paths.push_back(std::move(Made));
  }
  return Paths;
}

} // namespace infimum::trial
