// Chooses where evaluation starts, so that each function is seen through its callers if it has any.
#include "Model/Model.h"
#include "Model/Passes.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace infimum {

static const Frame *ownerOf(const Reduction &TheReduction) {
  const Node *Use =
      TheReduction.Used.Shift ? TheReduction.Used.Shift : TheReduction.Used.SentinelTest;
  const Frame *Owner = TheReduction.Steps.front()->In;
  const Frame *Other = Use                          ? Use->In
                       : TheReduction.Seeds.empty() ? Owner->Caller
                                                    : TheReduction.Seeds.front().Value->In;
  for (; Owner->Caller && !Owner->Function->hasAttr<CUDAGlobalAttr>(); Owner = Owner->Caller)
    for (const Frame *Each = Other; Each; Each = Each->Caller)
      if (Each == Owner)
        return Owner;
  return Owner;
}

static bool isForIntegers(const FunctionDecl *Instance) {
  bool HasInteger = false, HasOther = false;
  auto Note = [&](const TemplateArgumentList &Arguments) {
    for (const TemplateArgument &Each : Arguments.asArray())
      if (Each.getKind() == TemplateArgument::Type)
        (Each.getAsType()->isIntegerType() ? HasInteger : HasOther) = true;
  };
  if (const TemplateArgumentList *Own = Instance->getTemplateSpecializationArgs())
    Note(*Own);
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Instance->getParent()))
    Note(Class->getTemplateArgs());
  return HasInteger && !HasOther;
}

// The templates of a library that this unit instantiates for integers alone. Its users may not.
static llvm::DenseSet<const FunctionDecl *> seenOnlyForIntegers(const Inventory &Contents) {
  llvm::DenseSet<const FunctionDecl *> Patterns, WithOthers;
  if (Contents.Symbols.lookup("main"))
    return Patterns;
  for (const FunctionDecl *Each : llvm::make_first_range(Contents.Functions))
    if (const FunctionDecl *Pattern = Each->getTemplateInstantiationPattern())
      (isForIntegers(Each) && Each->isExternallyVisible() ? Patterns : WithOthers)
          .insert(definitionOf(Pattern));
  llvm::set_subtract(Patterns, WithOthers);
  return Patterns;
}

// Past the budget, a template stands in for its remaining instances, of which there can be
// thousands. It has the branches of them all.
const FunctionDecl *Model::standInFor(const FunctionDecl *Function) {
  const FunctionDecl *Template = Function->getTemplateInstantiationPattern();
  const FunctionDecl *Pattern = Template ? definitionOf(Template) : nullptr;
  if (Pattern && Unit.Work.isSpent())
    StandIns.insert(Pattern);
  return StandIns.contains(Pattern) ? Pattern : Function;
}

Model::Model(SourceMap &Code, llvm::ArrayRef<SourceLocation> Errors, unsigned CcclVersion)
    : Code(Code), Contents(takeInventory(Code.Context)), Unit{Code.Context, Contents, CcclVersion},
      Dropped(Code, Contents, Errors) {
  llvm::TimeTraceScope Timer("Build the model");
  const llvm::DenseSet<const FunctionDecl *> ForIntegers = seenOnlyForIntegers(Contents);
  // Callers are usually written after what they call, so going backwards meets them first.
  for (bool Patterns : {false, true})
    for (bool Called : {false, true})
      for (const auto &[Function, Survey] : llvm::reverse(Contents.Functions)) {
        if (!Survey.Relevant || Function->isTemplated() != Patterns || Survey.Called != Called)
          continue;
        // An error drops statements from an instance that its pattern still has.
        bool Instantiated = Contents.Instantiated.contains(Function);
        if (ForIntegers.contains(Function) && !Dropped.hasError(Function))
          Entries.push_back(evaluate(Function, Role::ForOtherTypes));
        else if (StandIns.contains(Function))
          Entries.push_back(evaluate(Function, Role::Judged));
        else if (Instantiated ? Dropped.hasError(Function)
                              : !Unit.Cost.contains(Function) && standInFor(Function) == Function)
          Entries.push_back(evaluate(Function, Instantiated ? Role::DropInsOnly : Role::Judged));
      }
  chooseSeedSpellings(*this, Contents, Code);
  describeUnit();
}

EntryModel Model::evaluate(const FunctionDecl *Entry, Role As) {
  bool Alone = As == Role::Summarised, DropInsOnly = As == Role::DropInsOnly;
  llvm::TimeTraceScope Timer("Entry point", [&] { return Entry->getQualifiedNameAsString(); });
  EntryModel Made{std::make_unique<Graph>(), {}, nullptr};
  Evaluator(Unit, *Made.Flow).run(Entry, Alone);
  Unfollowed.insert_range(llvm::make_first_range(Made.Flow->Unfollowed));
  Made.Reductions = groupSteps(*Made.Flow);
  findUses(*Made.Flow, Made.Reductions);
  if (DropInsOnly)
    llvm::erase_if(Made.Reductions,
                   [](const Reduction &Each) { return !Each.Steps.front()->isLibraryCall(); });
  // Only a seed that is written for any type says that the template is meant for floats too.
  if (As == Role::ForOtherTypes)
    llvm::erase_if(Made.Reductions, [](const Reduction &Each) {
      return Each.Seeds.empty() || !llvm::all_of(Each.Seeds, [](const Seed &Start) {
               return Start.Kind == SeedKind::Limit && Start.Value->Type == NumberType::Generic &&
                      Start.Value->Source && Start.Value->Source->isInstantiationDependent();
             });
    });
  findSiblings(Made.Reductions);
  findPreemptedSteps(Made.Reductions);
  for (Reduction &Each : Made.Reductions) {
    assert(!Each.Steps.empty() && "a reduction is made of steps");
    Each.OwnerFrame = ownerOf(Each);
    Each.Owner = patternOf(Each.OwnerFrame->Function)->getNameAsString();
    if (!Entry->isTemplateInstantiation() && As != Role::ForOtherTypes && !StandIns.contains(Entry))
      Each.Entry = Code.place(Entry->getLocation());
    Each.Hidden = Dropped.useOf(Each);
    findLooseStarts(Each, Code, Dropped);
    for (Seed &Start : Each.Seeds) {
      Start.Fault = faultOf(Start, Each);
      Start.HasInfiniteAlternative =
          !Alone && Start.isFaulty() && hasInfiniteAlternative(Start, Code);
    }
  }
  Callers CalledBy = Alone || DropInsOnly ? Callers::InUnit
                     : Entry->isMain()    ? Callers::None
                                          : Callers::Unknown;
  Made.Land = std::make_unique<Terrain>(*Made.Flow, Made.Reductions, CalledBy, Code, Dropped);
  for (Reduction &Each : Made.Reductions)
    Each.Used.Any = Each.Used.Any || llvm::any_of(Each.Results, [&](const Node *Result) {
                      return Made.Land->mayBeReadUnseen(*Result);
                    });
  Made.IsStandIn = DropInsOnly;
  return Made;
}

static bool isDefinedOnlyHere(const FunctionDecl *Function) {
  return Function->isExternallyVisible() && !Function->isInlined() && !Function->isTemplated() &&
         !Function->isMain() &&
         Function->getTemplateSpecializationKind() != TSK_ImplicitInstantiation;
}

bool Model::needsSummary(const FunctionDecl *Function) const {
  return isDefinedOnlyHere(Function) || Unit.NeedSummary.contains(Function);
}

void Model::forOtherEntries(bool WithInline, llvm::function_ref<void(const EntryModel &)> Visit) {
  llvm::TimeTraceScope Timer("Summarise");
  Unit.Work = {};
  Unit.IsSummarising = true;
  llvm::DenseSet<const FunctionDecl *> Done;
  for (const EntryModel &Each : Entries)
    Done.insert(Each.Flow->Entry);
  auto Add = [&](const FunctionDecl *Function, bool Alone) {
    if (const FunctionDecl *Pattern = standInFor(Function); Pattern != Function)
      Unit.NeedSummary.insert(Pattern);
    else if (Function->doesThisDeclarationHaveABody() && Function->getBody() &&
             Done.insert(Function).second)
      Visit(evaluate(Function, Alone ? Role::Summarised : Role::Judged));
  };
  for (bool HasCaller : {false, true})
    for (const auto &[Function, Survey] : llvm::reverse(Contents.Functions)) {
      bool IsOurs = Code.Sources.isInMainFile(Function->getLocation()) &&
                    !Function->isTemplated() && !Function->isImplicit();
      bool IsOpen = WithInline && Survey.Relevant && Function->isExternallyVisible() &&
                    !Function->isTemplated() && !Function->isTemplateInstantiation();
      if (Survey.HasCaller != HasCaller)
        continue;
      if (IsOurs && !Unit.Cost.contains(Function) && !Contents.Instantiated.contains(Function) &&
          (!HasCaller || !Function->isTemplateInstantiation()))
        Add(Function, /*Alone=*/HasCaller);
      else if (isDefinedOnlyHere(Function) || IsOpen)
        Add(Function, /*Alone=*/true);
    }
  // Each of these can add more.
  for (size_t Needed = 0, Named = 0; Needed < Unit.NeedSummary.size() || Named < Unfollowed.size();)
    Add(Needed < Unit.NeedSummary.size() ? Unit.NeedSummary[Needed++] : Unfollowed[Named++],
        /*Alone=*/true);
}

void Model::describeUnit() {
  const LangOptions &Language = Code.Context.getLangOpts();
  Facts.CcclVersion = Unit.CcclVersion;
  Facts.FiniteMath = Language.NoHonorInfs || Language.NoHonorNaNs || Language.FastMath;
  Facts.IsGpuCode = Language.CUDA;
  Facts.MisreadLimits = findMisreadLimits(Contents, Code);
  for (const auto &[Function, Survey] : Contents.Functions)
    if (Survey.Relevant && !Code.Sources.isInMainFile(Function->getLocation()) &&
        (Unit.Called.contains(Function) || Contents.Instantiated.contains(Function)))
      Facts.Reached.push_back(Code.place(Function->getLocation()));
  llvm::sort(Facts.Reached);
  Facts.Reached.erase(llvm::unique(Facts.Reached), Facts.Reached.end());
  for (auto [Site, Function] : Contents.ClassSteps)
    Facts.ClassSteps.push_back(Code.placeOfStep(Site, Function));
}

} // namespace infimum
