#include "Checks/Examples.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>
#include <limits>

namespace infimum {
namespace {

using Input = llvm::SmallVector<double, 3>;

constexpr double Infinity = std::numeric_limits<double>::infinity();
constexpr double Nan = std::numeric_limits<double>::quiet_NaN();

double identity(const Case &This) {
  return This.Whole.Way == Direction::Max ? -Infinity : Infinity;
}

bool beats(const Case &This, double A, double B) {
  return This.Whole.Way == Direction::Max ? A > B : A < B;
}

bool identical(double A, double B) {
  return std::isnan(A) ? std::isnan(B) : A == B && std::signbit(A) == std::signbit(B);
}

double ieee(const Case &This, double A, double B, bool Propagates) {
  if (std::isnan(A) || std::isnan(B))
    return Propagates == std::isnan(A) ? A : B;
  if (A == B)
    return std::signbit(A) == (This.Whole.Way == Direction::Min) ? A : B;
  return beats(This, A, B) ? A : B;
}

double right(const Case &This, const Input &Values) {
  double Result = Values.front();
  for (double Each : Values)
    Result = ieee(This, Result, Each, This.Propagates);
  return Result;
}

double apply(const Case &This, const Step &Combine, double Kept, double Other) {
  if (Combine.Rule != NanRule::Compares)
    return ieee(This, Kept, Other, Combine.Rule == NanRule::Propagates);
  bool TakesTies = Combine.Comparison && (Combine.Comparison->Relation == clang::BO_GE ||
                                          Combine.Comparison->Relation == clang::BO_LE);
  return beats(This, Other, Kept) || (TakesTies && Other == Kept) ? Other : Kept;
}

std::string describe(NumberType Type, const Input &Values, llvm::StringRef Got,
                     llvm::StringRef Wanted) {
  auto Numbers = llvm::map_range(Values, [&](double Each) { return formatNumber(Type, Each); });
  return ("[" + llvm::join(Numbers, ", ") + "] gives " + Got + " instead of " + Wanted).str();
}

std::string describe(NumberType Type, const Input &Values, double Got, double Wanted) {
  return describe(Type, Values, formatNumber(Type, Got), formatNumber(Type, Wanted));
}

// Folds each candidate as the step does, and describes the first that comes out wrong.
std::string firstFailure(const Case &This, const Step &Combine, llvm::ArrayRef<Input> Candidates) {
  const Reduction &Whole = This.Whole;
  const Node *Kept = Combine.Result->input(0), *Other = Combine.Result->input(1);
  auto Accumulates = [&](const Node *Operand) {
    return Whole.Results.contains(Operand) || constantOf(Operand);
  };
  bool KeptIsFirst = Whole.Is == Reduction::Kind::Fold ? Accumulates(Kept) || !Accumulates(Other)
                                                       : Kept->Id < Other->Id;
  bool Seeded = !Whole.Seeds.empty() && Accumulates(Kept) != Accumulates(Other);
  for (const Input &Values : Candidates) {
    double Result = Seeded ? Whole.Seeds.front().constant().Value : Values.front();
    for (double Each : llvm::drop_begin(Values, Seeded ? 0 : 1))
      Result =
          KeptIsFirst ? apply(This, Combine, Result, Each) : apply(This, Combine, Each, Result);
    if (!identical(Result, right(This, Values)))
      return describe(Whole.Type, Values, Result, right(This, Values));
  }
  return "";
}

} // namespace

std::string seedExample(const Case &This, NumberType Type, double Value) {
  double Worse = This.Whole.Way == Direction::Max ? -1 : 1;
  Input Values = {identity(This), identity(This)};
  if (std::fabs(Value) < 1)
    Values = {3 * Worse, 2 * Worse};
  else if (double Beyond = std::pow(10, std::ceil(std::log10(std::fabs(Value)) + 0.1));
           Beyond < largest(Type))
    Values = {roundTo(Type, Beyond * Worse)};
  return describe(Type, Values, ieee(This, Value, right(This, Values), true), right(This, Values));
}

std::string seedExample(const Case &This, const Seed &Start) {
  NumberType Type = Start.Value->Type;
  if (Start.Is == Seed::Kind::Identity)
    return describe(Type, {identity(This), 0}, "nan in the first difference", "a finite one");
  if (faultOf(Start, This.Whole) == Check::FiniteSeed)
    return describe(Type, {identity(This), identity(This)}, Start.constant().Value, identity(This));
  return seedExample(This, Type, Start.constant().Value);
}

std::string nanExample(const Case &This, const Step &Combine) {
  for (const Edge &Operand : Combine.Result->Inputs)
    if (const Constant *Bound =
            This.Whole.Is == Reduction::Kind::Clamp ? constantOf(Operand.From) : nullptr)
      return describe(This.Whole.Type, {Nan}, Bound->Value, Nan);
  bool IsMax = This.Whole.Way == Direction::Max;
  double Best = IsMax ? 5 : 1, Next = IsMax ? 1 : 5;
  std::vector<Input> Candidates = {{Next, Nan}, {Nan, Next}};
  if (This.Whole.Is == Reduction::Kind::Fold)
    Candidates.insert(Candidates.begin(), {Best, Nan, Next});
  std::string Found = firstFailure(This, Combine, Candidates);
  // A later stage fails only on a NaN that an earlier one hands it.
  return Found.empty() ? describe(This.Whole.Type, {Next, Nan}, This.Propagates ? Next : Nan,
                                  This.Propagates ? Nan : Next)
                       : Found;
}

std::string zeroExample(const Case &This, const Step &Combine) {
  std::string Found = firstFailure(This, Combine, {{-0.0, 0.0}, {0.0, -0.0}});
  double Wanted = ieee(This, 0.0, -0.0, true);
  return Found.empty() ? describe(This.Whole.Type, {-Wanted, Wanted}, -Wanted, Wanted) : Found;
}

std::string indexExample(const Case &This, const Node &Sentinel) {
  const Step &First = *This.Whole.Steps.front();
  bool TakesTies = First.Core != First.Comparison ||
                   (First.Comparison && identical(apply(This, First, 0.0, -0.0), -0.0));
  bool StartsInfinite = llvm::all_of(
      This.Whole.Seeds, [](const Seed &Each) { return Each.Is == Seed::Kind::Identity; });
  double Each = TakesTies && StartsInfinite ? Nan : identity(This);
  return describe(This.Whole.Type, {Each, Each},
                  "index " + formatNumber(NumberType::Double, Sentinel.Value->Value), "0");
}

std::string bitsExample(const Case &This, const Step &Combine) {
  bool IsMax = This.Whole.Way == Direction::Max;
  if (!Combine.SignTest)
    return describe(This.Whole.Type, {-3, -1}, IsMax ? -3 : -1, IsMax ? -1 : -3);
  // The zero that goes to the wrong atomic: -0 is the least signed integer, +0 the least unsigned.
  clang::BinaryOperatorKind Test = Combine.SignTest->Condition->Relation;
  if (Test == clang::BO_GE || Test == clang::BO_LT)
    return describe(This.Whole.Type, {-1, -0.0}, IsMax ? -1 : -0.0, IsMax ? -0.0 : -1);
  return describe(This.Whole.Type, {1, 0}, IsMax ? 0 : 1, IsMax ? 1 : 0);
}

std::string emptyInputChange(const Case &This, NumberType Type, double Seed) {
  return "empty input will give " + formatNumber(Type, identity(This)) + " instead of " +
         formatNumber(Type, Seed);
}

} // namespace infimum
