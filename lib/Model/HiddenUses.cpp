// Finds uses of a result in code that compile errors dropped.
#include "Flow/Syntax.h"
#include "Model/Passes.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace infimum {

static llvm::DenseSet<unsigned> namesInAst(const SourceMap &Code, const FunctionDecl *Function) {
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

std::optional<HiddenUse> findHiddenUse(const Reduction &TheReduction, const SourceMap &Code,
                                       llvm::ArrayRef<SourceLocation> Errors) {
  std::optional<HiddenUse> Found;
  auto Note = [&](const Span &At) {
    llvm::StringRef Buffer = Code.Sources.getBufferData(At.File);
    Span Statement{At.File, static_cast<unsigned>(Buffer.find_last_of(";{}", At.Begin) + 1),
                   At.Begin};
    bool InExponential = false;
    Code.forEachToken(Statement, [&](llvm::StringRef Text, const Span &) {
      InExponential |= namesExponential(Text);
    });
    if (!Found || (InExponential && !Found->InExponential))
      Found = {Code.place(At), InExponential};
  };
  if (const Node *Use = TheReduction.Used.Hidden)
    Found = {Code.place(*Use)};
  if (Errors.empty())
    return Found;

  llvm::SmallMapVector<const FunctionDecl *, llvm::StringSet<>, 4> Names;
  for (const Node *Result : TheReduction.Results)
    for (const Cell *Holder : Result->Holders)
      if (const auto *Variable = dyn_cast_or_null<VarDecl>(Holder->Declared))
        if (const auto *Function = dyn_cast<FunctionDecl>(Variable->getDeclContext());
            Function && Function->getBody())
          Names[Function].insert(Variable->getName());
  for (const auto &[Function, Accumulators] : Names) {
    std::optional<Span> Body = Code.span(Function->getBody());
    if (!Body || llvm::none_of(Errors, [&](SourceLocation At) {
          auto [File, Offset] = Code.Sources.getDecomposedExpansionLoc(At);
          return Body->contains({File, Offset, Offset});
        }))
      continue;
    llvm::DenseSet<unsigned> Seen = namesInAst(Code, Function);
    Code.forEachToken(*Body, [&](llvm::StringRef Text, const Span &At) {
      if (Accumulators.contains(Text) && !Seen.contains(At.Begin))
        Note(At);
    });
  }
  return Found;
}

} // namespace infimum
