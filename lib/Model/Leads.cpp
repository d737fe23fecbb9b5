#include "Model/Leads.h"
#include "Flow/Graph.h"
#include "Flow/Inventory.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

std::string instanceName(const FunctionDecl *Function) {
  PrintingPolicy Policy = Function->getASTContext().getPrintingPolicy();
  Policy.SuppressUnwrittenScope = true;
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  Function->getNameForDiagnostic(Out, Policy, /*Qualified=*/true);
  return Name;
}

static Place expansionPlace(SourceLocation At, const SourceMap &Code) {
  return Code.place(SourceRange(Code.Sources.getExpansionLoc(At)));
}

// The calls after Outer, down to Inner.
static std::vector<Note> callsBetween(const Frame *Outer, const Frame *Inner,
                                      const SourceMap &Code) {
  std::vector<Note> Calls;
  for (const Frame *In = Inner; In && In != Outer; In = In->Caller) {
    const FunctionDecl *Pattern = In->Function->getTemplateInstantiationPattern();
    if (Place At = expansionPlace((Pattern ? Pattern : In->Function)->getLocation(), Code);
        !At.File.empty())
      Calls.insert(Calls.begin(), {std::move(At), instanceName(In->Function)});
  }
  return Calls;
}

static bool encloses(const Frame *Outer, const Frame *Inner) {
  while (Inner && Inner != Outer)
    Inner = Inner->Caller;
  return Inner;
}

// A function that gets its seed as an argument does not have the fault by itself.
static const Frame *frameWithSeeds(const Reduction &TheReduction) {
  const Frame *Holder = TheReduction.OwnerFrame;
  for (const Seed &Start : TheReduction.Seeds)
    for (const Node *Each = Start.Value; Each && Each->Value; Each = Each->Value->Inner)
      while (Start.isFaulty() && Each->In && Holder->Caller && !encloses(Holder, Each->In))
        Holder = Holder->Caller;
  return Holder;
}

Lead leadTo(const Reduction &TheReduction, const SourceMap &Code) {
  Lead Made;
  Made.IsForHost = Code.Context.getLangOpts().CUDA && !Code.Context.getLangOpts().CUDAIsDevice;
  const Frame *Holder = frameWithSeeds(TheReduction);
  Made.Calls = callsBetween(nullptr, Holder, Code);
  if (!TheReduction.Steps.empty())
    Made.InnerCalls = callsBetween(Holder, TheReduction.Steps.front()->In, Code);
  for (const Step *Each : TheReduction.Steps) {
    const Stmt *Site = Each->Applied ? Each->Applied : Each->Site;
    CharSourceRange Range = Code.Sources.getExpansionRange(Site->getSourceRange());
    if (Place First = expansionPlace(Range.getBegin(), Code); !First.File.empty())
      Made.Steps.push_back({First.File, First.Line, expansionPlace(Range.getEnd(), Code).Line});
  }
  llvm::sort(Made.Steps);
  Made.Steps.erase(llvm::unique(Made.Steps), Made.Steps.end());
  for (const Seed &Start : TheReduction.Seeds)
    if (auto Bits = std::bit_cast<std::uint64_t>(Start.constant().Value);
        Start.isFaulty() && !llvm::is_contained(Made.Seeds, Bits))
      Made.Seeds.push_back(Bits);
  for (const Node *Each : TheReduction.IndexSentinels)
    if (Each->Value)
      Made.Sentinels.push_back(std::bit_cast<std::uint64_t>(Each->Value->Value));
  Made.IsMax = TheReduction.Dir == Direction::Max;
  Made.HasIndex = !TheReduction.Indices.empty() || llvm::any_of(TheReduction.Steps, [](auto *Each) {
    return Each->Form == StepForm::Search || !Each->Payloads.empty();
  });
  return Made;
}

} // namespace infimum
