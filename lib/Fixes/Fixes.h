// The text that replaces each kind of seed and step.
#ifndef INFIMUM_FIXES_FIXES_H
#define INFIMUM_FIXES_FIXES_H

#include "Checks/Case.h"

namespace infimum {

/// The spelling of \p Start that a fix should replace: its use, or a definition behind it.
const Node *seedSite(const Case &This, const Seed &Start);
Patch fixSeed(const Case &This, const Seed &Start);

/// Gives \p Combine the case's rule, whatever form it has.
Patch fixStep(const Case &This, const Step &Combine);
/// The same, for the step alone if it is part of an atomic.
Patch fixPlainStep(const Case &This, const Step &Combine);
/// Replaces the comparison alone, for a choice that does more than pick a value.
Patch fixCondition(const Case &This, const Step &Combine);
Patch fixAtomic(const Case &This, const Step &Combine);
/// Sends NaN down the branch that a large error takes, at each test of the case's result.
Patch fixThresholds(const Case &This);

/// The runtime's comparator that gives the case's rule.
std::string comparatorName(const Case &This);
/// The comparisons of floats that decide whether \p Retry tries again.
std::vector<const Node *> floatExitTests(const RetryLoop &Retry);
/// The other half of an atomic that is split by sign, or null.
const Step *signTwin(const Reduction &Whole, const Step &Combine);

/// The two values of a choice, as they are written.
struct Arms {
  const clang::Expr *Then = nullptr;
  const clang::Expr *Else = nullptr;
  const clang::Expr *Target = nullptr; ///< What an if assigns to.
  const clang::Stmt *First = nullptr;  ///< The statement in an if's first branch.
  const clang::Stmt *Last = nullptr;   ///< Where the choice ends, which may be after the if.
};
/// The arms of a conditional operator, or of an if that only assigns or returns.
std::optional<Arms> armsOf(const clang::Stmt *Site, const clang::FunctionDecl *Function,
                           Spelling &Code);

/// The qualified name in the call at \p Site, without template arguments.
std::optional<Span> calleeSpan(const clang::Stmt *Site, const Spelling &Code);
/// \p Bytes and the semicolon after it, if it does not end in one or in a brace.
Span throughSemicolon(Span Bytes, const Spelling &Code);

constexpr llvm::StringLiteral InMacro = "it is spread over macros; call the runtime there by hand";

} // namespace infimum

#endif
