// Questions about expressions that do not need the graph.
#ifndef INFIMUM_FLOW_SYNTAX_H
#define INFIMUM_FLOW_SYNTAX_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include <optional>

namespace infimum {

/// \p Expression without parentheses and without what the compiler added.
const clang::Expr *asWritten(const clang::Expr *Expression);
/// The same, and without casts between types.
const clang::Expr *withoutCasts(const clang::Expr *Expression);

struct OperandPair {
  const clang::Expr *Left;
  const clang::Expr *Right;
};
/// The operands of a binary operator, or the arguments of a call that has two.
std::optional<OperandPair> operandsOf(const clang::Stmt *Operation);
/// The two sides of \p Statement if it is a plain assignment.
std::optional<OperandPair> assignmentIn(const clang::Stmt *Statement);
/// The name in a call, also in one that did not compile. Null if \p Call is no call.
const clang::Expr *calleeOf(const clang::Stmt *Call);
/// The written arguments of such a call.
llvm::SmallVector<const clang::Expr *, 4> writtenArguments(const clang::Stmt *Call);

/// The one statement in \p Statement's braces, \p Statement if it has none, or else null.
const clang::Stmt *onlyStatement(const clang::Stmt *Statement);
/// Whether \p Statement or anything below it satisfies \p Test.
bool contains(const clang::Stmt *Statement, llvm::function_ref<bool(const clang::Stmt *)> Test);
bool spelledAlike(const clang::Expr *A, const clang::Expr *B, const clang::ASTContext &Context);
/// Whether it could matter how often \p Expression is evaluated.
bool mayHaveEffects(const clang::Expr *Expression);
/// Whether \p Variable is written with an initialiser, which Clang dropped because of an error.
bool lostInitializer(const clang::VarDecl *Variable);
/// Whether a template argument or a parameter of \p Function could select another operation.
bool takesPolicy(const clang::FunctionDecl *Function);

} // namespace infimum

#endif
