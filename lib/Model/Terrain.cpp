#include "Model/Terrain.h"
#include "Flow/Boundary.h"
#include "Flow/Memory.h"
#include "Flow/Transfer.h"
#include "Model/DroppedCode.h"
#include "Model/OtherForms.h"
#include "Model/Unseen.h"

namespace infimum {

NodeSet testsOfSteps(const Graph &Flow) {
  llvm::SmallVector<const Node *, 8> Conditions;
  for (const Step &TheStep : Flow.Steps) {
    Conditions.append({TheStep.Picks.Condition, TheStep.Comparison,
                       TheStep.Retry ? TheStep.Retry->Bailout : nullptr});
    for (const Choice &Payload : TheStep.Payloads)
      Conditions.push_back(Payload.Condition);
  }
  llvm::erase(Conditions, nullptr);
  return upstream(Conditions, isLogicalNode);
}

// The result of Call if that leads to memory, or the pointers of the object that it constructs.
static auto pointersSetBy(const Frame &Call) {
  llvm::SmallVector<std::pair<Cell *, const clang::Expr *>, 1> Pointers;
  const clang::QualType Returned = Call.Function->getReturnType();
  if (Call.Caller && Call.Result && (Returned->isPointerType() || Returned->isReferenceType()))
    Pointers.emplace_back(Call.Result, Call.Site);
  if (const Cell *Object = Call.ThisObject.Object;
      Object && llvm::isa<clang::CXXConstructorDecl>(Call.Function))
    for (Cell *Field : llvm::make_second_range(Object->Fields))
      if (Field->Pointee && !isArray(Field))
        Pointers.emplace_back(Field, Object->Origin);
  return Pointers;
}

static auto ownBorders(const Graph &Flow, DroppedCode &Dropped) {
  llvm::DenseMap<const Cell *, llvm::SmallVector<Border, 1>> Borders;
  std::set<std::tuple<const Cell *, const Port *, bool, const void *>> Added;
  auto Add = [&](Cell *Object, Border Way) {
    if (Object && Added
                      .emplace(Object, Way.To, Way.Lasting,
                               Way.Call ? static_cast<const void *>(Way.Call) : Way.Dropped)
                      .second)
      for (const Cell *Part : reachableFrom(Object))
        if (mayHoldFloat(*Part))
          Borders[Part].push_back(Way);
  };
  for (const Handover &Each : Flow.Handovers)
    Add(Each.Object, {Each.To, Each.Site, nullptr, Each.Lasting, Each.IsHidden});
  llvm::DenseMap<const Frame *, llvm::SmallVector<const Frame *>> Callees;
  for (const Frame &Call : Flow.Frames)
    Callees[Call.Caller].push_back(&Call);
  auto AddNames = [&](const Frame &Call, const DroppedNames &Names,
                      const SkippedCode *Skipped = nullptr) {
    if (Names.empty())
      return;
    auto AddIfDropped = [&](const clang::IdentifierInfo *Name, Cell *Object) {
      if (auto Found = Name ? Names.find(Name->getName()) : Names.end(); Found != Names.end())
        for (const DroppedName &Each : Found->second)
          Add(Object, {.Dropped = &Each, .Skipped = Skipped});
    };
    for (const auto &[Variable, Bound] : Call.Variables)
      AddIfDropped(llvm::cast<clang::NamedDecl>(Variable)->getIdentifier(), Bound.Object);
    if (const Cell *Object = Call.ThisObject.Object)
      for (const auto &[Name, Field] : Object->Fields)
        AddIfDropped(Name, Field);
    for (const Frame *Callee : Callees.lookup(&Call))
      AddIfDropped(Callee->Function->getIdentifier(), Callee->Result);
  };
  for (const Frame &Call : Flow.Frames)
    AddNames(Call, Dropped.namesIn(Call.Function));
  for (const Frame &Call : Flow.Frames)
    for (auto [Pointer, Site] : pointersSetBy(Call))
      if (Dropped.hasError(Call.Function))
        Add(Pointer, {.Site = Site, .IsHidden = true});
  for (const SkippedCode &Each : Flow.Skipped)
    if (Each.In)
      AddNames(*Each.In, Dropped.namesIn(Each), &Each);
  for (const Frame &Call : Flow.Frames)
    if (aliasOfCallee(Call).isValid())
      for (const clang::ParmVarDecl *Parameter : Call.Function->parameters())
        Add(Call.Variables.lookup(Parameter).Object, {.Site = Call.Site, .Call = &Call});
  for (const Cell &Each : Flow.Cells)
    for (const Port *Outlet : Each.Outlets)
      Borders[&Each].push_back({Outlet});
  return Borders;
}

Terrain::Terrain(const Graph &Flow, llvm::ArrayRef<Reduction> Reductions, Callers CalledBy,
                 SourceMap &Code, DroppedCode &Dropped)
    : Code(Code), Reductions(Reductions), CalledBy(CalledBy),
      Entry(functionPort(Flow.Entry, PortKind::Into, 0).Name), StepTests(testsOfSteps(Flow)),
      Flow(Flow) {
  for (const auto &Conditions : llvm::make_second_range(Flow.LoopTests)) {
    NodeSet Tests =
        upstream(Conditions, [](const Node *Each) { return isLogicalNode(Each) || isCopy(Each); });
    bool Counts = llvm::any_of(Tests, [](const Node *Test) {
      return Test->Kind == Op::Compare && isOrdering(Test->Relation) && !isFloatOrdering(Test) &&
             llvm::any_of(Test->Inputs, [](const Edge &Operand) {
               return !constantOf(Operand.From) && root(Operand.From)->Kind != Op::Data;
             });
    });
    (Counts ? CountedLoopTests : LoopTests).insert_range(Tests);
  }
  if (Flow.CutShort)
    CutShort = Code.place(Flow.CutShort);
  for (const Step &Each : Flow.Steps)
    Comparisons.insert(Each.Comparison);
  for (const Reduction &Each : Reductions)
    if (Each.Kind == ReductionKind::Fold)
      Folded.insert_range(Each.Results);
  for (const Node &Each : Flow.Nodes)
    if (Each.Home && (Each.Kind == Op::Load || Each.Kind == Op::Data))
      Readers[Each.Home].push_back(&Each);
  const auto Own = ownBorders(Flow, Dropped);
  for (const Cell &Each : Flow.Cells) {
    // Most cells are temporaries.
    if (Each.Aliases.empty() ? !Readers.contains(&Each) && !Own.contains(&Each)
                             : GroupOf.contains(&Each))
      continue;
    llvm::SmallSetVector<const Cell *, 4> Same;
    Same.insert(&Each);
    for (size_t I = 0; I < Same.size(); ++I)
      Same.insert_range(Same[I]->Aliases);
    AliasGroup &Group = Groups.emplace_back();
    Group.HasAliases = Same.size() > 1;
    for (const Cell *Member : Same) {
      GroupOf[Member] = &Group;
      llvm::append_range(Group.Readers, Readers.lookup(Member));
      if (const auto Found = Own.find(Member); Found != Own.end())
        llvm::append_range(Group.Borders, Found->second);
    }
  }
}

bool Terrain::mayBeReadUnseen(const Node &Value) const {
  return llvm::any_of(Value.Holders, [&](const Cell *Holder) {
    const AliasGroup *Group = groupOf(Holder);
    return Group && (Group->HasAliases || !Group->Borders.empty());
  });
}

Range Terrain::allowed(const Node *Value, const Guard *Under) const {
  if (!Under || Value->Value)
    return Range::anything();
  const auto [Known, IsNew] = Allowed.try_emplace({Value, Under});
  if (IsNew)
    Known->second = allowedUnder(Value, Under);
  return Known->second;
}

bool Terrain::reachesExponential(const Node &Value) const {
  const auto Carries = [](const Node *Each) { return isCopy(Each) || isArithmetic(Each->Kind); };
  if (!BeforeExponentials) {
    // Stale edges count, so upstream() would not do.
    NodeSet &Found = BeforeExponentials.emplace();
    for (const Node &Each : Flow.Nodes)
      if (Each.Kind == Op::Exp)
        Found.insert(&Each);
    for (size_t Next = 0; Next < Found.size(); ++Next)
      if (const Node *Each = Found[Next]; Carries(Each))
        for (const Edge &Input : Each->Inputs)
          Found.insert(Input.From);
  }
  return BeforeExponentials->contains(&Value);
}

bool Terrain::isInOtherBuild(const Border &Way) const {
  auto [Known, IsNew] =
      InOtherBuild.try_emplace(Way.Skipped ? static_cast<const void *>(Way.Skipped) : Way.Call);
  if (IsNew)
    Known->second = Way.Skipped ? runsInOtherBuild(Code, *Way.Skipped)
                                : valueVaries(Code, aliasOfCallee(*Way.Call));
  return Known->second;
}

bool Terrain::isPartOfStep(const Node &Test) const {
  if (Test.Kind != Op::Compare)
    return false;
  // `m == -FLT_MAX || x > m` is a step's own condition, and still depends on the seed.
  return Comparisons.contains(&Test) ||
         (StepTests.contains(&Test) && !constantOf(Test.input(0)) && !constantOf(Test.input(1)));
}

} // namespace infimum
