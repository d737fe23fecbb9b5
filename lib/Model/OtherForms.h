// Finds the values that a macro or a function treats differently in another build.
//
//   With `#define FINISH(v) (v)` in this build and `#define FINISH(v) expf(v)` in another, the m
//   of `FINISH(m)` has a use that the AST does not show.
#ifndef INFIMUM_MODEL_OTHERFORMS_H
#define INFIMUM_MODEL_OTHERFORMS_H

#include "Model/SourceMap.h"

namespace infimum {

struct SkippedCode;
struct Word;

/// Calls \p Visit with each name in \p Bytes whose value goes to such a macro.
void forEachArgumentOfOtherForm(const SourceMap &Code, const Span &Bytes,
                                llvm::function_ref<void(const Word &)> Visit);

/// Calls \p Visit with the index of each parameter of \p Function that another arm of an #if puts
/// to a use that matters, and with the place of the name in that arm.
void forEachParameterOfOtherForm(const SourceMap &Code, const clang::FunctionDecl *Function,
                                 llvm::function_ref<void(unsigned, const Span &)> Visit);

/// Whether another build may change the condition of \p Skipped, or a flag that callers pass to it.
bool runsInOtherBuild(const SourceMap &Code, const SkippedCode &Skipped);

/// The `Writer::` of `Writer::put(m)`, if that is a typedef. Otherwise it is invalid.
clang::SourceRange aliasOfCallee(const Frame &Call);

} // namespace infimum

#endif
