#include "Trial/Symptoms.h"
#include "Trial/Steering.h"
#include "Trial/TestWriter.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum::trial {
namespace {

constexpr double Infinity = std::numeric_limits<double>::infinity();
constexpr double Nan = std::numeric_limits<double>::quiet_NaN();
/// It beats ordinary data, and is finite as a half.
constexpr double Outlier = 1024;

using Series = std::vector<const Datum *>;

bool holds(const Datum *Number, double Value) {
  return Number && Number->Type.isFloat() && !Number->Value.Undefined &&
         Number->number() == toDouble(Number->Type, fromDouble(Number->Type, Value));
}

bool isNan(const Datum *Number) {
  return Number && Number->Type.Bits && std::isnan(Number->number());
}

const Datum *named(ArrayRef<Datum> Numbers, StringRef Name) {
  const Datum *Found = find_if(Numbers, [&](const Datum &Each) { return Each.Name == Name; });
  return Found == Numbers.end() ? nullptr : Found;
}

const Datum *outputOf(const Run &Made, const Datum &Like) {
  return Made.Seen->End == Ending::Finished ? named(Made.Seen->Outputs, Like.Name) : nullptr;
}

bool isAlike(const Datum *A, const Datum *B) {
  return A && B && !A->Value.Undefined && A->Value.Bits == B->Value.Bits && A->Text == B->Text;
}

std::string withOutlier(double Value, StringRef Replaced) {
  return "with " + itostr(static_cast<int>(Value)) + " in place of " + Replaced.str() + ", ";
}

class Examiner {
public:
  Examiner(Probe &Runs, const Run &Path, const Lead &Toward)
      : Runs(Runs), Path(Path), Toward(Toward), Base(Path.Inputs), Floats(likelyData(*Path.Seen)) {}

  bool showSeed(double Seed, bool TakesSeed) {
    auto Shows = [&](const Series &Data) { return showSeedOn(Data, Seed); };
    if (any_of(choices(), Shows) || showSeedInIndex(Seed))
      return true;
    // An accumulator starts from a single value, or from the memory that it is stored in.
    for (const Datum *Start : Floats) {
      if (!TakesSeed || (Start->isInArray() && !outputOf(Path, *Start)))
        continue;
      Base = with({Start}, Seed);
      if (any_of(Floats, [&](const Datum *Each) {
            return Each != Start && Each->isInArray() && Shows({Each});
          })) {
        Found.Test = {"", "", "the seed is set by a function that cannot be run"};
        return true;
      }
      Base = Path.Inputs;
    }
    return false;
  }

  bool showSentinel() {
    for (double Value : {Toward.IsMax ? -Infinity : Infinity, Nan})
      for (const Series &Data : choices()) {
        const Run Failing = run(with(Data, Value));
        if (!(Failing.AtSteps & (SawNan | SawPlusInfinity | SawMinusInfinity)))
          continue;
        if (Failing.Seen->End == Ending::BadAccess)
          return tell(Failing, Path, {}, "on finite data, ");
        for (const Datum &Each : Failing.Seen->Outputs)
          if (const Datum *Usual = outputOf(Path, Each);
              Usual && Failing.isUsable() && isSentinel(Each) && !isSentinel(*Usual))
            return tell(Failing, Path, {&Each, Usual}, "on finite data, ");
      }
    return false;
  }

  /// Two places that an outlier wins from alike, and a NaN does not.
  bool showOrder() {
    const Series Places = ends();
    for (double Extreme : {winning(Outlier), winning(-Outlier)})
      for (auto [Rank, First] : enumerate(Places))
        for (const Datum *Second : drop_begin(Places, Rank + 1)) {
          const Run Here = run(at(*First, Nan)), There = run(at(*Second, Nan));
          if (!(Here.AtSteps & There.AtSteps & SawNan) || !Here.isUsable() || !There.isUsable())
            continue;
          const Run WinsHere = run(at(*First, Extreme)), WinsThere = run(at(*Second, Extreme));
          for (const Difference &Each : differences(*Here.Seen, *There.Seen)) {
            const Datum *Won = Each.Before ? outputOf(WinsHere, *Each.Before) : nullptr;
            if (isNan(Each.Before) != isNan(Each.After) && Each.After && Won &&
                isAlike(Won, outputOf(WinsThere, *Won)) && !isAlike(Won, outputOf(Path, *Won)))
              return tell(Here, There, Each, "with the NaN in " + Second->Name + " instead, ");
          }
        }
    return false;
  }

  /// A place from which an outlier reaches an output, and a NaN does not.
  bool showLostNan() {
    for (const Datum *Place : ends()) {
      const Run Failing = run(at(*Place, Nan));
      if (!(Failing.AtSteps & SawNan) || Failing.Seen->End != Ending::Finished)
        continue;
      const Run Control = run(at(*Place, winning(Outlier)));
      const std::vector<Difference> All = differences(*Failing.Seen, *Control.Seen);
      if (All.empty() || !is_contained({Ending::Finished, Ending::Aborted}, Control.Seen->End) ||
          any_of(All, [](const Difference &Each) { return isNan(Each.Before); }))
        continue;
      return tell(Failing, Control, All.front(), withOutlier(winning(Outlier), "the NaN"));
    }
    return false;
  }

  /// An output that is the better of two positive values, and the worse of two negative ones.
  bool showSignError() {
    for (const Datum *First : Floats)
      for (const Datum *Second : Floats) {
        auto RunOn = [&](double A, double B) {
          Recipe Inputs = with({First}, A);
          Inputs.Floats[Second->Series].All = B;
          return run(Inputs);
        };
        if (First == Second)
          continue;
        const Run Rising = RunOn(2, 3), Falling = RunOn(3, 2), Failing = RunOn(-2, -3);
        const double Better = Toward.IsMax ? 3 : 2;
        for (const Datum &Each : Failing.Seen->Outputs)
          if (Failing.isUsable() && holds(&Each, -Better) &&
              holds(outputOf(Rising, Each), Better) && holds(outputOf(Falling, Each), Better))
            return tellRight(Failing, Each, Toward.IsMax ? -2 : -3);
      }
    return false;
  }

  /// An output that an outlier reaches from one end of its row, and not from the other.
  bool showSkippedElement() {
    for (const Datum *Data : Floats) {
      const Series Ends = endsOf(*Path.Seen, *Data);
      const Run First = run(at(*Ends.front(), winning(Outlier)));
      const Run Last = run(at(*Ends.back(), winning(Outlier)));
      for (const Datum &Each : First.Seen->Outputs)
        if (First.isUsable() && !Each.Value.Undefined && !holds(&Each, winning(Outlier)) &&
            holds(outputOf(Last, Each), winning(Outlier)) &&
            none_of(First.Seen->Outputs,
                    [&](const Datum &Other) { return holds(&Other, winning(Outlier)); }))
          return tellRight(First, Each, winning(Outlier));
    }
    return false;
  }

  /// A NaN from a row that is only partly masked. For a whole row, NaN may be the answer.
  bool showMaskedScore() {
    if (showMaskedScoreIn(Path))
      return true;
    // A block that takes a row in parts fails only if all of one part is masked.
    if (Base.Threads == 1 || Floats.empty())
      return false;
    const std::int64_t MostForThread = endsOf(*Path.Seen, *Floats.front()).back()->Index + 1;
    Base.Size = (Base.Threads + 1) * MostForThread;
    return showMaskedScoreIn(run(Base));
  }

  bool showMaskedScoreIn(const Run &Row) {
    for (const Datum *Data : likelyData(*Row.Seen)) {
      const Series Ends = endsOf(*Row.Seen, *Data);
      auto RunOn = [&](double Mask) {
        Recipe Inputs = with({Data}, Mask);
        Inputs.Floats[Data->Series].ByIndex[Ends.back()->Index] = 2;
        return run(Inputs);
      };
      const Run Failing = RunOn(-Infinity), Control = RunOn(-Outlier);
      for (const Datum &Each : Failing.Seen->Outputs)
        if (const Datum *Usual = outputOf(Control, Each);
            Failing.isUsable() && isNan(&Each) && Usual && !isNan(Usual))
          return tell(Failing, Control, {&Each, Usual}, withOutlier(-Outlier, "-inf"));
    }
    return false;
  }

  /// A seed that comes out when a size, an offset or a flag is zero.
  bool showEmptyResult() {
    for (const Datum *Integer : seriesOf(*Path.Seen, /*OfFloats=*/false)) {
      Recipe Inputs = Base;
      Inputs.Integers[Integer->Series] = {};
      const Run Failing = run(Inputs);
      for (const Datum &Each : Failing.Seen->Outputs)
        if (const Datum *Usual = outputOf(Path, Each);
            Failing.Seen->End == Ending::Finished && Usual && !isAlike(Usual, &Each) &&
            any_of(Toward.Seeds,
                   [&](std::uint64_t Bits) { return holds(&Each, std::bit_cast<double>(Bits)); }))
          return tell(Failing, Path, {&Each, Usual}, "with elements to reduce, ");
    }
    return false;
  }

  TrialRecord Found;

private:
  double winning(double Value) const { return Toward.IsMax ? Value : -Value; }
  bool beats(double A, double B) const { return winning(A) > winning(B); }

  bool isSentinel(const Datum &Output) const {
    return Output.Type.Bits && !Output.Value.Undefined &&
           any_of(Toward.Sentinels, [&](std::uint64_t Bits) {
             // Where an index starts from zero, that is a place like any other.
             auto Sentinel = std::bit_cast<double>(Bits);
             return Sentinel != 0 && Output.number() == Sentinel;
           });
  }

  Run run(const Recipe &Inputs) {
    return Runs.hasBudget() ? Runs.run(Inputs, budgetBeside(Path))
                            : Run{Inputs, std::make_shared<Observation>()};
  }

  /// Each series alone, and then all together.
  std::vector<Series> choices() const {
    std::vector<Series> All;
    for (const Datum *Each : Floats)
      All.push_back({Each});
    if (Floats.size() > 1)
      All.push_back(Floats);
    return All;
  }

  Series ends() const {
    constexpr size_t MostPlaces = 6;
    Series Places;
    for (const Datum *Each : Floats)
      if (Places.size() < MostPlaces)
        append_range(Places, endsOf(*Path.Seen, *Each));
    return Places;
  }

  Recipe with(const Series &Data, double Value) const {
    Recipe Inputs = Base;
    for (const Datum *Each : Data)
      Inputs.Floats[Each->Series] = {Value, {}};
    return Inputs;
  }

  Recipe at(const Datum &Place, double Value) const {
    Recipe Inputs = Base;
    Inputs.Floats[Place.Series].ByIndex[Place.Index] = Value;
    return Inputs;
  }

  bool showSeedOn(const Series &Data, double Seed) {
    // The two values lie close to the seed on either side, so that it is the seed that parts them.
    const bool IsTiny = std::fabs(Seed) <= 1;
    const double Step = IsTiny ? 2 : std::fabs(Seed) / 2;
    double Wins = (IsTiny ? 0 : Seed) + winning(Step), Loses = (IsTiny ? 0 : Seed) - winning(Step);
    const Scalar Type = Data.front()->Type;
    for (double *Each : {&Wins, &Loses})
      *Each = toDouble(Type, fromDouble(Type, *Each));
    if (!beats(Wins, Seed) || !beats(Seed, Loses))
      return false;
    const Run Failing = run(with(Data, Loses));
    if (!Failing.isUsable())
      return false;
    const Run Control = run(with(Data, Wins));
    for (const Datum &Each : Failing.Seen->Outputs)
      if (holds(outputOf(Control, Each), Wins) && !Each.Value.Undefined && !isNan(&Each) &&
          (IsTiny ? holds(&Each, Seed) : !holds(&Each, Loses)))
        return tellRight(Failing, Each, Loses);
    if (IsTiny || std::isinf(Loses))
      return false;
    // A softmax gives the same for every row of equal scores.
    const Run Ordinary = run(with(Data, 2));
    for (const Datum &Each : Failing.Seen->Outputs)
      if (const Datum *Usual = outputOf(Ordinary, Each);
          Each.Type.isFloat() && !Each.Value.Undefined && isAlike(Usual, outputOf(Control, Each)) &&
          std::isfinite(Usual->number()) && !isAlike(Usual, &Each))
        return tellRight(Failing, Each, Usual->number());
    return false;
  }

  /// An index that follows the best of positive values, and not of negative ones, or the reverse.
  bool showSeedInIndex(double Seed) {
    constexpr size_t MostPlaces = 8;
    if (std::fabs(Seed) > 1)
      return false;
    size_t Tried = 0;
    for (const Datum &Place : reverse(Path.Seen->Inputs)) {
      if (!Place.Type.isFloat() || !Place.isInArray() || Tried++ >= MostPlaces)
        continue;
      auto RunOn = [&](double Others, double Best) {
        Recipe Inputs = with({&Place}, winning(Others));
        Inputs.Floats[Place.Series].ByIndex[Place.Index] = winning(Best);
        return run(Inputs);
      };
      const Run Failing = RunOn(-3, -2), Control = RunOn(2, 3), Level = RunOn(2, 1);
      for (const Datum &Each : Failing.Seen->Outputs)
        if (const Datum *Right = outputOf(Control, Each);
            Failing.isUsable() && Right && Each.Type.Bits && !Each.Type.isFloat() &&
            !Each.Value.Undefined && !Right->Value.Undefined && !isAlike(Right, &Each) &&
            !isAlike(Right, outputOf(Level, Each)))
          return tell(Failing, Control, {&Each, Right},
                      "with " + itostr(static_cast<int>(winning(5))) + " added to each of " +
                          StringRef(Place.Series).rtrim("[]").str() + ", ");
    }
    return false;
  }

  bool tell(const Run &Failing, const Run &Control, const Difference &Change,
            const std::string &Contrast) {
    Found.Failure = describe({Runs.Start, Failing, *Control.Seen}, Change, Contrast);
    Found.Failure.After.clear();
    Found.Test.WhyNone = "the right result is not known";
    return true;
  }

  bool tellRight(const Run &Failing, const Datum &Output, double Value) {
    Datum Right = Output;
    Right.Value = {fromDouble(Output.Type, Value)};
    const Pair Alone{Runs.Start, Failing, *Failing.Seen};
    Found.Failure = describe(Alone, {&Output, &Right}, "it should be ");
    Found.Test = writeTest(Alone, {&Output, &Right}, Runs.On.Whole.isHip());
    Found.Test.Unit = Toward.Unit;
    return true;
  }

  Probe &Runs;
  const Run &Path;
  const Lead &Toward;
  Recipe Base;
  Series Floats;
};

} // namespace

TrialRecord findSymptom(Probe &Runs, const Run &Path, const Claim &Claimed, const Lead &Toward,
                        bool TakesSeed) {
  Examiner Search(Runs, Path, Toward);
  switch (Claimed.Kind) {
  case Check::FiniteSeed:
  case Check::WrongSeed:
  case Check::LibrarySeed:
    for (std::uint64_t Bits : Toward.Seeds)
      if (Search.showSeed(std::bit_cast<double>(Bits), TakesSeed))
        break;
    break;
  case Check::ArgIndex:
    Search.showSentinel();
    break;
  case Check::NanOrder:
    Search.showOrder();
    break;
  case Check::FloatAtomic:
    if (Search.showSignError() || Search.showOrder())
      break;
    [[fallthrough]];
  case Check::NanDrop:
    if (!Claimed.SkipsNan)
      Search.showLostNan();
    break;
  case Check::SkippedStep:
    Search.showSkippedElement();
    break;
  case Check::MaskedShift:
    Search.showMaskedScore();
    break;
  case Check::SentinelMismatch:
    Search.showEmptyResult();
    break;
  case Check::ZeroOrder:
    break;
  }
  return std::move(Search.Found);
}

} // namespace infimum::trial
