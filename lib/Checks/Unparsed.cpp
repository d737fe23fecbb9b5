// What the source says that the AST does not: branches compiled out, and code that errors dropped.
#include "Flow/Syntax.h"
#include "Checks/Verdict.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace infimum {

static void forEachToken(const Spelling &Code, const Span &Bytes,
                         llvm::function_ref<void(llvm::StringRef Text, unsigned Offset)> Visit) {
  llvm::StringRef Buffer = Code.Sources.getBufferData(Bytes.File);
  Lexer Scanner(Code.Sources.getLocForStartOfFile(Bytes.File), Code.Context.getLangOpts(),
                Buffer.begin(), Buffer.begin() + Bytes.Begin, Buffer.end());
  for (Token Next; Scanner.LexFromRawLexer(Next), Next.isNot(tok::eof);) {
    unsigned Offset = Code.Sources.getFileOffset(Next.getLocation());
    if (Offset >= Bytes.End)
      return;
    Visit(Buffer.substr(Offset, Next.getLength()), Offset);
  }
}

static bool mentionsInfinity(const Spelling &Code, const Span &Bytes) {
  static const llvm::Regex Infinite("^(.*(INFINITY|[Ii]nfinity|HUGE_VAL|huge_val|_INF|_inf).*|"
                                    "0[xX][7fF][fF]800000.*)$");
  bool Found = false;
  forEachToken(Code, Bytes, [&](llvm::StringRef Text, unsigned) {
    Found |= Text != "has_infinity" && Infinite.match(Text);
  });
  return Found;
}

// Whether At stands in one short arm of an #if, and another arm has an infinity.
static bool hasInfiniteDirectiveArm(const Spelling &Code, SourceLocation At) {
  std::optional<Span> Here = Code.span(At);
  if (!Here)
    return false;
  llvm::StringRef Buffer = Code.Sources.getBufferData(Here->File);
  auto Directive = [&](size_t Line) {
    llvm::StringRef Text = Buffer.substr(Line).ltrim(" \t");
    return Text.consume_front("#") ? Text.ltrim(" \t") : "";
  };
  constexpr unsigned MostLines = 12;
  size_t Begin = Buffer.rfind('\n', Here->Begin) + 1, End = Begin;
  for (unsigned Count = 0; !Directive(Begin).starts_with("if"); ++Count) {
    if (Begin == 0 || Count == MostLines || (Count > 0 && Directive(Begin).starts_with("endif")))
      return false;
    Begin = Buffer.rfind('\n', Begin - 1) + 1;
  }
  for (unsigned Count = 0; !Directive(End).starts_with("endif"); ++Count) {
    End = Buffer.find('\n', End) + 1;
    if (End == 0 || Count == MostLines || Directive(End).starts_with("if"))
      return false;
  }
  // #ifndef INFINITY / #define INFINITY FLT_MAX counts too: it is a fallback for the real one.
  Span Group{Here->File, static_cast<unsigned>(Begin), static_cast<unsigned>(End)};
  llvm::StringRef Text = Code.text(Group);
  return (Text.contains("else") || Text.contains("elif") ||
          Directive(Begin).starts_with("ifndef INF")) &&
         mentionsInfinity(Code, Group);
}

// Whether Link stands in a branch of a constant condition under Root that has an infinity too.
static bool hasInfiniteBranch(const Spelling &Code, const Node &Link, const Stmt *Root) {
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
static bool hasInfiniteSpecialization(const Spelling &Code, const NamedDecl *Named) {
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

bool hasInfiniteAlternative(const Case &This, const Seed &Start) {
  const SourceManager &Sources = This.Code.Sources;
  const NamedDecl *Holder = nullptr;
  for (const Node *Link = Start.Value; Link && Link->Source; Link = Link->Value->Inner) {
    const auto *Variable = dyn_cast_or_null<VarDecl>(Holder ? patternOf(Holder) : nullptr);
    const FunctionDecl *Function =
        Link->In ? definitionOf(cast<FunctionDecl>(patternOf(Link->In->Function))) : nullptr;
    if (hasInfiniteBranch(This.Code, *Link,
                          Variable   ? Variable->getAnyInitializer()
                          : Function ? Function->getBody()
                                     : nullptr))
      return true;
    for (SourceLocation At = Link->Source->getBeginLoc(); At.isValid();
         At = Sources.getImmediateMacroCallerLoc(At)) {
      if (hasInfiniteDirectiveArm(This.Code, Sources.getSpellingLoc(At)))
        return true;
      if (At.isFileID())
        break;
    }
    if (Link->Value->Named)
      Holder = Link->Value->Named;
    if (Link->Value->Named && hasInfiniteSpecialization(This.Code, Holder))
      return true;
  }
  return false;
}

static llvm::DenseSet<unsigned> namesInAst(const Spelling &Code, const FunctionDecl *Function) {
  llvm::DenseSet<unsigned> Offsets;
  auto Add = [&](SourceLocation At) {
    Offsets.insert(Code.Sources.getFileOffset(Code.Sources.getSpellingLoc(At)));
  };
  contains(Function->getBody(), [&](const Stmt *Each) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(Each))
      for (const Decl *Declared : Declarations->decls())
        Add(Declared->isInvalidDecl() ? Each->getBeginLoc() : Declared->getLocation());
    else if (isa<DeclRefExpr, MemberExpr, CXXDependentScopeMemberExpr, OverloadExpr,
                 DependentScopeDeclRefExpr>(Each))
      Add(cast<Expr>(Each)->getExprLoc());
    if (const auto *Name = dyn_cast<DeclRefExpr>(Each))
      Add(Name->getLocation());
    if (const auto *Name = dyn_cast<CXXDependentScopeMemberExpr>(Each))
      Add(Name->getMemberLoc());
    return false;
  });
  return Offsets;
}

std::optional<HiddenUse> findHiddenUse(const Case &This) {
  const Spelling &Code = This.Code;
  std::optional<HiddenUse> Found;
  auto Note = [&](const Span &At) {
    llvm::StringRef Buffer = Code.Sources.getBufferData(At.File);
    Span Statement{At.File, static_cast<unsigned>(Buffer.find_last_of(";{}", At.Begin) + 1),
                   At.Begin};
    bool InExponential = false;
    forEachToken(Code, Statement,
                 [&](llvm::StringRef Text, unsigned) { InExponential |= namesExponential(Text); });
    if (!Found || (InExponential && !Found->InExponential))
      Found = {Code.place(At), InExponential};
  };
  if (const Node *Use = This.Whole.Used.Hidden)
    Found = {Code.place(*Use)};
  if (This.In.Errors.empty())
    return Found;

  llvm::SmallMapVector<const FunctionDecl *, llvm::StringSet<>, 4> Names;
  for (const Node *Result : This.Whole.Results)
    for (const Cell *Holder : Result->Holders)
      if (const auto *Variable = dyn_cast_or_null<VarDecl>(Holder->Declared))
        if (const auto *Function = dyn_cast<FunctionDecl>(Variable->getDeclContext());
            Function && Function->getBody())
          Names[Function].insert(Variable->getName());
  for (const auto &[Function, Accumulators] : Names) {
    std::optional<Span> Body = Code.span(Function->getBody());
    if (!Body || llvm::none_of(This.In.Errors, [&](SourceLocation At) {
          auto [File, Offset] = Code.Sources.getDecomposedExpansionLoc(At);
          return Body->contains({File, Offset, Offset});
        }))
      continue;
    llvm::DenseSet<unsigned> Seen = namesInAst(Code, Function);
    forEachToken(Code, *Body, [&](llvm::StringRef Text, unsigned Offset) {
      if (Accumulators.contains(Text) && !Seen.contains(Offset))
        Note({Body->File, Offset, static_cast<unsigned>(Offset + Text.size())});
    });
  }
  return Found;
}

} // namespace infimum
