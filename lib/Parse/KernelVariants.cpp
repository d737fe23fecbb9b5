#include "Parse/KernelVariants.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace clang;

namespace infimum {
namespace {

class VariantSkipper : public TemplateInstantiationCallback {
public:
  explicit VariantSkipper(StepTests Steps) : Steps(Steps) {}

private:
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}

  void atTemplateBegin(const Sema &, const Sema::CodeSynthesisContext &Event) override {
    auto *Kernel = dyn_cast_or_null<FunctionDecl>(Event.Entity);
    if (Event.Kind != Sema::CodeSynthesisContext::TemplateInstantiation || !Kernel ||
        !Kernel->hasAttr<CUDAGlobalAttr>() || !Kernel->getTemplateSpecializationArgs())
      return;
    FunctionDecl *Pattern = Kernel->getTemplateInstantiationPattern();
    if (!Pattern || Pattern->hasSkippedBody() || !isSpare(*Kernel, *Pattern))
      return;
    // Clang gives the instance of a skipped template no body. The mark is gone again at the end.
    Pattern->setHasSkippedBody();
    Skipped = {Kernel, Pattern};
  }

  void atTemplateEnd(const Sema &, const Sema::CodeSynthesisContext &Event) override {
    if (Skipped.first && Event.Entity == Skipped.first)
      std::exchange(Skipped, {}).second->setHasSkippedBody(false);
  }

  bool isSpare(const FunctionDecl &Kernel, FunctionDecl &Pattern) {
    llvm::FoldingSetNodeID Family;
    Family.AddPointer(&Pattern);
    for (const TemplateArgument &Each : Kernel.getTemplateSpecializationArgs()->asArray()) {
      const bool IsValue = Each.getKind() == TemplateArgument::Integral;
      // Anything else, such as a function object, could bring a step with it.
      if (!IsValue &&
          (Each.getKind() != TemplateArgument::Type || !Each.getAsType()->isArithmeticType()))
        return false;
      if (!IsValue || Each.getIntegralType()->isBooleanType() ||
          Each.getIntegralType()->isEnumeralType())
        Each.Profile(Family, Kernel.getASTContext());
    }
    constexpr unsigned Kept = 2;
    if (++Instances[Family] <= Kept)
      return false;
    const auto [Entry, IsNew] = Idle.try_emplace(&Pattern);
    if (IsNew)
      Entry->second = !Steps.InTemplate(Pattern);
    return Entry->second;
  }

  StepTests Steps;
  std::map<llvm::FoldingSetNodeID, unsigned> Instances;
  std::map<const Decl *, bool> Idle;
  std::pair<FunctionDecl *, FunctionDecl *> Skipped; ///< The instance and its template.
};

} // namespace

void skipIdleKernelVariants(Sema &Actions, StepTests Steps) {
  Actions.TemplateInstCallbacks.push_back(std::make_unique<VariantSkipper>(Steps));
}

} // namespace infimum
