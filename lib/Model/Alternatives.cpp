// Finds the infinite seed that another build picks, in code that the AST leaves out. It has to play
// the finite seed's part: define the same name, or follow the same words, such as `m =`.
#include "Flow/Syntax.h"
#include "Model/Passes.h"
#include "Parse/Mentions.h"
#include "Parse/OtherBuilds.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"
#include <cmath>

using namespace clang;

namespace infimum {

// The infinity at the far end from a large seed belongs to the opposite reduction.
static bool isInfiniteFormOf(std::optional<double> Other, std::optional<double> Finite) {
  return Other && std::isinf(*Other) &&
         (!Finite || std::abs(*Finite) <= 1 || (*Other < 0) == (*Finite < 0));
}

static bool hasInfiniteVariant(OtherBuilds &Builds, StringRef Name, SourceLocation Defined) {
  const Variants &All = Builds.variantsOf(Name, Defined);
  // #ifndef INFINITY / #define INFINITY FLT_MAX is a fallback for the real one.
  if (All.IsOpen && std::isinf(standardValue(Name).value_or(0)))
    return true;
  llvm::SmallVector<std::optional<double>, 2> Values;
  for (auto [Variant, File] : All.Known)
    Values.push_back(Builds.valueOf(Variant->Value, *File));
  return llvm::any_of(Values, [&](std::optional<double> Finite) {
    return !std::isinf(Finite.value_or(0)) &&
           llvm::any_of(Values, [&](std::optional<double> Other) {
             return isInfiniteFormOf(Other, Finite);
           });
  });
}

// The value of the operand or argument that Words start with.
static std::optional<double> leadingValue(const SourceMap &Code, FileID File,
                                          ArrayRef<Word> Words) {
  std::vector<StringRef> Value;
  int Open = 0;
  for (const Word &Each : Words) {
    Open += (Each.Text == "(") - (Each.Text == ")");
    if (Open < 0 || Each.Text == ";" || (Open == 0 && Each.Text == ","))
      break;
    if (!Each.InDirective || Words.front().InDirective != Words.front().OpensDirective)
      Value.push_back(Each.Text);
  }
  return Code.otherBuilds().valueOf(Value, Code.otherBuilds().textOf(File));
}

// The end of Before that says what the value after it is for: `s[t] =`, `return`, `count,`.
static ArrayRef<Word> roleIn(ArrayRef<Word> Before) {
  while (!Before.empty() && llvm::is_contained({"(", "-", "+"}, Before.back().Text))
    Before = Before.drop_back();
  size_t Length = 0;
  int Open = 0;
  for (const Word &Each : llvm::reverse(Before)) {
    if (Each.InDirective != Before.back().InDirective || Each.Text == ";")
      break;
    ++Length;
    Open += llvm::is_contained({")", "]"}, Each.Text) - llvm::is_contained({"(", "["}, Each.Text);
    if (Open <= 0 && Each.isName())
      break;
  }
  return Before.take_back(Length);
}

// Whether Other has an infinity in the role that the seed at Seed has.
static bool hasInfinityInRole(const SourceMap &Code, const Span &Seed, const Span &Other) {
  const RawText &Text = Code.otherBuilds().textOf(Seed.File);
  const ArrayRef<Word> Role = roleIn(Text.between(0, Seed.Begin));
  if (Role.empty() || Other.File != Seed.File)
    return false;
  const std::optional<double> Finite =
      leadingValue(Code, Seed.File, Text.between(Role.back().Offset + 1, Seed.End));
  const auto IsInfinite = [&](ArrayRef<Word> Words) {
    return isInfiniteFormOf(leadingValue(Code, Seed.File, Words), Finite);
  };
  // An arm may hold nothing but the value.
  const bool IsBare = Role.back().InDirective && !Seed.InMacroBody;
  ArrayRef<Word> Rest = Text.between(Other.Begin, Other.End);
  for (bool StartsArm = true; !Rest.empty(); StartsArm = Rest.consume_front().InDirective)
    if (IsBare ? StartsArm && !Rest.front().InDirective && IsInfinite(Rest)
               : textsOf(Rest.take_front(Role.size())) == textsOf(Role) &&
                     IsInfinite(Rest.drop_front(Role.size())))
      return true;
  return false;
}

// Whether an #if inside the function or constant Owner picks between Seed and an infinity. One
// around a whole function picks between reductions, each of which answers for itself.
static bool hasInfiniteArm(const SourceMap &Code, const Span &Seed, const Decl *Owner) {
  const std::optional<Span> Whole =
      Code.span(Code.Sources.getExpansionRange(Owner->getSourceRange()).getAsRange());
  const Conditionals &Groups = Code.otherBuilds().textOf(Seed.File).Groups;
  return Whole && Whole->contains(Seed) &&
         llvm::any_of(Groups.otherArms(Seed.Begin), [&](std::pair<unsigned, unsigned> Arm) {
           // A constant's initialiser ends inside the group, and later arms come after it.
           return Groups.innermost(Arm.first)->Begin > Whole->Begin &&
                  hasInfinityInRole(Code, Seed, {Seed.File, Arm.first, Arm.second});
         });
}

static bool isSettledByCompiler(const Stmt *Choice, const ASTContext &Context) {
  const auto *If = dyn_cast<IfStmt>(Choice);
  const auto *Conditional = dyn_cast<ConditionalOperator>(Choice);
  const Expr *Condition = If ? If->getCond() : Conditional ? Conditional->getCond() : nullptr;
  if (!Condition || Condition->isTypeDependent())
    return If && If->isConstexpr();
  return Condition->isValueDependent() || Condition->isEvaluatable(Context);
}

// The arms of a conditional operator, and of those that they are made of.
static void collectArms(const Expr *Value, llvm::SmallVectorImpl<const Expr *> &Arms) {
  const auto *Conditional = dyn_cast<ConditionalOperator>(withoutCasts(Value));
  if (!Conditional)
    return Arms.push_back(Value);
  collectArms(Conditional->getTrueExpr(), Arms);
  collectArms(Conditional->getFalseExpr(), Arms);
}

// Whether a constant condition under Root picks between Seed and an infinity.
static bool hasInfiniteBranch(const SourceMap &Code, const Span &Seed, const Stmt *Root) {
  const auto ValueOf = [&](const Span &Bytes) {
    return leadingValue(Code, Bytes.File,
                        Code.otherBuilds().textOf(Bytes.File).between(Bytes.Begin, Bytes.End));
  };
  return contains(Root, [&](const Stmt *Each) {
    if (!isSettledByCompiler(Each, Code.Context))
      return false;
    if (const auto *If = dyn_cast<IfStmt>(Each)) {
      const bool Returns = isa_and_nonnull<ReturnStmt>(onlyStatement(If->getThen()));
      const std::optional<Span> Then = Code.span(If->getThen());
      const std::optional<Span> Whole =
          Code.span({If->getBeginLoc(), (Returns ? Root : Each)->getEndLoc()});
      return Then && Whole && Whole->contains(Seed) &&
             hasInfinityInRole(Code, Seed,
                               Then->contains(Seed) ? Span{Whole->File, Then->End, Whole->End}
                                                    : *Then);
    }
    llvm::SmallVector<const Expr *, 2> Arms;
    collectArms(cast<Expr>(Each), Arms);
    llvm::SmallVector<Span, 2> Written;
    for (const Expr *Arm : Arms)
      if (const std::optional<Span> Bytes = Code.span(Arm))
        Written.push_back(*Bytes);
    const Span *Own = llvm::find_if(Written, [&](const Span &Arm) { return Arm.contains(Seed); });
    return Own != Written.end() && llvm::any_of(Written, [&](const Span &Arm) {
             return isInfiniteFormOf(ValueOf(Arm), ValueOf(*Own));
           });
  });
}

// Identity<false> beside Identity<true>: one template, specialised on a flag and not on a type.
static bool hasInfiniteSpecialization(const SourceMap &Code, const NamedDecl *Named,
                                      double Finite) {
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
  return llvm::any_of(Siblings, [&](const Decl *Sibling) {
    const std::optional<Span> Bytes = Code.span(Sibling->getSourceRange());
    if (!Bytes)
      return false;
    const RawText &Text = Code.otherBuilds().textOf(Bytes->File);
    return llvm::any_of(Text.Definitions, [&](const Definition &Each) {
      return Bytes->contains({Bytes->File, Each.ValueOffset, Each.ValueOffset}) &&
             (Function ? Each.IsFunction : Each.Name == Named->getNameAsString()) &&
             isInfiniteFormOf(Code.otherBuilds().valueOf(Each.Value, Text), Finite);
    });
  });
}

static bool comesFromInfiniteMacro(const SourceMap &Code, SourceLocation At) {
  OtherBuilds &Builds = Code.otherBuilds();
  return llvm::any_of(originsOf(At, Code.Sources), [&](SourceLocation Origin) {
    const StringRef Name = Code.text(Origin);
    const MacroInfo *Macro =
        Name.empty() ? nullptr : Builds.macro(Name, Code.Sources.getExpansionLoc(At));
    return Macro && hasInfiniteVariant(Builds, Name, Macro->getDefinitionLoc());
  });
}

bool hasInfiniteAlternative(const Seed &Start, const SourceMap &Code) {
  const VarDecl *Variable = nullptr;
  for (const Node *Link = Start.Value; Link && Link->Source; Link = Link->Value->Inner) {
    const FunctionDecl *Function =
        Link->In ? definitionOf(cast<FunctionDecl>(patternOf(Link->In->Function))) : nullptr;
    const Stmt *Root = Variable   ? Variable->getAnyInitializer()
                       : Function ? Function->getBody()
                                  : nullptr;
    const Decl *Owner = Function;
    if (Variable && !Variable->isLocalVarDecl())
      Owner = Variable;
    if (const std::optional<Span> Seed = Code.span(Link->Source);
        Seed && Root &&
        (hasInfiniteBranch(Code, *Seed, Root) || (Owner && hasInfiniteArm(Code, *Seed, Owner))))
      return true;
    if (comesFromInfiniteMacro(Code, Link->Source->getBeginLoc()))
      return true;
    const NamedDecl *Named = Link->Value->Named;
    if (!Named)
      continue;
    Variable = dyn_cast<VarDecl>(patternOf(Named));
    if (hasInfiniteVariant(Code.otherBuilds(), Named->getNameAsString(),
                           patternOf(Named)->getLocation()) ||
        hasInfiniteSpecialization(Code, Named, Link->Value->Value))
      return true;
  }
  return false;
}

} // namespace infimum
