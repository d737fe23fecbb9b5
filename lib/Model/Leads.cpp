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

Lead leadTo(const Reduction &TheReduction, const SourceMap &Code) {
  Lead Made;
  for (const Frame *In = TheReduction.OwnerFrame; In; In = In->Caller) {
    const FunctionDecl *Pattern = In->Function->getTemplateInstantiationPattern();
    if (Place At = expansionPlace((Pattern ? Pattern : In->Function)->getLocation(), Code);
        !At.File.empty())
      Made.Calls.insert(Made.Calls.begin(), {std::move(At), instanceName(In->Function)});
  }
  for (const Step *Each : TheReduction.Steps) {
    CharSourceRange Range = Code.Sources.getExpansionRange(Each->Site->getSourceRange());
    if (Place First = expansionPlace(Range.getBegin(), Code); !First.File.empty())
      Made.Steps.push_back({First.File, First.Line, expansionPlace(Range.getEnd(), Code).Line});
  }
  llvm::sort(Made.Steps);
  Made.Steps.erase(llvm::unique(Made.Steps), Made.Steps.end());
  for (const Seed &Start : TheReduction.Seeds)
    if (auto Bits = std::bit_cast<std::uint64_t>(Start.constant().Value);
        Start.isFaulty() && !llvm::is_contained(Made.Seeds, Bits))
      Made.Seeds.push_back(Bits);
  Made.IsMax = TheReduction.Dir == Direction::Max;
  Made.HasIndex = !TheReduction.Indices.empty() || llvm::any_of(TheReduction.Steps, [](auto *Each) {
    return Each->Form == StepForm::Search || !Each->Payloads.empty();
  });
  return Made;
}

} // namespace infimum
