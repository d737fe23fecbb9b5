// Finds an accumulator or an index whose first value was never set, or lies past the elements.
#include "Model/Passes.h"

using namespace clang;

namespace infimum {

static bool isJoin(const Node *Value) { return Value->Kind == Op::Merge; }

// The head of the outermost loop that carries the variable which Value is read from, or null.
static const Node *outermostHead(const Node *Value) {
  const Node *Head = nullptr;
  for (; Value && isJoin(Value) && Value->Home && Value->Home->Where == Space::Register &&
         (!Head || Value->Home == Head->Home) && !Value->Inputs.empty();
       Value = Value->input(0)->Id < Value->Id ? Value->input(0) : nullptr)
    Head = Value;
  return Head;
}

// Whether the loop changes the variable in no other way than by giving it one of Updates.
static bool changesOnlyBy(const Node &Head, const NodeSet &Updates) {
  auto IsInside = [&](const Node *Each) {
    return isJoin(Each) && Each->Id >= Head.Id && !Updates.contains(Each);
  };
  return llvm::all_of(upstream(&Head, IsInside), [&](const Node *Each) {
    return IsInside(Each) || Updates.contains(Each) ||
           (Each == Head.input(0) && Each->Id < Head.Id);
  });
}

static std::optional<LooseStart> unsetAt(const Node &Head, const SourceMap &Code,
                                         DroppedCode &Dropped) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Head.Home->Declared);
  if (Head.input(0)->Id < Head.Id || !Variable || !Variable->hasLocalStorage() ||
      isa<ParmVarDecl>(Variable) || Variable->hasInit() || Variable->isInvalidDecl() ||
      Variable->getType()->isRecordType() || Variable->getDeclContext() != Head.In->Function ||
      Dropped.hasError(Head.In->Function))
    return std::nullopt;
  return LooseStart{Code.place(Variable->getLocation()), Head.In};
}

// `at = n` ahead of `for (i = 0; i < n; ++i)`.
static std::optional<LooseStart> countAt(const Node &Head, const Index &Picked,
                                         const Node *Candidate, const SourceMap &Code) {
  const Node *First = Head.input(0);
  const auto *Variable = dyn_cast_or_null<VarDecl>(Head.Home->Declared);
  for (const Guard *Under = Picked.On->Result->Under; Under && Variable; Under = Under->Outer)
    if (const Node *Test = Under->Condition;
        Under->Holds && Test->Kind == Op::Compare && Test->Relation == Predicate::Less &&
        sameValue(Test->input(0), Candidate) && sameValue(Test->input(1), First))
      return LooseStart{Code.place(Variable->getLocation()), Head.In, /*IsUnset=*/false};
  return std::nullopt;
}

void findLooseStarts(Reduction &TheReduction, const SourceMap &Code, DroppedCode &Dropped) {
  const Step &First = *TheReduction.Steps.front();
  if (TheReduction.Kind != ReductionKind::Fold || First.TakesFirst || TheReduction.Hidden)
    return;
  // Another build may have the line that sets it.
  auto IsSeenWhole = [&](const Node &Head) {
    std::optional<Span> Body = Code.span(Head.In->Function->getBody());
    return Body && !Code.text(*Body).contains("#if");
  };
  NodeSet Values, Positions;
  for (const Step *Each : TheReduction.Steps)
    Values.insert(Each->Result);
  for (const Edge &Operand : First.Result->Inputs)
    if (const Node *Head = outermostHead(Operand.From);
        Head && TheReduction.Results.contains(Head) && changesOnlyBy(*Head, Values) &&
        IsSeenWhole(*Head))
      TheReduction.ValueStart = unsetAt(*Head, Code, Dropped);

  if (TheReduction.Indices.empty() || (TheReduction.Used.IndexTest && !TheReduction.Used.Subscript))
    return;
  for (const Index &Each : TheReduction.Indices)
    Positions.insert(Each.Payload->Result);
  const Index &Picked = TheReduction.Indices.front();
  const Choice &Pick = *Picked.Payload;
  for (auto [Old, New] : {std::pair(Pick.Then, Pick.Else), std::pair(Pick.Else, Pick.Then)})
    if (const Node *Head = outermostHead(Old); Head && New && Head->Home == Pick.Target &&
                                               changesOnlyBy(*Head, Positions) &&
                                               IsSeenWhole(*Head))
      TheReduction.IndexStart = Head->input(0)->Id < Head->Id ? countAt(*Head, Picked, New, Code)
                                                              : unsetAt(*Head, Code, Dropped);
}

} // namespace infimum
