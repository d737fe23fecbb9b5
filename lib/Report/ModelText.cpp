// What `infimum dump-model` prints.
#include "Report/Report.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace infimum {

static std::string line(const Note &Part, Sources &Files) {
  if (Part.At.File.empty())
    return printable(Part.Message) + "\n";
  return printable(llvm::formatv("{0}:{1}:{2}: {3}", Files.name(Part.At.File), Part.At.Line,
                                 Part.At.Column, Part.Message)
                       .str()) +
         "\n";
}

static std::string verdictText(Verdict Judged, RuleId Rule, llvm::StringRef Reason) {
  if (Judged == Verdict::Safe)
    return "safe";
  return llvm::formatv("{0} by rule {1}: {2}", verdictName(Judged), ruleName(Rule), Reason);
}

// The verdicts are the final ones, which other reductions and units may have lowered.
static std::vector<Note> verdictsOf(const Assessment &Judged, const Report &Content) {
  std::vector<Note> Lines;
  for (const Finding &Own : Judged.Findings)
    for (const Finding &Final : Content.Findings)
      if (Final.At == Own.At && Final.Kind == Own.Kind)
        Lines.push_back({Final.At, ("verdict on " + checkName(Final.Kind) + ": " +
                                    verdictText(Final.Safety, Final.DecidedBy, Final.Reason))
                                       .str()});
  for (const Kept &Spared : Judged.Withheld)
    Lines.push_back(
        {Spared.At, "verdict: " + verdictText(Verdict::Kept, Spared.DecidedBy, Spared.Reason)});
  if (Lines.empty())
    Lines.push_back({{}, "verdict: nothing to report"});
  return Lines;
}

std::string renderModel(const RunResult &Result, const Report &Content, Sources &Files) {
  std::string Text;
  // The host side, the device side and each call of a helper may all give the same text.
  llvm::StringSet<> Shown;
  for (const UnitResult &Unit : Result.Units)
    for (const Assessment &Judged : Unit.Assessments) {
      std::string Block = Judged.Graph;
      if (!Judged.Description.empty()) {
        for (const Note &Part : Judged.Description)
          Block += (Block.empty() ? "" : "  ") + line(Part, Files);
        for (const Note &Part : verdictsOf(Judged, Content))
          Block += "  " + line(Part, Files);
      }
      if (Shown.insert(Block).second)
        Text += Block;
    }
  return inertInLog(Text);
}

} // namespace infimum
