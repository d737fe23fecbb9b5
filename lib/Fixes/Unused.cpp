#include "Fixes/Unused.h"
#include "Fixes/Fixes.h"
#include "Fixes/LeftOut.h"
#include "Model/Unseen.h"
#include "Parse/Mentions.h"
#include "Parse/OtherBuilds.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

// Whether GCC, Clang or nvcc warns if nothing uses Declared.
static bool mustBeUsed(const NamedDecl *Declared, const SourceManager &Sources) {
  if (Declared->hasAttr<UnusedAttr>() || Declared->hasAttr<UsedAttr>() ||
      !Declared->getIdentifier())
    return false;
  if (Declared->getDeclContext()->isFunctionOrMethod())
    return isa<VarDecl, TypedefNameDecl>(Declared);
  const bool IsInHeader = !Sources.isInMainFile(Declared->getLocation());
  if (const auto *Function = dyn_cast<FunctionDecl>(Declared))
    return !Function->isExternallyVisible() && !Function->isTemplateInstantiation() &&
           !Function->isTemplated() && !(IsInHeader && Function->isInlined());
  const auto *Variable = dyn_cast<VarDecl>(Declared);
  return Variable && !Variable->isExternallyVisible() &&
         !(IsInHeader && Variable->getType().isConstQualified());
}

static bool isIn(const SourceMap &Code, SourceLocation Use, ArrayRef<Span> Places) {
  return llvm::any_of(originsOf(Use, Code.Sources), [&](SourceLocation Origin) {
    const auto [File, Offset] = Code.Sources.getDecomposedLoc(Origin);
    return llvm::any_of(
        Places, [&](const Span &Each) { return Each.contains({File, Offset, Offset + 1}); });
  });
}

bool livesOnlyIn(const SourceMap &Code, const NamedDecl *Declared, ArrayRef<Span> Places) {
  const ArrayRef<SourceLocation> Uses = Code.mentions().usesOf(Declared);
  return mustBeUsed(Declared, Code.Sources) && !Uses.empty() &&
         llvm::all_of(Uses, [&](SourceLocation Use) { return isIn(Code, Use, Places); }) &&
         leftOutMentions(Code, Declared).empty();
}

// Whether a build can have one of Places without Use, which is under an #if or in an assertion.
static bool mayBeLeftOut(const SourceMap &Code, SourceLocation Use, ArrayRef<Span> Places) {
  const std::optional<Span> Token = Code.span(Code.Sources.getExpansionLoc(Use));
  if (!Token)
    return false;
  if (Use.isMacroID() && !firstToAct(Code, *Token).empty())
    return true;
  const ConditionalGroup *Group =
      Code.otherBuilds().textOf(Token->File).Groups.innermost(Token->Begin);
  return Group && llvm::any_of(Places, [&](const Span &Each) {
           return Each.File == Token->File &&
                  !Span{Each.File, Group->Begin, Group->End}.contains(Each);
         });
}

bool needsUsesIn(const SourceMap &Code, const NamedDecl *Declared, ArrayRef<Span> Places) {
  const ArrayRef<SourceLocation> Uses = Code.mentions().usesOf(Declared);
  const auto IsInPlaces = [&](SourceLocation Use) { return isIn(Code, Use, Places); };
  const auto HasNoOtherUse = [&](const std::optional<Span> &Scope) {
    const auto InScope = llvm::make_filter_range(
        Uses, [&](SourceLocation Use) { return !Scope || isIn(Code, Use, *Scope); });
    return llvm::any_of(InScope, IsInPlaces) && llvm::all_of(InScope, [&](SourceLocation Use) {
             return IsInPlaces(Use) || mayBeLeftOut(Code, Use, Places);
           });
  };
  return (mustBeUsed(Declared, Code.Sources) && HasNoOtherUse(std::nullopt)) ||
         llvm::any_of(Code.mentions().capturesOf(Declared),
                      [&](SourceRange Body) { return HasNoOtherUse(Code.span(Body)); });
}

std::vector<LostUse> leftUnused(const SourceMap &Code, ArrayRef<Edit> Edits) {
  struct Removal {
    std::vector<Span> Tokens;
    std::vector<const Edit *> By;
  };
  llvm::MapVector<const NamedDecl *, Removal> Removed;
  for (const Edit &Change : Edits) {
    const Span Old = Code.span(Change.At);
    for (const Word &Each : Code.otherBuilds().textOf(Old.File).between(Old.Begin, Old.End))
      for (const NamedDecl *Declared :
           Code.mentions().reachedFrom(Code.Sources.getComposedLoc(Old.File, Each.Offset)))
        if (countToken(Change.Text, Each.Text) == 0) {
          Removed[Declared].Tokens.push_back({Old.File, Each.Offset, Each.Offset + 1});
          Removed[Declared].By.push_back(&Change);
        }
  }
  const auto GoesToo = [&](const NamedDecl *Declared) {
    const std::optional<Span> Name = Code.span(Declared->getLocation());
    return Name && llvm::any_of(
                       Edits, [&](const Edit &Each) { return Code.span(Each.At).contains(*Name); });
  };
  std::vector<LostUse> Lost;
  for (const auto &[Declared, Gone] : Removed)
    if (needsUsesIn(Code, Declared, Gone.Tokens) && !GoesToo(Declared))
      for (const Edit *Change : Gone.By)
        Lost.push_back({Declared, *Change});
  return Lost;
}

void doubtLastUses(const SourceMap &Code, MutableArrayRef<Assessment> Judged) {
  std::vector<Finding *> Safe;
  std::vector<Edit> Edits;
  for (Assessment &Each : Judged)
    for (Finding &Found : Each.Findings)
      if (Found.Safety == Verdict::Safe) {
        Safe.push_back(&Found);
        llvm::append_range(Edits, Found.Edits);
      }
  for (const LostUse &Lost : leftUnused(Code, Edits))
    for (Finding *Found : Safe)
      if (llvm::is_contained(Found->Edits, Lost.By))
        demote(*Found, because(RuleId::LeftUnused, Lost.Declared->getName()));
}

} // namespace infimum
