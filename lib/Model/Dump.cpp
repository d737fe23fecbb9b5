#include "Model/Dump.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/GraphWriter.h"

namespace infimum {

static llvm::StringRef behaviourName(NanBehaviour Behaviour) {
  switch (Behaviour) {
  case NanBehaviour::Skips:
    return "skips NaN";
  case NanBehaviour::Propagates:
    return "propagates NaN";
  case NanBehaviour::ByOrder:
    return "NaN by order";
  case NanBehaviour::Tested:
    return "tests for NaN";
  }
  llvm_unreachable("no such behaviour");
}

static llvm::StringRef formName(StepForm Form) {
  switch (Form) {
  case StepForm::Choice:
    return "choice";
  case StepForm::Call:
    return "call";
  case StepForm::Functor:
    return "function object";
  case StepForm::DeviceCall:
    return "library reduction";
  case StepForm::Search:
    return "library search";
  case StepForm::BitsAtomic:
    return "atomic on bits";
  case StepForm::Atomic:
    return "atomic";
  }
  llvm_unreachable("no such form");
}

static void addUses(const Reduction &TheReduction, const SourceMap &Code,
                    std::vector<Note> &Lines) {
  NodeSet OwnTests;
  for (const Step *Each : TheReduction.Steps)
    OwnTests.insert(Each->Comparison);
  NodeSet Users;
  for (const Node *Result : TheReduction.Results)
    for (const Node *User : Result->Users)
      if ((!TheReduction.Results.contains(User) && !isCopy(User) && !OwnTests.contains(User)) ||
          (User->Kind == Op::Store && User->Home->Where == Space::Global))
        Users.insert(User);
  for (const Node *User : Users) {
    // A store has no expression of its own.
    const Cell *Output = User->Kind == Op::Store ? User->Home : nullptr;
    if (Output && Output->Declared)
      Lines.push_back({Code.place(Output->Declared->getLocation()),
                       "use store through '" + Output->Declared->getNameAsString() + "'"});
    else
      Lines.push_back(
          {User->Source ? Code.place(*User) : Place(), ("use " + opName(User->Kind)).str()});
  }
}

std::vector<Note> dump(const Reduction &TheReduction, const Graph &Flow, SourceMap &Code) {
  std::vector<Note> Lines;
  Lines.push_back({Code.place(*TheReduction.Steps.front()),
                   llvm::formatv("{0} of {1} in '{2}', entered from '{3}'", TheReduction.noun(),
                                 typeName(TheReduction.Type), TheReduction.Owner,
                                 Flow.Entry->getNameAsString())});
  for (const Seed &Start : TheReduction.Seeds)
    Lines.push_back(
        {Code.place(Start.site()),
         llvm::formatv("seed {0} ({1})", formatNumber(Start.Value->Type, Start.constant().Value),
                       seedKindName(Start.Kind))});
  for (const Step *Each : TheReduction.Steps)
    Lines.push_back(
        {Code.place(*Each), llvm::formatv("step {0} ({1}{2})", formName(Each->Form),
                                          behaviourName(behaviourOf(*Each, TheReduction)),
                                          Each->Payloads.empty() ? "" : ", with a payload")});
  addUses(TheReduction, Code, Lines);
  return Lines;
}

std::string dumpGraph(const EntryModel &Entry, const SourceMap &Code) {
  std::vector<const Node *> Starts;
  for (const Reduction &Each : Entry.Reductions)
    llvm::append_range(Starts, Each.Results);
  NodeSet Shown = upstream(Starts, [](const Node *Each) { return isFloating(Each->Type); });
  Shown.insert_range(
      downstream(Starts, [](const Node *From, const Node *) { return isFloating(From->Type); }));

  std::string Text =
      "digraph \"" + llvm::DOT::EscapeString(Entry.Flow->Entry->getNameAsString()) + "\" {\n";
  for (const Node &Each : Entry.Flow->Nodes) {
    if (!Shown.contains(&Each))
      continue;
    std::string Label = Each.Value    ? formatNumber(Each.Type, Each.Value->Value)
                        : Each.AsStep ? directionName(Each.AsStep->Dir).str()
                                      : opName(Each.Kind).str();
    if (Place At = Each.Source ? Code.place(Each.Source) : Place(); !At.File.empty())
      Label += "\n" + describePlace(At);
    Text += llvm::formatv("  n{0} [label=\"{1}\"{2}];\n", Each.Id, llvm::DOT::EscapeString(Label),
                          Each.AsStep ? ", shape=box" : "");
    for (const Edge &Input : Each.Inputs)
      if (Shown.contains(Input.From))
        Text += llvm::formatv("  n{0} -> n{1}{2};\n", Input.From->Id, Each.Id,
                              Input.Stale ? " [style=dashed]" : "");
  }
  return Text + "}\n";
}

} // namespace infimum
