// Finds the infinite seed that another build picks, in code that the AST leaves out.
#include "Flow/Syntax.h"
#include "Model/Passes.h"
#include "Support/Conditionals.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace infimum {

static bool mentionsInfinity(const SourceMap &Code, const Span &Bytes) {
  static const llvm::Regex Infinite("^(.*(INFINITY|[Ii]nfinity|HUGE_VAL|huge_val|_INF|_inf).*|"
                                    "0[xX][7fF][fF]800000.*)$");
  bool Found = false;
  Code.forEachToken(Bytes, [&](llvm::StringRef Text, const Span &) {
    Found |= Text != "has_infinity" && Infinite.match(Text);
  });
  return Found;
}

// Whether At stands in one short arm of an #if, and another arm has an infinity.
static bool hasInfiniteDirectiveArm(const SourceMap &Code, SourceLocation At) {
  std::optional<Span> Here = Code.span(At);
  if (!Here)
    return false;
  llvm::StringRef Buffer = Code.Sources.getBufferData(Here->File);
  Conditionals Groups(Buffer);
  const ConditionalGroup *Group = Groups.innermost(Here->Begin);
  constexpr unsigned MostLines = 12;
  if (!Group || !Group->isClosed() || Group->HasNestedGroups ||
      Buffer.slice(Group->Begin, Here->Begin).count('\n') > MostLines ||
      Buffer.slice(Here->Begin, Group->End).count('\n') > MostLines)
    return false;
  // #ifndef INFINITY / #define INFINITY FLT_MAX counts too: it is a fallback for the real one.
  return (Group->Arms.size() > 1 || Group->Arms.front().Directive.starts_with("# ifndef INF")) &&
         mentionsInfinity(Code, {Here->File, Group->Begin, Group->End});
}

// Whether Link stands in a branch of a constant condition under Root that has an infinity too.
static bool hasInfiniteBranch(const SourceMap &Code, const Node &Link, const Stmt *Root) {
  std::optional<Span> Seed = Code.span(Link.Source);
  return Seed && contains(Root, [&](const Stmt *Each) {
           const auto *If = dyn_cast<IfStmt>(Each);
           const auto *Conditional = dyn_cast<ConditionalOperator>(Each);
           const Expr *Condition = If            ? If->getCond()
                                   : Conditional ? Conditional->getCond()
                                                 : nullptr;
           if (!Condition || Condition->isTypeDependent()
                   ? !(If && If->isConstexpr())
                   : !Condition->isValueDependent() && !Condition->isEvaluatable(Code.Context))
             return false;
           bool Returns = If && isa_and_nonnull<ReturnStmt>(onlyStatement(If->getThen()));
           std::optional<Span> Region =
               Code.span({Each->getBeginLoc(), (Returns ? Root : Each)->getEndLoc()});
           constexpr unsigned MostBytes = 600;
           return Region && Region->contains(*Seed) && Region->End - Region->Begin < MostBytes &&
                  mentionsInfinity(Code, *Region);
         });
}

// Identity<false> beside Identity<true>: one template, specialised on a flag and not on a type.
static bool hasInfiniteSpecialization(const SourceMap &Code, const NamedDecl *Named) {
  auto IsFlagged = [](const TemplateArgumentList *Arguments) {
    return Arguments && llvm::any_of(Arguments->asArray(), [](const TemplateArgument &Each) {
             return Each.getKind() == TemplateArgument::Integral &&
                    Each.getIntegralType()->isBooleanType();
           });
  };
  llvm::SmallVector<const Decl *, 4> Siblings;
  const auto *Function = dyn_cast<FunctionDecl>(Named);
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Named->getDeclContext());
  if (Function && IsFlagged(Function->getTemplateSpecializationArgs())) {
    Siblings.push_back(Function->getPrimaryTemplate());
    llvm::append_range(Siblings, Function->getPrimaryTemplate()->specializations());
  } else if (Class && IsFlagged(&Class->getTemplateArgs())) {
    llvm::SmallVector<ClassTemplatePartialSpecializationDecl *, 2> Partial;
    Class->getSpecializedTemplate()->getPartialSpecializations(Partial);
    Siblings.push_back(Class->getSpecializedTemplate());
    llvm::append_range(Siblings, Partial);
    llvm::append_range(Siblings, Class->getSpecializedTemplate()->specializations());
  }
  return llvm::any_of(Siblings, [&](const Decl *Each) {
    std::optional<Span> Bytes = Code.span(Each->getSourceRange());
    return Bytes && mentionsInfinity(Code, *Bytes);
  });
}

bool hasInfiniteAlternative(const Seed &Start, const SourceMap &Code) {
  const SourceManager &Sources = Code.Sources;
  const NamedDecl *Holder = nullptr;
  for (const Node *Link = Start.Value; Link && Link->Source; Link = Link->Value->Inner) {
    const auto *Variable = dyn_cast_or_null<VarDecl>(Holder ? patternOf(Holder) : nullptr);
    const FunctionDecl *Function =
        Link->In ? definitionOf(cast<FunctionDecl>(patternOf(Link->In->Function))) : nullptr;
    if (hasInfiniteBranch(Code, *Link,
                          Variable   ? Variable->getAnyInitializer()
                          : Function ? Function->getBody()
                                     : nullptr))
      return true;
    for (SourceLocation At = Link->Source->getBeginLoc(); At.isValid();
         At = Sources.getImmediateMacroCallerLoc(At)) {
      if (hasInfiniteDirectiveArm(Code, Sources.getSpellingLoc(At)))
        return true;
      if (At.isFileID())
        break;
    }
    if (Link->Value->Named)
      Holder = Link->Value->Named;
    if (Link->Value->Named && hasInfiniteSpecialization(Code, Holder))
      return true;
  }
  return false;
}

} // namespace infimum
