#include "Checks/Examples.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>

namespace infimum {
namespace {

using Input = llvm::SmallVector<double, 3>;

double identity(const CheckContext &Context) {
  return Context.TheReduction.Dir == Direction::Max ? -Infinity : Infinity;
}

bool beats(const CheckContext &Context, double A, double B) {
  return Context.TheReduction.Dir == Direction::Max ? A > B : A < B;
}

bool identical(double A, double B) {
  return std::isnan(A) ? std::isnan(B) : A == B && std::signbit(A) == std::signbit(B);
}

double ieee(const CheckContext &Context, double A, double B, bool Propagates) {
  if (std::isnan(A) || std::isnan(B))
    return Propagates == std::isnan(A) ? A : B;
  if (A == B)
    return std::signbit(A) == (Context.TheReduction.Dir == Direction::Min) ? A : B;
  return beats(Context, A, B) ? A : B;
}

double right(const CheckContext &Context, const Input &Values) {
  double Result = Values.front();
  for (double Each : Values)
    Result = ieee(Context, Result, Each, Context.Propagates);
  return Result;
}

double apply(const CheckContext &Context, const Step &TheStep, double Kept, double Other) {
  if (TheStep.Rule != NanRule::Compares)
    return ieee(Context, Kept, Other, TheStep.Rule == NanRule::Propagates);
  bool TakesTies = TheStep.Comparison && admitsTies(TheStep.Comparison->Relation);
  return beats(Context, Other, Kept) || (TakesTies && Other == Kept) ? Other : Kept;
}

std::string describe(NumberType Type, const Input &Values, llvm::StringRef Got,
                     llvm::StringRef Wanted) {
  auto Numbers = llvm::map_range(Values, [&](double Each) { return formatNumber(Type, Each); });
  return ("[" + llvm::join(Numbers, ", ") + "] would give " + Got + " instead of " + Wanted).str();
}

std::string describe(NumberType Type, const Input &Values, double Got, double Wanted) {
  return describe(Type, Values, formatNumber(Type, Got), formatNumber(Type, Wanted));
}

// Folds each candidate as the step does, and describes the first that comes out wrong.
std::string firstFailure(const CheckContext &Context, const Step &TheStep,
                         llvm::ArrayRef<Input> Candidates) {
  const Reduction &TheReduction = Context.TheReduction;
  const Node *Kept = TheStep.Result->input(0), *Other = TheStep.Result->input(1);
  auto Accumulates = [&](const Node *Operand) {
    return TheReduction.Results.contains(Operand) || constantOf(Operand);
  };
  bool KeptIsFirst = TheReduction.Kind == ReductionKind::Fold
                         ? Accumulates(Kept) || !Accumulates(Other)
                         : Kept->Id < Other->Id;
  bool Seeded = !TheReduction.Seeds.empty() && Accumulates(Kept) != Accumulates(Other);
  for (const Input &Values : Candidates) {
    double Result = Seeded ? TheReduction.Seeds.front().constant().Value : Values.front();
    for (double Each : llvm::drop_begin(Values, Seeded ? 0 : 1))
      Result = KeptIsFirst ? apply(Context, TheStep, Result, Each)
                           : apply(Context, TheStep, Each, Result);
    if (!identical(Result, right(Context, Values)))
      return describe(TheReduction.Type, Values, Result, right(Context, Values));
  }
  return "";
}

} // namespace

std::string seedExample(const CheckContext &Context, NumberType Type, double Value) {
  double Worse = Context.TheReduction.Dir == Direction::Max ? -1 : 1;
  Input Values = {identity(Context), identity(Context)};
  if (std::fabs(Value) < 1)
    Values = {3 * Worse, 2 * Worse};
  else if (double Beyond = std::pow(10, std::ceil(std::log10(std::fabs(Value)) + 0.1));
           Beyond < largest(Type))
    Values = {roundTo(Type, Beyond * Worse)};
  return describe(Type, Values, ieee(Context, Value, right(Context, Values), true),
                  right(Context, Values));
}

std::string seedExample(const CheckContext &Context, const Seed &Start) {
  NumberType Type = Start.Value->Type;
  if (Start.constant().Origin == ConstantOrigin::TruncatingInteger) {
    // A value that beats the seed, and has a fraction in any type.
    double Seed = Start.constant().Value, Near = std::fabs(Seed) < 100 ? Seed : 0;
    double Value = Near + (Context.TheReduction.Dir == Direction::Max ? 0.75 : -0.75);
    return describe(Type, {Value}, std::trunc(Value) + 0.0, Value);
  }
  if (Start.Kind == SeedKind::Identity)
    return describe(Type, {identity(Context), 0}, "nan in the first difference", "a finite one");
  if (Start.Kind == SeedKind::Winning)
    return describe(Type, {1, 2}, Start.constant().Value, right(Context, {1, 2}));
  if (Start.Fault == SeedFault::Infinities)
    return describe(Type, {identity(Context), identity(Context)}, Start.constant().Value,
                    identity(Context));
  return seedExample(Context, Type, Start.constant().Value);
}

std::string nanExample(const CheckContext &Context, const Step &TheStep) {
  for (const Edge &Operand : TheStep.Result->Inputs)
    if (const Constant *Bound =
            Context.TheReduction.Kind == ReductionKind::Clamp ? constantOf(Operand.From) : nullptr)
      return describe(Context.TheReduction.Type, {NotANumber}, Bound->Value, NotANumber);
  bool IsMax = Context.TheReduction.Dir == Direction::Max;
  double Best = IsMax ? 5 : 1, Next = IsMax ? 1 : 5;
  std::vector<Input> Candidates = {{Next, NotANumber}, {NotANumber, Next}};
  if (Context.TheReduction.Kind == ReductionKind::Fold)
    Candidates.insert(Candidates.begin(), {Best, NotANumber, Next});
  std::string Found = firstFailure(Context, TheStep, Candidates);
  // A later stage fails only on a NaN that an earlier one hands it.
  return Found.empty() ? describe(Context.TheReduction.Type, {Next, NotANumber},
                                  Context.Propagates ? Next : NotANumber,
                                  Context.Propagates ? NotANumber : Next)
                       : Found;
}

std::string zeroExample(const CheckContext &Context, const Step &TheStep) {
  std::string Found = firstFailure(Context, TheStep, {{-0.0, 0.0}, {0.0, -0.0}});
  double Wanted = ieee(Context, 0.0, -0.0, true);
  return Found.empty() ? describe(Context.TheReduction.Type, {-Wanted, Wanted}, -Wanted, Wanted)
                       : Found;
}

std::string indexExample(const CheckContext &Context, const Node &Sentinel) {
  const Step &First = *Context.TheReduction.Steps.front();
  bool TakesTies = First.Core != First.Comparison ||
                   (First.Comparison && identical(apply(Context, First, 0.0, -0.0), -0.0));
  bool StartsInfinite = llvm::all_of(
      Context.TheReduction.Seeds, [](const Seed &Each) { return Each.Kind == SeedKind::Identity; });
  double Each = TakesTies && StartsInfinite ? NotANumber : identity(Context);
  return describe(Context.TheReduction.Type, {Each, Each},
                  "index " + formatNumber(NumberType::Double, Sentinel.Value->Value), "0");
}

std::string bitsExample(const CheckContext &Context, const Step &TheStep) {
  bool IsMax = Context.TheReduction.Dir == Direction::Max;
  if (!TheStep.SignTest)
    return describe(Context.TheReduction.Type, {-3, -1}, IsMax ? -3 : -1, IsMax ? -1 : -3);
  // The zero that goes to the wrong atomic: -0 is the least signed integer, +0 the least unsigned.
  Predicate Test = TheStep.SignTest->Condition->Relation;
  if (Test == Predicate::GreaterEqual || Test == Predicate::Less)
    return describe(Context.TheReduction.Type, {-1, -0.0}, IsMax ? -1 : -0.0, IsMax ? -0.0 : -1);
  return describe(Context.TheReduction.Type, {1, 0}, IsMax ? 0 : 1, IsMax ? 1 : 0);
}

std::string emptyInputChange(const CheckContext &Context, NumberType Type, double Seed) {
  return "empty input will give " + formatNumber(Type, identity(Context)) + " instead of " +
         formatNumber(Type, Seed);
}

} // namespace infimum
