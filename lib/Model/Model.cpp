// Chooses where evaluation starts, so that each function is seen through its callers if it has any.
#include "Model/Model.h"
#include "Flow/Evaluator.h"
#include "Model/Passes.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/TimeProfiler.h"
#include <cmath>

using namespace clang;

namespace infimum {

static const FunctionDecl *ownerOf(const Reduction &TheReduction) {
  const Node *Use =
      TheReduction.Used.Shift ? TheReduction.Used.Shift : TheReduction.Used.SentinelTest;
  const Frame *Owner = TheReduction.Steps.front()->In;
  const Frame *Other = Use                          ? Use->In
                       : TheReduction.Seeds.empty() ? Owner->Caller
                                                    : TheReduction.Seeds.front().Value->In;
  for (; Owner->Caller && !Owner->Function->hasAttr<CUDAGlobalAttr>(); Owner = Owner->Caller)
    for (const Frame *Each = Other; Each; Each = Each->Caller)
      if (Each == Owner)
        return Owner->Function;
  return Owner->Function;
}

namespace {

class ModelBuilder {
public:
  ModelBuilder(SourceMap &Code, llvm::ArrayRef<SourceLocation> Errors, unsigned CcclVersion)
      : Code(Code), Errors(Errors), Contents(takeInventory(Code.Context)),
        Unit{Code.Context, Contents, CcclVersion} {}

  Model build() {
    // Callers are usually written after what they call, so going backwards meets them first.
    for (bool Patterns : {false, true})
      for (bool Called : {false, true})
        for (const auto &[Function, Summary] : llvm::reverse(Contents.Functions)) {
          if (!Summary.Relevant || Function->isTemplated() != Patterns || Summary.Called != Called)
            continue;
          // An error drops statements from an instance that its pattern still has.
          bool Instantiated = Contents.Instantiated.contains(Function);
          if (Instantiated ? hasError(Function) : !Unit.Cost.contains(Function))
            evaluate(Function, /*DropInsOnly=*/Instantiated);
        }
    chooseSeedSpellings(Built, Contents, Code);
    describeUnit();
    return std::move(Built);
  }

private:
  bool hasError(const FunctionDecl *Function) const {
    CharSourceRange Range = Code.Sources.getExpansionRange(Function->getSourceRange());
    return llvm::any_of(Errors, [&](SourceLocation At) {
      return At.isValid() && Code.Sources.isPointWithin(Code.Sources.getExpansionLoc(At),
                                                        Range.getBegin(), Range.getEnd());
    });
  }

  void evaluate(const FunctionDecl *Entry, bool DropInsOnly) {
    llvm::TimeTraceScope Timer("Entry point", [&] { return Entry->getQualifiedNameAsString(); });
    auto Flow = std::make_unique<Graph>();
    Evaluator(Unit, *Flow).run(Entry);
    std::vector<Reduction> Reductions = groupSteps(*Flow);
    findUses(*Flow, Reductions);
    if (DropInsOnly)
      llvm::erase_if(Reductions,
                     [](const Reduction &Each) { return !Each.Steps.front()->isLibraryCall(); });
    for (const Node &Each : Flow->Nodes)
      noteInputSentinelTest(Each);
    for (Reduction &Each : Reductions)
      complete(Each, Entry);
    if (!Reductions.empty())
      Built.Entries.push_back({std::move(Flow), std::move(Reductions)});
  }

  void complete(Reduction &TheReduction, const FunctionDecl *Entry) const {
    assert(!TheReduction.Steps.empty() && "a reduction is made of steps");
    TheReduction.Owner = patternOf(ownerOf(TheReduction))->getNameAsString();
    if (!Entry->isTemplateInstantiation())
      TheReduction.Entry = Code.place(Entry->getLocation());
    TheReduction.Hidden = findHiddenUse(TheReduction, Code, Errors);
    for (Seed &Start : TheReduction.Seeds) {
      Start.Fault = faultOf(Start, TheReduction);
      Start.HasInfiniteAlternative = Start.isFaulty() && hasInfiniteAlternative(Start, Code);
    }
  }

  void noteInputSentinelTest(const Node &Test) {
    if (Test.Kind != Op::Compare || !isEquality(Test.Relation) || !Test.Source)
      return;
    for (unsigned Side : {0U, 1U}) {
      const Constant *Sentinel = constantOf(Test.input(Side));
      const Node *Value = root(Test.input(1 - Side));
      if (Sentinel && !std::isnan(Sentinel->Value) && isFloating(Value->Type) &&
          (Value->Kind == Op::Data || (Value->Kind == Op::Load && Value->Home->Unknown)))
        Built.Facts.InputSentinelTests.try_emplace(Sentinel->Value, Code.place(Test.Source));
    }
  }

  void describeUnit() {
    UnitFacts &Facts = Built.Facts;
    const LangOptions &Language = Code.Context.getLangOpts();
    Facts.CcclVersion = Unit.CcclVersion;
    Facts.FiniteMath = Language.NoHonorInfs || Language.NoHonorNaNs || Language.FastMath;
    Facts.IsGpuCode = Language.CUDA;
    for (const auto &[Function, Summary] : Contents.Functions)
      if (Summary.Relevant && !Code.Sources.isInMainFile(Function->getLocation()) &&
          (Unit.Called.contains(Function) || Contents.Instantiated.contains(Function)))
        Facts.Reached.push_back(Code.place(Function->getLocation()));
    llvm::sort(Facts.Reached);
    Facts.Reached.erase(llvm::unique(Facts.Reached), Facts.Reached.end());
    for (auto [Site, Function] : Contents.ClassSteps)
      Facts.ClassSteps.push_back(Code.placeOfStep(Site, Function));
  }

  SourceMap &Code;
  llvm::ArrayRef<SourceLocation> Errors;
  Inventory Contents;
  UnitState Unit;
  Model Built;
};

} // namespace

Model buildModel(SourceMap &Code, llvm::ArrayRef<SourceLocation> Errors, unsigned CcclVersion) {
  llvm::TimeTraceScope Timer("Build the model");
  return ModelBuilder(Code, Errors, CcclVersion).build();
}

} // namespace infimum
