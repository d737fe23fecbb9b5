#include "Trial/Experiments.h"
#include "Trial/Comparison.h"
#include "Trial/Steering.h"

using namespace llvm;

namespace infimum::trial {
namespace {

constexpr double Infinity = std::numeric_limits<double>::infinity();
constexpr double Nan = std::numeric_limits<double>::quiet_NaN();

class Experimenter {
public:
  Experimenter(Probe &Runs, ArrayRef<Check> Kinds, const Lead &Toward)
      : Runs(Runs), Kinds(Kinds), Toward(Toward) {}

  /// The first ordinary input that comes to mind, and those that should fail.
  void addEssentials(const Run &Path, bool IsMainPath) {
    Made.push_back({Path, true});
    // The smallest input comes first, since it makes the best example.
    for (std::int64_t Size : {std::int64_t{1}, Path.Inputs.Size}) {
      Recipe Sized = Path.Inputs;
      Sized.Size = Size;
      if (Size != Path.Inputs.Size && IsMainPath && add(Sized, true) && Made.back().isUsable())
        addFailing(Run(Made.back()));
    }
    addFailing(Path);
  }

  void addOrdinary(const Run &Path, bool IsMainPath) {
    Recipe Varied = Path.Inputs;
    std::vector<const Datum *> Floats = seriesOf(*Path.Seen, /*OfFloats=*/true);
    Varied.ScalarsAreData = none_of(Floats, std::mem_fn(&Datum::isInArray));
    if (IsMainPath && !seriesOf(*Path.Seen, /*OfFloats=*/false).empty())
      Varied.Size = Path.Inputs.Size + 1;
    for (Pattern Each : {Pattern::Mixed, Pattern::Zeros, Pattern::Negative, Pattern::Ties}) {
      Varied.Data = Each;
      if (!Floats.empty() && (IsMainPath || Each == Pattern::Zeros))
        add(Varied, true);
    }
    for (const Datum *Each : firstFew(seriesOf(*Path.Seen, /*OfFloats=*/false))) {
      Recipe Empty = Path.Inputs;
      Empty.Integers[Each->Series] = {};
      if (Each->Choices.empty())
        add(Empty, true);
    }
    for (const Datum *Each : firstFew(Floats))
      if (Floats.size() > 1 && Each->isInArray() && IsMainPath)
        add(with(Path, Each, {0.0, {}}), true);
  }

  std::vector<Experiment> Made;
  bool IsThorough = true;

private:
  static std::vector<const Datum *> firstFew(std::vector<const Datum *> Series) {
    Series.resize(std::min(Series.size(), MostSeries));
    return Series;
  }

  static Recipe with(const Run &Path, const Datum *Series, FloatRule Rule) {
    Recipe Changed = Path.Inputs;
    Changed.Floats[Series->Series] = std::move(Rule);
    return Changed;
  }

  bool add(const Recipe &Inputs, bool IsOrdinary, std::int64_t Budget = Probe::BudgetOfRun) {
    if (!Runs.hasBudget())
      return IsThorough = false;
    Made.push_back({Runs.run(Inputs, Budget), IsOrdinary});
    return true;
  }

  bool isAbout(std::initializer_list<Check> Wanted) const {
    return any_of(Wanted, [&](Check Each) { return is_contained(Kinds, Each); });
  }

  void addFailing(const Run &Path) {
    const std::vector<const Datum *> Floats = likelyData(*Path.Seen);
    IsThorough &= seriesOf(*Path.Seen, /*OfFloats=*/true).size() == Floats.size();
    const std::int64_t Budget = budgetBeside(Path);
    auto AddUniform = [&](double Value) {
      Recipe All = Path.Inputs;
      for (const Datum *Each : Floats) {
        add(with(Path, Each, {Value, {}}), std::isfinite(Value), Budget);
        if (Each->isInArray())
          All.Floats[Each->Series].All = Value;
      }
      if (All.Floats.size() > Path.Inputs.Floats.size() + 1)
        add(All, std::isfinite(Value), Budget);
    };
    auto AddAtEnds = [&](double Value, std::optional<double> Others) {
      for (const Datum *Each : Floats) {
        auto AddAt = [&](const Datum *Place) {
          Recipe Inputs = with(Path, Each, {Others, {{Place->Index, Value}}});
          for (const Datum *Other : Floats)
            if (Others && Other != Each && Other->isInArray() == Each->isInArray())
              Inputs.Floats[Other->Series].All = Others;
          return add(Inputs, false, Budget) && (Made.back().AtSteps & (SawNan | SawMinusZero));
        };
        const std::vector<const Datum *> Ends = endsOf(*Path.Seen, *Each);
        // A row of x, y and z may give the reduction only every third number.
        size_t Met = count_if(Ends, AddAt), Spare = Each == Floats.front() ? 4 : 0;
        for (const Datum *Next = Each + 1; Next < Ends.back() && Met < 2 && Spare > 0; ++Next)
          if (Next->Series == Each->Series) {
            Met += AddAt(Next);
            --Spare;
          }
      }
    };
    double Loser = Toward.IsMax ? -Infinity : Infinity;
    if (isAbout({Check::FiniteSeed, Check::LibrarySeed, Check::WrongSeed, Check::ArgIndex})) {
      size_t First = Made.size();
      AddUniform(Loser);
      // The elements may be the negatives of the data.
      if (none_of(drop_begin(Made, First), [&](const Experiment &Each) {
            return Each.AtSteps & (Toward.IsMax ? SawMinusInfinity : SawPlusInfinity);
          }))
        AddUniform(-Loser);
      // Infinities in all of a matrix cancel to NaN, where a single one gets through.
      constexpr size_t MostPlaces = 16;
      if (none_of(drop_begin(Made, First), [&](const Experiment &Each) {
            return meetsFault(Each, Check::FiniteSeed, Toward.IsMax);
          }))
        for (const Datum &Each : ArrayRef(Path.Seen->Inputs).take_front(4 * MostPlaces))
          if (Each.Type.isFloat() && Each.isInArray() &&
              count_if(Path.Seen->Inputs, [&](const Datum &Other) {
                return Other.Series == Each.Series;
              }) <= static_cast<std::ptrdiff_t>(MostPlaces))
            add(with(Path, &Each, {std::nullopt, {{Each.Index, Loser}}}), false, Budget);
    }
    if (isAbout({Check::WrongSeed, Check::FloatAtomic}))
      AddUniform(-2);
    // An atomic on bits needs two negative values that differ. No ordinary number is this one.
    if (isAbout({Check::FloatAtomic}) && !Floats.empty()) {
      Recipe Negative = with(Path, Floats.front(), {std::nullopt, {{Floats.front()->Index, -0.5}}});
      Negative.Data = Pattern::Negative;
      add(Negative, true, Budget);
    }
    auto IsFiniteInData = [&](double Value) {
      return all_of(Floats, [&](const Datum *Each) {
        return !Each->isInArray() ||
               std::isfinite(toDouble(Each->Type, fromDouble(Each->Type, Value)));
      });
    };
    for (std::uint64_t Bits : Toward.Seeds)
      if (auto Seed = std::bit_cast<double>(Bits);
          isAbout({Check::WrongSeed}) && std::fabs(Seed) > 1 && IsFiniteInData(2 * Seed))
        AddUniform(2 * Seed);
    if (isAbout({Check::NanOrder, Check::NanDrop, Check::ArgIndex, Check::FloatAtomic}))
      AddAtEnds(Nan, std::nullopt);
    if (isAbout({Check::ArgIndex}))
      AddUniform(Nan);
    if (isAbout({Check::ZeroOrder, Check::FloatAtomic})) {
      AddAtEnds(-0.0, 0.0);
      AddAtEnds(0.0, -0.0);
    }
  }

  Probe &Runs;
  ArrayRef<Check> Kinds;
  const Lead &Toward;
};

} // namespace

std::vector<Experiment> runExperiments(Probe &Runs, ArrayRef<Run> Paths, ArrayRef<Check> Kinds,
                                       const Lead &Toward, bool &IsThorough) {
  Experimenter Series(Runs, Kinds, Toward);
  for (const Run &Path : Paths) {
    Series.addEssentials(Path, &Path == Paths.begin());
    Series.addOrdinary(Path, &Path == Paths.begin());
  }
  IsThorough &= Series.IsThorough;
  for (Experiment &Each : Series.Made)
    Each.HasOwnData = all_of(
        Paths, [](const Run &Path) { return seriesOf(*Path.Seen, /*OfFloats=*/true).empty(); });
  erase_if(Series.Made, [](const Experiment &Each) {
    return Each.Seen->End == Ending::Unsupported || Each.Seen->End == Ending::Undefined;
  });
  return std::move(Series.Made);
}

} // namespace infimum::trial
