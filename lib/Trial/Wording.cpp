#include "Trial/Wording.h"
#include "Flow/Numbers.h"
#include "Model/Leads.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace infimum::trial {

std::vector<const Datum *> Pair::inputs() const {
  std::vector<const Datum *> All;
  StringSet<> Known;
  for (const Datum &Each : concat<const Datum>(Old.Seen->Inputs, After.Inputs))
    if (Known.insert(Each.Name).second)
      All.push_back(&Each);
  return All;
}

std::string numberText(const Datum &Number) {
  if (!Number.Type.Bits)
    return "\"" + StringRef(Number.Text).trim().take_front(40).str() + "\"";
  if (Number.Type.isFloat())
    return formatNumber(Number.Type == DoubleType ? NumberType::Double : NumberType::Float,
                        Number.number());
  return Number.Text + (Number.IsSigned ? itostr(toSigned(Number.Type, Number.Value.Bits))
                                        : utostr(Number.Value.Bits));
}

std::string launchText(const Recipe &Inputs, StringRef More) {
  std::string Block = utostr(Inputs.Threads);
  if (Inputs.Rows > 1)
    Block = formatv("dim3({0}, {1})", Inputs.Threads, Inputs.Rows);
  return "<<<1, " + Block + More.str() + ">>>";
}

static std::vector<Witness::Input> groupInputs(const Pair &Runs) {
  MapVector<StringRef, std::vector<const Datum *>> BySeries;
  for (const Datum *Each : Runs.inputs())
    BySeries[Each->Series].push_back(Each);
  std::vector<Witness::Input> Inputs;
  for (auto &[Series, Members] : BySeries) {
    Witness::Input &Added = Inputs.emplace_back();
    sort(Members, [](const Datum *A, const Datum *B) {
      return std::tie(A->Index, A->Name) < std::tie(B->Index, B->Name);
    });
    bool IsRow = Series.consume_back("[]") || Members.size() > 1;
    Added.Name = IsRow ? Series.str() : Members.front()->Name;
    for (const Datum *Each : Members) {
      Added.Values.push_back(numberText(*Each));
      if (IsRow)
        Added.Indices.push_back(itostr(Each->Index));
    }
  }
  return Inputs;
}

static std::string inputText(const Witness::Input &Input) {
  if (Input.Indices.empty())
    return Input.Name + " = " + Input.Values.front();
  constexpr size_t MostShown = 6;
  ArrayRef<std::string> Values = Input.Values;
  bool IsDense = Input.Indices.back() == utostr(Values.size() - 1) && Input.Indices.front() == "0";
  if (Values.size() > MostShown && all_equal(Values))
    return formatv("{0} = [{1} in all {2} places]", Input.Name, Values.front(), Values.size());
  // Of a long row, the start is shown, and the one value that the example is about.
  std::vector<std::string> Shown;
  for (auto [Position, Value] : enumerate(Values)) {
    bool IsSpecial = is_contained({"nan", "inf", "-inf", "-0"}, Value) && count(Values, Value) == 1;
    bool IsNear = Values.size() <= MostShown || Position < MostShown / 2;
    if (IsNear || IsSpecial)
      Shown.push_back(IsDense && IsNear ? Value : Input.Indices[Position] + ": " + Value);
    else if (Shown.back() != "...")
      Shown.emplace_back("...");
  }
  return Input.Name + " = [" + join(Shown, ", ") + "]";
}

static std::string endingText(const Observation &Seen) {
  if (Seen.End == Ending::Finished)
    return "finishes";
  StringRef Why = Seen.End == Ending::OverBudget ? "does not finish" : StringRef(Seen.Why);
  Why.consume_front("it ");
  return Why.str();
}

// What the old code does, as the rest of a sentence.
static std::string effectText(const Witness &Made, const Datum &Output) {
  switch (Output.Via) {
  case Route::Print:
    return "prints " + Made.Before;
  case Route::ExitStatus:
    return "exits with " + Made.Before;
  case Route::Result:
    return "returns " + Made.Before + (Made.Output == "return" ? "" : " in " + Made.Output);
  case Route::Memory:
    break;
  }
  return "stores " + Made.Before + " in " + Made.Output;
}

Witness describe(const Pair &Runs, const Difference &Change, StringRef Contrast) {
  constexpr size_t MostInputs = 12;
  Witness Made;
  Made.Function = instanceName(Runs.Start.Function);
  Made.Launch = Runs.Old.Inputs.Threads > 1 ? launchText(Runs.Old.Inputs) : "";
  Made.Inputs = groupInputs(Runs);
  std::string Effect;
  if (Change.isOfEnding()) {
    Made.Output = "end";
    Effect = Made.Before = endingText(*Runs.Old.Seen);
    Made.After = endingText(Runs.After);
  } else {
    const Datum &Output = *(Change.Before ? Change.Before : Change.After);
    StringRef Part = Output.Name;
    Made.Output = Output.Via == Route::Print        ? "print"
                  : Output.Via == Route::ExitStatus ? "status"
                  : !Part.consume_front("<result>") ? Output.Name
                  : Part.empty()                    ? "return"
                                                    : "result" + Part.str();
    Made.Before = Change.Before ? numberText(*Change.Before) : "nothing";
    Made.After = Change.After ? numberText(*Change.After) : "nothing";
    Effect = effectText(Made, Output);
  }
  std::vector<std::string> Arguments;
  append_range(Arguments, map_range(ArrayRef(Made.Inputs).take_front(MostInputs), inputText));
  if (Made.Inputs.size() > MostInputs)
    Arguments.emplace_back("...");
  if (Runs.Start.Reader)
    Effect = "and then " + instanceName(Runs.Start.Reader->Function) + " " + Effect;
  Made.Sentence = Made.Function + Made.Launch + "(" + join(Arguments, ", ") + ") " + Effect + "; " +
                  Contrast.str() + (Change.isOfEnding() ? "it " : "") + Made.After;
  return Made;
}

} // namespace infimum::trial
