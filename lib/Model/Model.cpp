// Chooses where evaluation starts, so that each function is seen through its callers if it has any.
#include "Flow/Evaluator.h"
#include "Model/Reduction.h"
#include "clang/Basic/SourceManager.h"
#include <cmath>

using namespace clang;

namespace infimum {

static void noteLooseSentinelTest(const Node &Test, Model &Found) {
  if (Test.Kind != Op::Compare || !BinaryOperator::isEqualityOp(Test.Relation) || !Test.Source)
    return;
  for (unsigned Side : {0U, 1U}) {
    const Constant *Sentinel = constantOf(Test.input(Side));
    const Node *Value = root(Test.input(1 - Side));
    if (Sentinel && !std::isnan(Sentinel->Value) && isFloating(Value->Type) &&
        (Value->Kind == Op::Data || (Value->Kind == Op::Load && Value->Home->Unknown)))
      Found.LooseSentinelTests.try_emplace(Sentinel->Value, Test.Source);
  }
}

static void evaluate(const FunctionDecl *Entry, UnitState &Unit, Model &Found, bool DropInsOnly) {
  auto Flow = std::make_unique<Graph>();
  Evaluator(Unit, *Flow).run(Entry);
  std::vector<Reduction> Reductions = groupSteps(*Flow);
  findUses(*Flow, Reductions);
  if (DropInsOnly)
    llvm::erase_if(Reductions, [](const Reduction &Each) {
      return Each.Steps.front()->Shape != Step::Form::DeviceCall;
    });
  for (const Node &Each : Flow->Nodes)
    noteLooseSentinelTest(Each, Found);
  if (!Reductions.empty())
    Found.Graphs.push_back(std::move(Flow));
  std::ranges::move(Reductions, std::back_inserter(Found.Reductions));
}

Model buildModel(ASTContext &Context, llvm::ArrayRef<SourceLocation> Errors, unsigned CcclVersion) {
  Model Found;
  Found.Contents = takeInventory(Context);
  Found.CcclVersion = CcclVersion;
  UnitState Unit{Context, Found.Contents, CcclVersion};
  const SourceManager &Sources = Context.getSourceManager();
  auto HasError = [&](const FunctionDecl *Function) {
    CharSourceRange Range = Sources.getExpansionRange(Function->getSourceRange());
    return llvm::any_of(Errors, [&](SourceLocation At) {
      return At.isValid() &&
             Sources.isPointWithin(Sources.getExpansionLoc(At), Range.getBegin(), Range.getEnd());
    });
  };
  // Callers are usually written after what they call, so going backwards meets them first.
  for (bool Patterns : {false, true})
    for (bool Called : {false, true})
      for (const auto &[Function, Summary] : llvm::reverse(Found.Contents.Functions)) {
        if (!Summary.Relevant || Function->isTemplated() != Patterns || Summary.Called != Called)
          continue;
        // An error drops statements from an instance that its pattern still has.
        bool Instantiated = Found.Contents.Instantiated.contains(Function);
        if (Instantiated ? HasError(Function) : !Unit.Cost.contains(Function))
          evaluate(Function, Unit, Found, /*DropInsOnly=*/Instantiated);
      }
  Found.Called = std::move(Unit.Called);
  return Found;
}

} // namespace infimum
