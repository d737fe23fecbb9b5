// Finds the text that means more than this build's AST shows.
//
//   In `if (x > m) { TRACE(x); m = (Real)x; }`, an empty TRACE may act in another build, and Real
//   may be another type there.
#ifndef INFIMUM_MODEL_UNSEEN_H
#define INFIMUM_MODEL_UNSEEN_H

#include "Model/SourceMap.h"
#include "Parse/OtherBuilds.h"

namespace infimum {

/// One reason why a token is not fully accounted for.
struct Unseen {
  llvm::StringRef Token; ///< As it is written in the text that was searched.
  /// The name that has variants: the token itself, or one that its definition uses.
  llvm::StringRef Name;
  const Variants *Meanings = nullptr; ///< Null if the token is no part of any value.
  bool Acts = false;                  ///< It could matter whether, or how often, it is run.
};

/// Everything unseen in \p Bytes, and in the macros, constants, types and functions that it names.
std::vector<Unseen> unseenIn(const SourceMap &Code, const Span &Bytes);
/// The same for \p Part, wherever that is written.
std::vector<Unseen> unseenIn(const SourceMap &Code, const clang::Stmt *Part);
/// The first token in \p Bytes that may act, or empty.
llvm::StringRef firstToAct(const SourceMap &Code, const Span &Bytes);

/// The tokens that another build may put right before \p Bytes, by an #if or a macro.
std::vector<llvm::StringRef> unseenBefore(const SourceMap &Code, const Span &Bytes);
/// The same, right after it.
std::vector<llvm::StringRef> unseenAfter(const SourceMap &Code, const Span &Bytes);
/// The first of either that would make the expression at \p Bytes part of a larger one, or empty.
/// \p Looser are the operators that take the whole expression as an operand.
llvm::StringRef unseenOperator(const SourceMap &Code, const Span &Bytes,
                               llvm::ArrayRef<llvm::StringRef> Looser = {});

/// Whether it is a number type, or only gives its argument one: `(double)(x)`, `x##f`.
bool onlyPicksType(const Definition &Variant);
/// Whether another build may change more than the number type of what is at \p Written.
bool valueVaries(const SourceMap &Code, clang::SourceRange Written);
/// Whether another build may give \p Value, or a floating value in it, another type.
bool typeVaries(const SourceMap &Code, const clang::Expr *Value);
/// Whether another build may give \p Declared another type.
bool typeVaries(const SourceMap &Code, const clang::ValueDecl *Declared);

} // namespace infimum

#endif
