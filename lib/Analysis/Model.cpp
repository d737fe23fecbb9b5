// Chooses where evaluation starts, so that each function is seen through its callers if it has any.
#include "Analysis/Evaluator.h"
#include "Analysis/Reduction.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

static bool isLooseSentinelTest(const Node &Test) {
  if (Test.Kind != Op::Compare || !BinaryOperator::isEqualityOp(Test.Relation))
    return false;
  return llvm::any_of(std::array{0U, 1U}, [&](unsigned Side) {
    const Node *Value = root(Test.input(1 - Side));
    return constantOf(Test.input(Side)) && isFloating(Value->Type) &&
           (Value->Kind == Op::Data || (Value->Kind == Op::Load && Value->Home->Unknown));
  });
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
  size_t Tests = Found.LooseSentinelTests.size();
  for (const Node &Each : Flow->Nodes)
    if (isLooseSentinelTest(Each))
      Found.LooseSentinelTests.push_back(&Each);
  if (!Reductions.empty() || Found.LooseSentinelTests.size() > Tests)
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
